import { allEvents, type Body } from '#ledger';

/** The events in which somebody tells what happened. */
const TELLING = new Set(['NoteAdded', 'MessageImported', 'GmTextImported']);

/** The others that a reader of the story wants beside them. A session's end is mostly awards, and is left out. */
const LANDMARKS = new Set([
  'SessionStarted',
  'CharacterRetired',
  'LoreAdded',
  'ThreadOpened',
  'ThreadUpdated',
  'ThreadClosed',
]);

/** Whether the entry is a note, or a line of a chat with more to it than dice. */
export function isTelling(body: Body): boolean {
  return allEvents(body).some(({ type, data }) => TELLING.has(type) && Boolean(data.text));
}

/** Whether the entry belongs in the story without its mechanics. A roll does if somebody wrote a note on it. */
export function isStory(body: Body): boolean {
  return Boolean(body.note) || isTelling(body) || allEvents(body).some(({ type }) => LANDMARKS.has(type));
}
