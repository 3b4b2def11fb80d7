import type { CastMember, SceneView } from '#api';
import type { Reader } from '#campaign';
import { cast, characterOn, type PendingAttack } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { LIVE } from '../schema/schema.js';

export async function viewScene(database: Database, campaign: OpenCampaign, reader: Reader): Promise<SceneView> {
  const { definition, state } = campaign.history;
  const scene = definition.ruleSet.scene?.(state);
  const heardOf = reader.isGm ? new Map<string, string>() : await npcsHeardOf(database, campaign);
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
    if (reader.isGm || (await isPublic(database, campaign, attack.entry))) pending.push(attack);
  return {
    active: scene !== undefined,
    round: scene?.round ?? null,
    note: scene?.note?.[reader.language] ?? null,
    order: combatants.map(({ character }) => character),
    combatants,
    pending,
    cast: cast(state).flatMap(({ id }) => known(id) ?? []),
  };
}

/** By the name that the table last heard, since a renaming is a secret. */
async function npcsHeardOf(database: Database, { stream }: OpenCampaign): Promise<Map<string, string>> {
  const rows = await database.query<{ character: string; seen_as: string }>(
    `SELECT character, seen_as FROM projected_characters WHERE projection = ${LIVE} AND seen_as IS NOT NULL`,
    [stream],
  );
  return new Map(rows.map((row) => [row.character, row.seen_as]));
}

/** Whether the table reads the entry that now stands at a place. */
async function isPublic(database: Database, campaign: OpenCampaign, seq: number): Promise<boolean> {
  const [entry] = await database.query<{ hidden: number; voided_by: number | null }>(
    `SELECT hidden, voided_by FROM projected_entries WHERE projection = ${LIVE} AND seq = ?`,
    [campaign.stream, seq],
  );
  return entry?.voided_by ? isPublic(database, campaign, entry.voided_by) : entry?.hidden === 0;
}
