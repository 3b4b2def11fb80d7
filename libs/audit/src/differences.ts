import { type Decision, type History, type OtherDice, sentenceOf, speechOf } from '#campaign';
import { allEvents, type Body, type Entry } from '#ledger';
import {
  characterOn,
  excerpt,
  type GameEvent,
  isSame,
  joined,
  lazyWords,
  type Refusal,
  translate,
  type Words,
} from '#ruleset';
import type { Fault, WarningKind } from './findings.js';
import { msg } from './locales/index.js';

// How an entry differs from what the rules make of its command and dice, in a player's words.

const against = (seq: number): Words => msg('Entry {seq} is not what the rules make of its command and dice.', { seq });

const shortened = (words: Words, most: number): Words => lazyWords((locale) => excerpt(translate(words, locale), most));

/** Players get the details only when these are known to hold no GM's secret. */
function fault(seq: number, particulars?: Words, isPublic = false): Fault {
  const general = against(seq);
  const words = particulars ? joined([general, particulars]) : general;
  return { kind: 'rules', words, forTable: isPublic ? undefined : general };
}

export const undecidable = (seq: number): Fault => fault(seq);

const MAY_BE_A_SECRET = msg('An earlier secret entry may explain this. A GM can show that by revealing it.');

/** The same difference, where a secret entry may have changed what the rules read. */
export function unconfirmed({ words, forTable }: Fault): Fault<WarningKind> {
  const softened = (sentences: Words): Words => joined([sentences, MAY_BE_A_SECRET]);
  return { kind: 'unconfirmed', words: softened(words), forTable: forTable && softened(forTable) };
}

export function refused(seq: number, { words }: Refusal): Fault {
  return fault(seq, msg('They would have refused it: {reason}', { reason: shortened(words, 400) }));
}

export function otherDice(seq: number, { roll, wanted }: OtherDice): Fault {
  const name = excerpt(roll);
  if (wanted === 0) return fault(seq, msg('They do not call for the roll {name}.', { name }));
  return fault(
    seq,
    msg('They call for another roll {name} than the one on record, with {wanted} in the pool.', { name, wanted }),
  );
}

/** Gives a fault unless the entry equals what was decided. */
export function compare(history: History, { seq, body }: Entry, decision: Decision): Fault | undefined {
  if (!isSame(decision.events, body.events) || !isSame(decision.replaces, body.replaces))
    return otherOutcome(history, seq, body, decision);
  if (!isSame(decision.rolls, body.rolls)) {
    const words = msg('Its rolls are not the ones that they call for.');
    return fault(seq, words, true);
  }
  if (decision.secret === (body.secret === true)) return undefined;
  return decision.secret
    ? fault(seq, msg('It should be secret, and is not.'))
    : fault(seq, msg('It is secret, and cannot be.'));
}

function otherOutcome({ definition, state }: History, seq: number, body: Body, decision: Decision): Fault {
  const [recorded, decided] = [
    allEvents(body),
    allEvents({ ...body, events: decision.events, replaces: decision.replaces }),
  ];
  let at = 0;
  while (at < decided.length && isSame(decided[at], recorded[at])) at++;
  const told = (event: GameEvent | undefined): Words => {
    if (!event) return msg('nothing more.');
    const sentence = sentenceOf(definition, event, speechOf(definition, state));
    return msg('“{sentence}”', { sentence: shortened(sentence, 200) });
  };
  try {
    const [says, should] = [told(recorded[at]), told(decided[at])];
    if (says.en === should.en) return fault(seq);
    const named = definition.named(body.command, [...recorded, ...decided]);
    const isPublic = !decision.secret && [...named].every((id) => characterOn(state, id)?.kind === 'pc');
    return fault(seq, msg('It says {says} The rules say {should}', { says, should }), isPublic);
  } catch {
    // A forged event need not have a sentence.
    return fault(seq);
  }
}
