import type { Roll } from '#dice';
import { allEvents, type Entry } from '#ledger';
import { isSame, characterOn, excerpt, type GameEvent, inEach, type Speech, type Table, type Words } from '#ruleset';
import type { Book } from '../book.js';
import { sessionEnded } from '../commands/sessions.js';
import { playAgain } from '../deciding/again.js';
import { diceWords } from '../deciding/roll-words.js';
import type { Working } from '../deciding/sitting.js';
import type { Step } from '../history/history.js';
import { standingOf } from '../history/standing.js';
import type { Reader } from './reader.js';

/** Names come from the first of `tables` that has the character. */
export function speechOf(book: Book, ...tables: Table[]): Speech {
  return {
    name: (id) => tables.map((table) => characterOn(table, id)).find(Boolean)?.name ?? id,
    label: book.label,
  };
}

export function sentenceOf(book: Book, event: GameEvent, speech: Speech): Words {
  return book.eventType(event).words(event.data as never, speech);
}

const SUMMARY_SENTENCES = 6;
const SUMMARY_LENGTH = 400;

/** One line, made from events and names alone, so it is the same for everyone who may read the entry. */
export function summaryOf(book: Book, step: Step): Words {
  return (step.summary ??= summarise(book, step.entry, speechOf(book, step.after, step.before)));
}

export function summarise(book: Book, entry: Entry, speech: Speech): Words {
  const events = allEvents(entry.body);
  const major = events.filter((event) => {
    const { minor, goesWithoutSaying } = book.eventType(event);
    return !minor && !goesWithoutSaying?.(event.data as never, events);
  });
  // A correction of a session's end carries that event too, but ends no session.
  const isHeadline = (event: GameEvent): boolean => event.type === sessionEnded.type && !entry.body.replaces;
  const leading = (major.length > 0 ? major : events).toSorted((a, b) => Number(isHeadline(b)) - Number(isHeadline(a)));
  const sentences = leading.slice(0, SUMMARY_SENTENCES).map((event) => sentenceOf(book, event, speech));
  if (sentences.length === 0)
    return book.commands.get(entry.body.command.type)?.label ?? book.label(entry.body.command.type);
  return inEach((language) => {
    // A sentence that ends in users' own text may lack its full stop.
    const closed = sentences.map((each, index) =>
      index < leading.length - 1 ? each[language].replace(/([^.!?…])$/u, '$1.') : each[language],
    );
    return excerpt(`${closed.join(' ')}${leading.length > sentences.length ? ' …' : ''}`, SUMMARY_LENGTH);
  });
}

/** "Experience: Giorgio Malone, thief" for `experience:giorgio:thief`. */
export function rollTitle(
  { name, character }: Pick<Roll, 'name' | 'character'>,
  { label, name: nameOf }: Speech,
): Words {
  const [kind = '', ...parts] = name.split(':');
  const whose = character && !parts.includes(character) ? [character] : [];
  return inEach((language) => {
    const details = [...whose, ...parts].map((part) =>
      nameOf(part) === part && part !== character
        ? label(`roll.${part}`)[language].replace(/^roll\./, '')
        : nameOf(part),
    );
    return `${label(`roll.${kind}`)[language]}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
  });
}

const MOST_FACES_SHOWN = 30;

function rollWords(roll: Roll, speech: Speech): Words {
  const [title, dice] = [rollTitle(roll, speech), diceWords(roll)];
  const faces = roll.faces.length > MOST_FACES_SHOWN ? '' : roll.faces.join(', ');
  const isPlain = roll.total === null || (roll.kind !== 'odd' && roll.faces.length === 1);
  const result = isPlain ? faces : faces ? `${faces} → ${roll.total}` : String(roll.total);
  const byLedger = roll.source === 'ledger';
  return {
    en: `${title.en}: ${dice.en}, ${byLedger ? 'by the ledger' : 'at the table'}: ${result}`,
    it: `${title.it}: ${dice.it}, ${byLedger ? 'dal registro' : 'al tavolo'}: ${result}`,
  };
}

export function workingLines(workings: readonly Working[], speech: Speech, reader: Reader): string[] {
  const lines: string[] = [];
  for (const working of workings) {
    const line = 'roll' in working ? rollWords(working.roll, speech) : reader.sees(working) && working.words;
    const words = typeof line === 'function' ? line() : line;
    if (words) lines.push(words[reader.language]);
  }
  return lines;
}

/**
 * The arithmetic draws on sheets, which an entry must not hold, so the rule is asked to show it on the state of the time.
 * It is used only if it comes to the very events on record; otherwise the dice stand alone.
 */
function workingsOf(book: Book, { entry, before, stood, workings }: Step): readonly Working[] {
  if (workings) return workings;
  const { place, played, events } = standingOf(entry);
  const again = playAgain(book, stood ?? before, place, played);
  const isTrue = again && 'events' in again && isSame(again.events, events);
  const others = entry.body.rolls.filter(({ name }) => !played.rolls.some((roll) => roll.name === name));
  return [...others.map((roll) => ({ roll })), ...(isTrue ? again.workings : played.rolls.map((roll) => ({ roll })))];
}

export function explanationOf(book: Book, step: Step, reader: Reader): string[] {
  const { body } = step.entry;
  const speech = speechOf(book, step.after, step.before);
  const setAside = Object.keys(body.setAside ?? {}).map((name) => ({
    en: `The table’s roll ${name} was set aside: it no longer fitted once the ledger had rolled.`,
    it: `Il tiro ${name} fatto al tavolo è stato scartato: dopo i dadi del registro non era più quello giusto.`,
  }));
  const sentences = [...setAside, ...allEvents(body).map((event) => sentenceOf(book, event, speech))];
  return [...workingLines(workingsOf(book, step), speech, reader), ...sentences.map((words) => words[reader.language])];
}
