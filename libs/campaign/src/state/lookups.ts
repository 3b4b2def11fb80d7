import {
  type About,
  type Belongings,
  type Character,
  characterOn,
  didYouMean,
  freeId,
  type GameState,
  idFromName,
  type Item,
  type NewCharacter,
  PARTY,
  Refusal,
  refuse,
  type Words,
} from '#ruleset';
import { msg } from '../locales/index.js';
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
    return msg('There is no character {id}{hint}', { id, hint });
  };
  throw new Refusal('refused', 'no-such-character', among(everyone), {
    forTable: among(everyone.filter(({ kind }) => kind === 'pc')),
  });
}

export function findActive(state: GameState, id: string): Character {
  const character = findCharacter(state, id);
  if (!character.retired) return character;
  refuse(
    'retired',
    [character],
    msg('{character} has retired. Void the retirement to bring them back.', { character: character.name }),
  );
}

export function findItem(holder: Belongings & About[number] & { name: string }, id: string): Item {
  const item = holder.items.find((each) => each.id === id);
  if (item) return item;
  const hint = didYouMean(
    id,
    holder.items.map((each) => each.id),
  );
  refuse('no-such-item', [holder], msg('{holder} has no item {id}{hint}', { holder: holder.name, id, hint }));
}

export function newCharacterId(
  state: GameState,
  place: number,
  character: NewCharacter & { items?: readonly { id: string }[] },
): string {
  const isTaken = (id: string): boolean => id === PARTY || characterOn(state, id) !== undefined;
  const id = character.id ?? freeId(idFromName(character.name, `character-${place}`), isTaken);
  if (isTaken(id)) {
    refuse('id-taken', [], msg('The id {id} is taken. Give the character another id.', { id }));
  }
  for (const [field, value] of Object.entries(character)) if (Array.isArray(value)) refuseRepeats(field, value);
  return id;
}
