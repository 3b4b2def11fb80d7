import { CharacterId, excerpt, kit, Text, verbatim } from '#ruleset';
import { msg } from '../../locales/index.js';
import { findCharacter } from '../../state/lookups.js';

const { rule, event } = kit();

class Note {
  @Text() text!: string;
  @CharacterId({ list: { unique: true }, optional: true }) characters?: string[];
}

export const noteAdded = event({
  type: 'NoteAdded',
  data: Note,
  words: ({ text }) => verbatim(excerpt(text, 200)),
});

export const addNote = rule({
  type: 'AddNote',
  label: msg('Add a note'),
  data: Note,
  player: () => [],
  decide({ state }, note) {
    note.characters?.forEach((id) => findCharacter(state, id));
    return [noteAdded(note)];
  },
});
