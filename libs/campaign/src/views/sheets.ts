import { type Character, characterOn, didYouMean, excerpt, Refusal, type Sheet } from '#ruleset';
import { msg } from '../locales/index.js';
import type { GameDefinition } from '../state/game-definition.js';
import type { CampaignState } from '../state/state.js';
import type { Reader } from '../visibility/reader.js';

/** Every open page asks for the list again at each entry, when nearly all of a large cast is as it was. */
const listed = new WeakMap<Character, { settings: object; sheet: Sheet }>();

export function viewSheets(definition: GameDefinition, state: CampaignState, reader: Reader): Sheet[] {
  const visible = Object.values(state.characters).filter((character) => reader.seesSheet(character));
  return visible.map((character) => {
    const known = listed.get(character);
    if (known?.settings === state.settings) return known.sheet;
    const sheet = definition.sheet(character, state.settings);
    listed.set(character, { settings: state.settings, sheet });
    return sheet;
  });
}

/** For the table an NPC's sheet is missing in just the way that nobody's is. */
export function viewSheet(definition: GameDefinition, state: CampaignState, id: string, reader: Reader): Sheet {
  const character = characterOn(state, id);
  if (character && reader.seesSheet(character)) return definition.sheet(character, state.settings);
  const hint = didYouMean(
    id,
    viewSheets(definition, state, reader).map((sheet) => sheet.id),
  );
  throw new Refusal('missing', 'no-such-character', msg('There is no character {id}{hint}', { id: excerpt(id), hint }));
}
