import type { CastMember, SceneView } from '#api';
import type { Reader } from '#campaign';
import { cast, characterOn, translate } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { seenScene } from '../../visibility/seen-scene.js';
import { VisibleRows } from '../../visibility/visible-rows.js';
import { attacksToldTo } from '../../visibility/waiting-attacks.js';
import { npcsOnStage } from '../stage/queries.js';
import { seesPlace } from '../timeline/voids.js';

/** `played` are the characters of the player who asks. */
export async function viewScene(
  database: Database,
  campaign: OpenCampaign,
  reader: Reader,
  played: readonly string[],
): Promise<SceneView> {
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

  const seen = await seenScene(database, campaign, reader, heardOf);
  const combatants = (seen?.combatants ?? []).flatMap(({ character, initiative, diceLeft, figures }) => {
    const who = known(character);
    if (!who) return [];
    return [
      { character, name: who.name, kind: who.kind, initiative, ...(reader.seesSheet(who) && { diceLeft, figures }) },
    ];
  });
  const pending = await attacksToldTo(
    definition.ruleSet.waitingAttacks?.(state) ?? scene?.pending ?? [],
    played.filter((id) => reader.seesSheet(characterOn(state, id))),
    (seq) => seesPlace(database, visible, campaign.stream, seq),
  );
  const order = combatants.map(({ character }) => character);
  const everyone = cast(state).flatMap(({ id }) => known(id) ?? []);
  const inPlay = new Set([...order, ...(await npcsOnStage(database, campaign, visible))]);
  return {
    active: scene !== undefined,
    round: seen?.round ?? null,
    note: seen?.note ? translate(seen.note, reader.language) : null,
    order,
    combatants,
    pending,
    cast: everyone,
    onStage: everyone.filter(({ id, kind }) => kind === 'pc' || inPlay.has(id)).map(({ id }) => id),
    unheardOf: everyone.filter(({ id, name, kind }) => kind === 'npc' && heardOf.get(id) !== name).map(({ id }) => id),
  };
}
