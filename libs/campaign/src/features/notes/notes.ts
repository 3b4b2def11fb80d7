import { CharacterId, DiceNotation, excerpt, Int, kit, Text } from '#ruleset';
import { type Common, findCharacter } from '../../state/state.js';

const { rule, event } = kit<Common>();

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

class FreeRoll {
  @DiceNotation() notation!: string;
  @CharacterId({ optional: true }) character?: string;
}

class RolledDice extends FreeRoll {
  @Int({ min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER }) total!: number;
}

export const diceRolled = event({
  type: 'DiceRolled',
  data: RolledDice,
  words({ notation, total, character }, { name }) {
    const dice = excerpt(notation);
    if (!character) return { en: `A roll of ${dice} comes to ${total}.`, it: `Un tiro di ${dice} dà ${total}.` };
    return { en: `${name(character)} rolls ${dice}: ${total}.`, it: `${name(character)} tira ${dice}: ${total}.` };
  },
});

export const ROLL_DICE = 'RollDice';

export const rollDice = rule({
  type: ROLL_DICE,
  label: { en: 'Roll dice', it: 'Tira i dadi' },
  data: FreeRoll,
  rolls: ['roll'],
  player: ({ character }) => (character ? [character] : []),
  decide(play, { notation, character }) {
    const { total } = play.dice.notation('roll', notation, character ? play.character(character) : undefined);
    return [diceRolled({ notation, character, total })];
  },
});
