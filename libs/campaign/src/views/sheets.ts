import { pacedMap } from '#ledger';
import { type Character, characterOn, didYouMean, excerpt, Refusal, type Sheet } from '#ruleset';
import { msg } from '../locales/index.js';
import type { GameDefinition } from '../state/game-definition.js';
import type { CampaignState } from '../state/state.js';
import type { Reader } from '../visibility/reader.js';

/** Every open page asks for the list again at each entry, when nearly all of a large cast is as it was. */
const listed = new WeakMap<Character, { settings: object; sheet: Sheet }>();

export function viewSheets(definition: GameDefinition, state: CampaignState, reader: Reader): Sheet[] {
  return [...eachSheet(definition, state, reader)];
}

/** The same with pauses, for a reader who may see thousands. */
export function pacedSheets(definition: GameDefinition, state: CampaignState, reader: Reader): Promise<Sheet[]> {
  return pacedMap(eachSheet(definition, state, reader), (sheet) => sheet);
}

function* eachSheet(definition: GameDefinition, state: CampaignState, reader: Reader): Generator<Sheet> {
  const { characters, settings } = state;
  for (const character of Object.values(characters).filter((each) => reader.seesSheet(each))) {
    if (listed.get(character)?.settings !== settings)
      listed.set(character, { settings, sheet: definition.sheet(character, settings) });
    yield listed.get(character)!.sheet;
  }
}

/** For the table an NPC's sheet is missing in just the way that nobody's is. */
export function viewSheet(definition: GameDefinition, state: CampaignState, id: string, reader: Reader): Sheet {
  const character = characterOn(state, id);
  if (character && reader.seesSheet(character)) return definition.sheet(character, state.settings);
  const visible = Object.values(state.characters).filter((each) => reader.seesSheet(each));
  const hint = didYouMean(
    id,
    visible.map((each) => each.id),
  );
  throw new Refusal('missing', 'no-such-character', msg('There is no character {id}{hint}', { id: excerpt(id), hint }));
}
