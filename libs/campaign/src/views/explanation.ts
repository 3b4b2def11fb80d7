import { type Roll, scoreOf, valueOf } from '#dice';
import { allEvents } from '#ledger';
import { isSame, type Locale, type Speech, translate, type Words } from '#ruleset';
import { redecide } from '../engine/redecide.js';
import { diceWords } from '../engine/rolls/roll-words.js';
import type { TraceLine } from '../engine/trace.js';
import { standingOf } from '../history/standing.js';
import type { Transition } from '../history/transition.js';
import { msg } from '../locales/index.js';
import type { GameDefinition } from '../state/game-definition.js';
import type { Reader } from '../visibility/reader.js';
import { rollTitle, sentenceOf, speechOf } from './wording.js';

const MOST_FACES_SHOWN = 30;
const ROLLED: Record<Roll['source'], Words> = {
  ledger: msg('by the ledger'),
  table: msg('at the table'),
  imported: msg('imported'),
};

/** Plain text has no strike-through, so a face that does not count is in brackets. */
function facesText(roll: Roll): string {
  if (!roll.scoring) return roll.faces.join(', ');
  const faces = roll.faces as number[];
  const { dropped } = scoreOf(roll, faces);
  const shown = faces.map((face) => (roll.scoring?.fate ? ['−', '0', '+'][face - 1] : face));
  return shown.map((face, index) => (dropped.includes(index) ? `(${face})` : face)).join(', ');
}

function rollLine(roll: Roll, speech: Speech, language: Locale): string {
  const faces = roll.faces.length > MOST_FACES_SHOWN ? '' : facesText(roll);
  const isPlain = roll.total === null || (roll.kind !== 'odd' && !roll.scoring && roll.faces.length === 1);
  const result = isPlain ? faces : faces ? `${faces} → ${valueOf(roll)}` : String(valueOf(roll));
  return `${rollTitle(roll, speech, language)}: ${translate(diceWords(roll), language)}, ${translate(ROLLED[roll.source], language)}: ${result}`;
}

export function traceLines(trace: readonly TraceLine[], speech: Speech, reader: Reader): string[] {
  const lines: string[] = [];
  for (const line of trace) {
    if ('roll' in line) lines.push(rollLine(line.roll, speech, reader.language));
    else if (reader.sees(line)) {
      const words = typeof line.words === 'function' ? line.words() : line.words;
      if (words) lines.push(translate(words, reader.language));
    }
  }
  return lines;
}

/**
 * The arithmetic draws on sheets, which an entry must not hold, so the rule is asked to show it on the state of the time.
 * It is used only if it comes to the very events on record; otherwise the dice stand alone.
 */
function traceOf(definition: GameDefinition, { entry, before, stood }: Transition): readonly TraceLine[] {
  const standing = standingOf(entry);
  const { played, events } = standing;
  const again = redecide(definition, stood ?? before, standing);
  const isTrue = again && 'events' in again && isSame(again.events, events);
  const others = entry.body.rolls.filter(({ name }) => !played.rolls.some((roll) => roll.name === name));
  return [...others.map((roll) => ({ roll })), ...(isTrue ? again.trace : played.rolls.map((roll) => ({ roll })))];
}

export function explanationOf(
  definition: GameDefinition,
  transition: Transition,
  reader: Reader,
  trace: readonly TraceLine[] = traceOf(definition, transition),
): string[] {
  const { body } = transition.entry;
  const speech = speechOf(definition, transition.after, transition.before);
  const setAside = Object.keys(body.setAside ?? {}).map((name) =>
    msg('The table’s roll {name} was set aside: it no longer fitted once the ledger had rolled.', { name }),
  );
  const sentences = [...setAside, ...allEvents(body).map((event) => sentenceOf(definition, event, speech))];
  return [...traceLines(trace, speech, reader), ...sentences.map((words) => translate(words, reader.language))];
}
