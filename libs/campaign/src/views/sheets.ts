import { characterOn, didYouMean, excerpt, Refusal, type Sheet } from '#ruleset';
import { msg } from '../locales/index.js';
import type { GameDefinition } from '../state/game-definition.js';
import type { CampaignState } from '../state/state.js';
import type { Reader } from '../visibility/reader.js';

export function viewSheets(definition: GameDefinition, state: CampaignState, reader: Reader): Sheet[] {
  const visible = Object.values(state.characters).filter((character) => reader.seesSheet(character));
  return visible.map((character) => definition.sheet(character, state.settings));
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
