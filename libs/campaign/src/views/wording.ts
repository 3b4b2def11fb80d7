import type { Roll } from '#dice';
import { allEvents, type Entry } from '#ledger';
import {
  characterOn,
  shorten,
  coinsOf,
  type GameEvent,
  type GameState,
  lazyWords,
  type Locale,
  moneyWords,
  type Speech,
  translate,
  type Words,
} from '#ruleset';
import { sessionEnded } from '../features/sessions/sessions.js';
import type { Transition } from '../history/transition.js';
import type { GameDefinition } from '../state/game-definition.js';
import { perEntry } from './per-entry.js';

/** Names come from the first of `states` that has the character. */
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
    called: definition.called,
    money: (amount) => moneyWords(amount, coinsOf(definition.ruleSet.layout, states[0]?.settings)),
  };
}

export function sentenceOf(definition: GameDefinition, event: GameEvent, speech: Speech): Words {
  return definition.eventType(event).words(event.data as never, speech);
}

const SUMMARY_SENTENCES = 6;
const SUMMARY_LENGTH = 400;
/** A session's end says what each character has gained, and may be this many times as long. */
const ROOM_FOR_A_PARTY = 4;

/** One line, made from events and names alone, so it is the same for everyone who may read the entry. */
export function uncachedSummaryOf(definition: GameDefinition, { entry, before, after }: Transition): Words {
  return summarise(definition, entry, speechOf(definition, after, before));
}

/** The same, made once. Its words are lazy, so it keeps both states for as long as the entry is in memory. */
export const summaryOf = perEntry(uncachedSummaryOf);

export function summarise(definition: GameDefinition, entry: Entry, speech: Speech): Words {
  const { command, replaces } = entry.body;
  return summariseEvents(definition, command.type, allEvents(entry.body), speech, Boolean(replaces));
}

export function summariseEvents(
  definition: GameDefinition,
  commandType: string,
  events: GameEvent[],
  speech: Speech,
  isCorrection = false,
): Words {
  const major = events.filter((event) => {
    const { minor, goesWithoutSaying } = definition.eventType(event);
    return !minor && !goesWithoutSaying?.(event.data as never, events);
  });
  // A correction of a session's end carries that event too, but ends no session.
  const isHeadline = (event: GameEvent): boolean => event.type === sessionEnded.type && !isCorrection;
  const leading = (major.length > 0 ? major : events).toSorted((a, b) => Number(isHeadline(b)) - Number(isHeadline(a)));
  const room = leading.some(isHeadline) ? ROOM_FOR_A_PARTY : 1;
  const sentences = leading.slice(0, room * SUMMARY_SENTENCES).map((event) => sentenceOf(definition, event, speech));
  if (sentences.length === 0) return definition.commands.get(commandType)?.label ?? definition.label(commandType);
  return lazyWords((language) => {
    // A sentence that ends in users' own text may lack its full stop.
    const closed = sentences.map((each, index) =>
      index < leading.length - 1 ? translate(each, language).replace(/([^.!?…])$/u, '$1.') : translate(each, language),
    );
    return shorten(`${closed.join(' ')}${leading.length > sentences.length ? ' …' : ''}`, room * SUMMARY_LENGTH);
  });
}

/** "Experience: Giorgio Malone, thief" for `experience:giorgio:thief`. */
export function rollTitle(
  { name, character }: Pick<Roll, 'name' | 'character'>,
  speech: Speech,
  language: Locale,
): string {
  const [kind = '', ...parts] = name.split(':');
  if (character && !parts.includes(character)) parts.unshift(character);
  const details = parts.map((part) => {
    const named = speech.name(part);
    return named === part && part !== character
      ? translate(speech.called(translate(speech.label(`roll.${part}`), language).replace(/^roll\./, '')), language)
      : named;
  });
  return `${translate(speech.label(`roll.${kind}`), language)}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
}
