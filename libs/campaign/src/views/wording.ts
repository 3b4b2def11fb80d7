import type { Roll } from '#dice';
import { allEvents, type Entry } from '#ledger';
import {
  isSame,
  characterOn,
  excerpt,
  type GameEvent,
  inEach,
  type Language,
  type Speech,
  type GameState,
  type Words,
} from '#ruleset';
import type { GameDefinition } from '../state/game-definition.js';
import { sessionEnded } from '../features/sessions/sessions.js';
import { redecide } from '../engine/redecide.js';
import { diceWords } from '../engine/rolls/roll-words.js';
import type { TraceLine } from '../engine/run-rule.js';
import type { Transition } from '../history/history.js';
import { standingOf } from '../history/standing.js';
import type { Reader } from '../visibility/reader.js';

/** Names come from the first of `tables` that has the character. */
export function speechOf(definition: GameDefinition, ...states: GameState[]): Speech {
  return {
    name(id) {
      for (const state of states) {
        const character = characterOn(state, id);
        if (character) return character.name;
      }
      return id;
    },
    label: definition.label,
  };
}

export function sentenceOf(definition: GameDefinition, event: GameEvent, speech: Speech): Words {
  return definition.eventType(event).words(event.data as never, speech);
}

const SUMMARY_SENTENCES = 6;
const SUMMARY_LENGTH = 400;

/** One line, made from events and names alone, so it is the same for everyone who may read the entry. */
export function summaryOf(definition: GameDefinition, transition: Transition): Words {
  return (transition.summary ??= summarise(
    definition,
    transition.entry,
    speechOf(definition, transition.after, transition.before),
  ));
}

export function summarise(definition: GameDefinition, entry: Entry, speech: Speech): Words {
  const events = allEvents(entry.body);
  const major = events.filter((event) => {
    const { minor, goesWithoutSaying } = definition.eventType(event);
    return !minor && !goesWithoutSaying?.(event.data as never, events);
  });
  // A correction of a session's end carries that event too, but ends no session.
  const isHeadline = (event: GameEvent): boolean => event.type === sessionEnded.type && !entry.body.replaces;
  const leading = (major.length > 0 ? major : events).toSorted((a, b) => Number(isHeadline(b)) - Number(isHeadline(a)));
  const sentences = leading.slice(0, SUMMARY_SENTENCES).map((event) => sentenceOf(definition, event, speech));
  if (sentences.length === 0)
    return definition.commands.get(entry.body.command.type)?.label ?? definition.label(entry.body.command.type);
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
  speech: Speech,
  language: Language,
): string {
  const [kind = '', ...parts] = name.split(':');
  if (character && !parts.includes(character)) parts.unshift(character);
  const details = parts.map((part) => {
    const named = speech.name(part);
    return named === part && part !== character ? speech.label(`roll.${part}`)[language].replace(/^roll\./, '') : named;
  });
  return `${speech.label(`roll.${kind}`)[language]}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
}

const MOST_FACES_SHOWN = 30;
const ROLLED: Record<Roll['source'], Words> = {
  ledger: { en: 'by the ledger', it: 'dal registro' },
  table: { en: 'at the table', it: 'al tavolo' },
};

function rollLine(roll: Roll, speech: Speech, language: Language): string {
  const faces = roll.faces.length > MOST_FACES_SHOWN ? '' : roll.faces.join(', ');
  const isPlain = roll.total === null || (roll.kind !== 'odd' && roll.faces.length === 1);
  const result = isPlain ? faces : faces ? `${faces} → ${roll.total}` : String(roll.total);
  return `${rollTitle(roll, speech, language)}: ${diceWords(roll)[language]}, ${ROLLED[roll.source][language]}: ${result}`;
}

export function traceLines(workings: readonly TraceLine[], speech: Speech, reader: Reader): string[] {
  const lines: string[] = [];
  for (const working of workings) {
    if ('roll' in working) lines.push(rollLine(working.roll, speech, reader.language));
    else if (reader.sees(working)) {
      const words = typeof working.words === 'function' ? working.words() : working.words;
      if (words) lines.push(words[reader.language]);
    }
  }
  return lines;
}

/**
 * The arithmetic draws on sheets, which an entry must not hold, so the rule is asked to show it on the state of the time.
 * It is used only if it comes to the very events on record; otherwise the dice stand alone.
 */
function traceOf(definition: GameDefinition, { entry, before, stood, workings }: Transition): readonly TraceLine[] {
  if (workings) return workings;
  const { place, played, events } = standingOf(entry);
  const again = redecide(definition, stood ?? before, place, played);
  const isTrue = again && 'events' in again && isSame(again.events, events);
  const others = entry.body.rolls.filter(({ name }) => !played.rolls.some((roll) => roll.name === name));
  return [...others.map((roll) => ({ roll })), ...(isTrue ? again.workings : played.rolls.map((roll) => ({ roll })))];
}

export function explanationOf(definition: GameDefinition, transition: Transition, reader: Reader): string[] {
  const { body } = transition.entry;
  const speech = speechOf(definition, transition.after, transition.before);
  const setAside = Object.keys(body.setAside ?? {}).map((name) => ({
    en: `The table’s roll ${name} was set aside: it no longer fitted once the ledger had rolled.`,
    it: `Il tiro ${name} fatto al tavolo è stato scartato: dopo i dadi del registro non era più quello giusto.`,
  }));
  const sentences = [...setAside, ...allEvents(body).map((event) => sentenceOf(definition, event, speech))];
  return [
    ...traceLines(traceOf(definition, transition), speech, reader),
    ...sentences.map((words) => words[reader.language]),
  ];
}
