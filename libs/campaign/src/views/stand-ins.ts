import { type Character, characterOn, check, isObject, type Json, type JsonObject, nameKey, translate } from '#ruleset';
import { trialRollers } from '../engine/rolls/trial-rollers.js';
import { runRule } from '../engine/run-rule.js';
import { Trace } from '../engine/trace.js';
import type { History } from '../history/history.js';
import { msg } from '../locales/index.js';
import { currentEdition } from '../state/edition.js';
import type { GameDefinition } from '../state/game-definition.js';
import { keyOf } from '../state/lists.js';
import type { CampaignState } from '../state/state.js';
import type { Reader } from '../visibility/reader.js';

const STAND_IN = 'stand-in';
const NAMELESS = msg('the NPC');

/** An NPC as the game's form for a new character would make one, with nothing changed. */
function blankNpc(definition: GameDefinition, { settings }: CampaignState, name: string): Character {
  const { ruleSet } = definition;
  const rule = definition.rules.get('CreateCharacter')!;
  const data = check(rule.data, { ...ruleSet.layout.newCharacter, id: STAND_IN, name, kind: 'npc' }) as JsonObject;
  const state = { ...definition.blank(), settings };
  const { events } = runRule(
    { definition, edition: currentEdition(ruleSet), state, place: 1, trace: new Trace(), take: trialRollers()[0]! },
    rule,
    { command: { type: rule.type, data }, waive: STAND_IN },
  );
  return characterOn(definition.evolve(state, events), STAND_IN)!;
}

function textsIn(value: Json | undefined): string[] {
  if (typeof value === 'string') return [nameKey(value)];
  return Array.isArray(value) || isObject(value) ? Object.values(value).flatMap(textsIn) : [];
}

/** A waiting attack cannot be answered without the weapon and the skill that its declaration names. */
function withNamedElements(standIn: Character, npc: Character, named: readonly string[]): Character {
  const isNamed = (element: Json): boolean => named.includes(nameKey(keyOf(element) ?? ''));
  const lists = Object.entries(npc as unknown as JsonObject).flatMap(([field, list]) =>
    Array.isArray(list) && list.some(isNamed) ? [[field, list.filter(isNamed)] as const] : [],
  );
  return { ...standIn, ...Object.fromEntries(lists) };
}

/**
 * The campaign with a blank stand-in for each NPC whose sheet the reader may not see. A command can be tried on it any
 * number of times, and whatever comes of it says nothing of the real ones.
 */
export async function withStandIns(history: History, reader: Reader): Promise<History> {
  const { definition, state } = history;
  const hidden = Object.values(state.characters).filter((character) => !reader.seesSheet(character));
  if (hidden.length === 0) return history;
  const blank = blankNpc(definition, state, translate(NAMELESS, reader.language));
  const characters = { ...state.characters };
  for (const { id, retired } of hidden) characters[id] = { ...blank, id, retired };
  const { ruleSet } = definition;
  for (const { entry, attacker } of ruleSet.waitingAttacks?.(state) ?? ruleSet.scene?.(state)?.pending ?? []) {
    const [npc, declaration] = [hidden.find(({ id }) => id === attacker), await history.entry(entry)];
    if (npc && declaration)
      characters[npc.id] = withNamedElements(characters[npc.id]!, npc, textsIn(declaration.body.command.data));
  }
  return history.supposing({ ...state, characters });
}
