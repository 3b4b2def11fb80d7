import { type Decision, type History, type OtherDice, sentenceOf, speechOf } from '#campaign';
import { allEvents, type Body, type Entry } from '#ledger';
import { isSame, characterOn, excerpt, type GameEvent, inEach, type Refusal, type Words } from '#ruleset';
import type { Fault } from './findings.js';

// How an entry differs from what the rules make of its command and dice, in a player's words.

const against = (seq: number): Words => ({
  en: `Entry ${seq} is not what the rules make of its command and dice.`,
  it: `La voce ${seq} non è ciò che le regole ricavano dal suo comando e dai suoi dadi.`,
});

/** The table hears the particulars only when they are known to hold nothing that is the GM's. */
function fault(seq: number, particulars?: Words, isPublic = false): Fault {
  const general = against(seq);
  const words = particulars ? inEach((language) => `${general[language]} ${particulars[language]}`) : general;
  return { kind: 'rules', words, forTable: isPublic ? undefined : general };
}

export const undecidable = (seq: number): Fault => fault(seq);

export function refused(seq: number, { words }: Refusal): Fault {
  return fault(seq, {
    en: `They would have refused it: ${excerpt(words.en, 400)}`,
    it: `L’avrebbero rifiutata: ${excerpt(words.it, 400)}`,
  });
}

export function otherDice(seq: number, { roll, wanted }: OtherDice): Fault {
  const name = excerpt(roll);
  if (wanted === 0)
    return fault(seq, { en: `They do not call for the roll ${name}.`, it: `Non prevedono il tiro ${name}.` });
  return fault(seq, {
    en: `They call for another roll ${name} than the one on record, with ${wanted} in the pool.`,
    it: `Prevedono un tiro ${name} diverso da quello registrato, con ${wanted} nella riserva.`,
  });
}

/** Nothing when the entry is just what was decided. */
export function compare(history: History, { seq, body }: Entry, decision: Decision): Fault | undefined {
  if (!isSame(decision.events, body.events) || !isSame(decision.replaces, body.replaces))
    return otherOutcome(history, seq, body, decision);
  if (!isSame(decision.rolls, body.rolls)) {
    const words = { en: 'Its rolls are not the ones that they call for.', it: 'I suoi tiri non sono quelli previsti.' };
    return fault(seq, words, true);
  }
  if (decision.secret === (body.secret === true)) return undefined;
  return decision.secret
    ? fault(seq, { en: 'It should be secret, and is not.', it: 'Dovrebbe essere segreta, e non lo è.' })
    : fault(seq, { en: 'It is secret, and cannot be.', it: 'È segreta, e non può esserlo.' });
}

function otherOutcome({ definition, state }: History, seq: number, body: Body, decision: Decision): Fault {
  const [recorded, decided] = [
    allEvents(body),
    allEvents({ ...body, events: decision.events, replaces: decision.replaces }),
  ];
  let at = 0;
  while (at < decided.length && isSame(decided[at], recorded[at])) at++;
  const told = (event: GameEvent | undefined): Words => {
    if (!event) return { en: 'nothing more.', it: 'nient’altro.' };
    const { en, it } = sentenceOf(definition, event, speechOf(definition, state));
    return { en: `“${excerpt(en, 200)}”`, it: `«${excerpt(it, 200)}»` };
  };
  try {
    const [says, should] = [told(recorded[at]), told(decided[at])];
    if (says.en === should.en) return fault(seq);
    const named = definition.named(body.command, [...recorded, ...decided]);
    const isPublic = !decision.secret && [...named].every((id) => characterOn(state, id)?.kind === 'pc');
    return fault(
      seq,
      { en: `It says ${says.en} The rules say ${should.en}`, it: `Dice ${says.it} Le regole dicono ${should.it}` },
      isPublic,
    );
  } catch {
    // A forged event need not have a sentence.
    return fault(seq);
  }
}
