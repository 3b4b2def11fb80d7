import type { CastMember, SceneView } from '#api';
import type { Reader } from '#campaign';
import { cast, characterOn, type PendingAttack, translate } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { VisibleRows } from '../../visibility/visible-rows.js';
import { seesPlace } from '../timeline/voids.js';

export async function viewScene(database: Database, campaign: OpenCampaign, reader: Reader): Promise<SceneView> {
  const { definition, state } = campaign.history;
  const scene = definition.ruleSet.scene?.(state);
  const visible = new VisibleRows(database, reader);
  const npcs = await database.select<{ character: string; name: string }>(visible.npcsHeardOf(campaign.stream));
  const heardOf = new Map(npcs.map(({ character, name }) => [character, name]));
  const known = (id: string): CastMember | undefined => {
    const character = characterOn(state, id);
    const name = reader.seesSheet(character) ? character?.name : heardOf.get(id);
    return character && name !== undefined ? { id, name, kind: character.kind } : undefined;
  };

  const combatants = (scene?.combatants ?? []).flatMap(({ character, initiative, diceLeft, figures }) => {
    const who = known(character);
    if (!who) return [];
    return [
      { character, name: who.name, kind: who.kind, initiative, ...(reader.seesSheet(who) && { diceLeft, figures }) },
    ];
  });
  const pending: PendingAttack[] = [];
  for (const attack of scene?.pending ?? [])
    if (await seesPlace(database, visible, campaign.stream, attack.entry)) pending.push(attack);
  return {
    active: scene !== undefined,
    round: scene?.round ?? null,
    note: scene?.note ? translate(scene.note, reader.language) : null,
    order: combatants.map(({ character }) => character),
    combatants,
    pending,
    cast: cast(state).flatMap(({ id }) => known(id) ?? []),
  };
}
