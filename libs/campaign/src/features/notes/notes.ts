import { CharacterId, shorten, type GameEvent, Int, kit, Text, verbatim } from '#ruleset';
import { msg } from '../../locales/index.js';
import { findCharacter } from '../../state/lookups.js';
import { gmTextImported, messageImported } from '../imports/events.js';
import { checkSessionExists } from '../sessions/sessions.js';

const { rule, event } = kit();

class Note {
  @Text() text!: string;
  @CharacterId({ list: { unique: true }, optional: true }) characters?: string[];
  @Int({ min: 1, optional: true, description: 'A past session, to which it is added later.' }) session?: number;
}

export const noteAdded = event({
  type: 'NoteAdded',
  data: Note,
  words: ({ text, session }) =>
    session ? msg('(added later) {text}', { text: shorten(text, 200) }) : verbatim(shorten(text, 200)),
});

/** The past session to which these events were added later, if they were. */
export function addedLaterTo(events: readonly GameEvent[]): number | undefined {
  return (noteAdded.in(events)[0] ?? messageImported.in(events)[0] ?? gmTextImported.in(events)[0])?.session;
}

export const addNote = rule({
  type: 'AddNote',
  label: msg('Add a note'),
  data: Note,
  player: () => [],
  decide({ state }, { session, ...note }) {
    note.characters?.forEach((id) => findCharacter(state, id));
    if (session === undefined || session === state.session?.number) return [noteAdded(note)];
    checkSessionExists(state, session);
    return [noteAdded({ ...note, session })];
  },
});
