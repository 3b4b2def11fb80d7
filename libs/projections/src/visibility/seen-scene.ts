import { type CampaignState, createdBy, type History, placesAfter, type Reader } from '#campaign';
import { type Scene, translate } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { msg } from '../locales/index.js';
import { lastCue, roundsAfter } from '../models/stage/queries.js';
import { EntryRow } from '../models/timeline/rows.js';
import { AUDIENCES, VisibleRows } from './visible-rows.js';

/** Bounds the work for a fight that nobody ever ended. */
const LONGEST_FIGHT = 1000;
const SOMEONE = msg('Someone');

/** Every phone at the table asks for the same after each entry. */
const folded = new WeakMap<CampaignState, Promise<CampaignState>>();

/** Where the first secret of the running fight stands, if it has one. */
async function firstSecret(database: Database, campaign: OpenCampaign): Promise<number | undefined> {
  const { stream, history } = campaign;
  const began = await lastCue(database, campaign, 'fight', Math.max(0, history.seq - LONGEST_FIGHT));
  const [first] = await database.select<{ seq: number }>(
    new VisibleRows(database, AUDIENCES.gm)
      .of(stream, EntryRow)
      .select('r.seq', 'seq')
      .andWhere('r.hidden = 1 AND r.seq > :began AND r.seq <= :head', { began, head: history.seq })
      .orderBy('r.seq')
      .limit(1),
  );
  if (!first) return undefined;
  const corrections = await history.corrections(first.seq - 1);
  const places = corrections.flatMap(({ body }) => body.replaces ?? []).map(({ place }) => place);
  return Math.min(first.seq, ...places.filter((place) => place > began));
}

/** The fight as its open entries have made it. Of the secret ones, only new rounds and new characters count. */
async function withoutSecrets(database: Database, campaign: OpenCampaign): Promise<CampaignState> {
  const { history } = campaign;
  const first = await firstSecret(database, campaign);
  if (first === undefined) return history.state;
  const rounds = new Set(await roundsAfter(database, campaign, first - 1));
  let state = await history.stateAt(first - 1);
  for await (const { place, events, standing } of placesAfter(history, first - 1)) {
    const isOpen = !standing || AUDIENCES.table.seesEntry(standing.entry, history.state);
    if (isOpen || rounds.has(place) || createdBy(events).length > 0) state = history.definition.evolve(state, events);
  }
  return state;
}

function sceneWithNames(
  { definition }: History,
  state: CampaignState,
  nameOf: (id: string) => string,
): Scene | undefined {
  const characters = Object.entries(state.characters).map(
    ([id, character]) => [id, character.kind === 'npc' ? { ...character, name: nameOf(id) } : character] as const,
  );
  return definition.ruleSet.scene?.({ ...state, characters: Object.fromEntries(characters) });
}

/**
 * The scene as a reader knows it. For the table a secret roll spends no dice and brings nobody into the fight, and an
 * NPC goes by the name in `heardOf`.
 */
export async function seenScene(
  database: Database,
  campaign: OpenCampaign,
  reader: Reader,
  heardOf: ReadonlyMap<string, string>,
): Promise<Scene | undefined> {
  const { history } = campaign;
  const whole = history.definition.ruleSet.scene?.(history.state);
  if (!whole || reader.isGm) return whole;
  const state = folded.get(history.state) ?? withoutSecrets(database, campaign);
  folded.set(history.state, state);
  void state.catch(() => folded.delete(history.state));
  const nameOf = (id: string): string => heardOf.get(id) ?? translate(SOMEONE, reader.language);
  return sceneWithNames(history, await state, nameOf) ?? { round: whole.round, combatants: [], pending: [] };
}
