import { CharacterId, excerpt, kit, Text } from '#ruleset';
import { findCharacter } from '../../state/lookups.js';

const { rule, event } = kit();

class Note {
  @Text() text!: string;
  @CharacterId({ list: { unique: true }, optional: true }) characters?: string[];
}

export const noteAdded = event({
  type: 'NoteAdded',
  data: Note,
  words: ({ text }) => ({ en: excerpt(text, 200), it: excerpt(text, 200) }),
});

export const addNote = rule({
  type: 'AddNote',
  label: { en: 'Add a note', it: 'Aggiungi una nota' },
  data: Note,
  player: () => [],
  decide({ state }, note) {
    note.characters?.forEach((id) => findCharacter(state, id));
    return [noteAdded(note)];
  },
});
