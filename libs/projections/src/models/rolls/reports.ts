import { memberNames } from '#campaign';
import { giveWay } from '#ledger';
import { characterOn } from '#ruleset';
import { MemberStore } from '#store-sql';
import { actorName, ENTRY_ORDER, entryColumns, joinActor } from '../../reports/columns.js';
import { filtered, type KeyedRow, type Report, type ReportRequest } from '../../reports/report.js';
import type { Query, VisibleRows } from '../../visibility/visible-rows.js';
import { FaceCounts, type ThrowRow, throwsAmong } from './faces.js';
import { FaceRow, LuckRow, RollRow } from './rows.js';
import { grouped, luckIn, ROLLER, type RollGroup, Tallies } from './tally.js';

const ROLL_FILTERS = { seq: 'r.seq', session: 'e.session', character: 'r.character = :character' };

export const rollsReport: Report = {
  name: 'rolls',
  table: RollRow,
  join: (query) => joinActor(query, 'e.actor'),
  columns: {
    ...entryColumns('e'),
    character: ['text', 'r.character'],
    actor: ['text', actorName(ROLLER)],
    actor_id: ['text', ROLLER],
    name: ['text', 'r.name'],
    kind: ['text', 'r.kind'],
    count: ['integer', 'r.count'],
    sides: ['integer', 'r.sides'],
    total: ['number', 'r.total'],
    expected: ['number', 'r.expected'],
    source: ['text', 'r.source'],
    voided: ['flag', 'e.voided_by IS NOT NULL'],
  },
  key: ENTRY_ORDER,
  filters: ROLL_FILTERS,
};

export const diceReport: Report = {
  name: 'dice',
  table: LuckRow,
  join: (query) => joinActor(query, 'r.actor'),
  columns: {
    actor: ['text', actorName('r.actor')],
    actor_id: ['text', 'r.actor'],
    source: ['text', 'r.source'],
    rolls: ['integer', 'r.rolls'],
    total: ['number', 'r.total'],
    expected: ['number', 'r.expected'],
    z_score: ['number', 'r.z_score'],
    p_value: ['number', 'r.p_value'],
    voided_rolls: ['integer', 'r.voided'],
  },
  key: [
    ['text', 'r.actor'],
    ['text', 'r.source'],
  ],
  filters: {},
  recount: luckOfSomeRolls,
};

export const facesReport: Report = {
  name: 'faces',
  table: FaceRow,
  join: (query) => joinActor(query, 'r.actor'),
  columns: {
    character: ['text', `nullif(r.character, '')`],
    character_name: ['text', (visible: VisibleRows): string => visible.nameOf('r.character')],
    actor: ['text', actorName('r.actor')],
    actor_id: ['text', 'r.actor'],
    source: ['text', 'r.source'],
    sides: ['integer', 'r.sides'],
    face: ['integer', 'r.face'],
    times: ['integer', 'r.times'],
  },
  key: [
    ['text', 'r.character'],
    ['text', 'r.actor'],
    ['text', 'r.source'],
    ['integer', 'r.sides'],
    ['integer', 'r.face'],
  ],
  filters: { character: 'r.character = :character' },
  recount: facesOfSomeRolls,
};

const ENTRIES_A_READ = 2000;

/** What `select` makes of the rolls that a request chooses, a stretch of entries at a time. */
async function* chosenRolls<Row>(request: ReportRequest, select: (rolls: Query) => Query): AsyncGenerator<Row[]> {
  const { database, campaign, visible, filter } = request;
  for (let after = filter.after ?? 0; after < campaign.history.seq; after += ENTRIES_A_READ) {
    const rolls = filtered(visible.of(campaign.stream, RollRow), visible, ROLL_FILTERS, { ...filter, after });
    yield await database.select<Row>(select(rolls.andWhere('r.seq <= :upTo', { upTo: after + ENTRIES_A_READ })));
    await giveWay();
  }
}

const actorNames = async ({ database, campaign }: ReportRequest): Promise<(id: string) => string> =>
  memberNames(await new MemberStore(database).list(campaign.stream), 'en');

/** Luck is kept for all of an actor's rolls, so that of only some is worked out when it is asked for. */
async function luckOfSomeRolls(request: ReportRequest): Promise<KeyedRow[]> {
  const tallies = new Tallies();
  for await (const groups of chosenRolls<RollGroup>(request, grouped)) for (const group of groups) tallies.add(group);
  const nameOf = await actorNames(request);
  return tallies.all.map((tally) => {
    const { actor, source, rolls, total, voided } = tally;
    const { expected, zScore, pValue } = luckIn(tally);
    const luck = { expected, z_score: zScore, p_value: pValue, voided_rolls: voided };
    const row = { campaign: request.campaign.id, actor: nameOf(actor), actor_id: actor, source, rolls, total, ...luck };
    return { row, key: [actor, source] };
  });
}

/** Likewise for the faces. */
async function facesOfSomeRolls(request: ReportRequest): Promise<KeyedRow[]> {
  const { campaign, visible } = request;
  const [counts, names] = [new FaceCounts(), new Map<string, string | null>()];
  const named = (rolls: Query): Query => throwsAmong(rolls).addSelect(visible.nameOf('r.character'), 'name');
  for await (const rows of chosenRolls<ThrowRow & { name: string | null }>(request, named)) {
    counts.addRows(rows);
    for (const { character, name } of rows) names.set(character, name);
  }
  const nameOf = await actorNames(request);
  return counts.all.map(([character, actor, source, sides, face, times]) => ({
    key: [character, actor, source, sides, face],
    row: {
      campaign: campaign.id,
      character: character || null,
      character_name: names.get(character)!,
      actor: nameOf(actor),
      actor_id: actor,
      source,
      sides,
      face,
      times,
      character_kind: characterOn(campaign.history.state, character)?.kind ?? null,
    },
  }));
}
