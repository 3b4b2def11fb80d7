import {
  type About,
  type Belongings,
  type Character,
  characterOn,
  didYouMean,
  type GameState,
  idFromName,
  type Item,
  type NewCharacter,
  PARTY,
  Refusal,
  refuse,
  type Words,
} from '#ruleset';
import { refuseRepeats } from './lists.js';

/** Finds anyone, retired or not. The table is never offered an NPC as the near miss. */
export function findCharacter(state: GameState, id: string): Character {
  const character = characterOn(state, id);
  if (character) return character;
  const everyone = Object.values(state.characters);
  const among = (some: Character[]): Words => {
    const hint = didYouMean(
      id,
      some.map((each) => each.id),
    );
    return { en: `There is no character ${id}${hint.en}`, it: `Il personaggio ${id} non esiste${hint.it}` };
  };
  throw new Refusal('refused', 'no-such-character', among(everyone), {
    forTable: among(everyone.filter(({ kind }) => kind === 'pc')),
  });
}

export function findActive(state: GameState, id: string): Character {
  const character = findCharacter(state, id);
  if (!character.retired) return character;
  refuse('retired', [character], {
    en: `${character.name} has retired. Void the retirement to bring them back.`,
    it: `${character.name} è fuori dalla storia. Annulla il ritiro per il suo ritorno.`,
  });
}

export function findItem(holder: Belongings & About[number] & { name: string }, id: string): Item {
  const item = holder.items.find((each) => each.id === id);
  if (item) return item;
  const hint = didYouMean(
    id,
    holder.items.map((each) => each.id),
  );
  refuse('no-such-item', [holder], {
    en: `${holder.name} has no item ${id}${hint.en}`,
    it: `${holder.name} non ha l’oggetto ${id}${hint.it}`,
  });
}

export function newCharacterId(
  state: GameState,
  place: number,
  character: NewCharacter & { items?: readonly { id: string }[] },
): string {
  const id = character.id ?? idFromName(character.name, `character-${place}`);
  if (id === PARTY || characterOn(state, id)) {
    refuse('id-taken', [], {
      en: `The id ${id} is taken. Give the character another id.`,
      it: `L’id ${id} è già usato. Scegline un altro.`,
    });
  }
  for (const [field, value] of Object.entries(character)) if (Array.isArray(value)) refuseRepeats(field, value);
  return id;
}
