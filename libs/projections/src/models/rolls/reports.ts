import { memberNames } from '#campaign';
import { MemberStore } from '#store-sql';
import { actorName, ENTRY_ORDER, entryColumns, joinActor } from '../../reports/columns.js';
import { filtered, type KeyedRow, type Report, type ReportRequest } from '../../reports/report.js';
import { luckOf } from './chance.js';
import { LuckRow, RollRow } from './rows.js';
import { grouped, ROLLER, type RollGroup, Tallies } from './tally.js';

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
  filters: luckOfSomeRolls,
};

/** Luck is kept for all of an actor's rolls, so that of only some is worked out when it is asked for. */
async function luckOfSomeRolls({ database, campaign, visible, filter, from = [] }: ReportRequest): Promise<KeyedRow[]> {
  const { id, stream } = campaign;
  const chosen = filtered(visible.of(stream, RollRow), visible, ROLL_FILTERS, filter);
  const tallies = new Tallies();
  for (const group of await database.select<RollGroup>(grouped(chosen))) tallies.add(group);
  const nameOf = memberNames(await new MemberStore(database).list(stream), 'en');
  const rows = tallies.all.map(({ actor, source, rolls, total, voided, handful }) => {
    const { expected, zScore, pValue } = luckOf(handful, total);
    const luck = { expected, z_score: zScore, p_value: pValue, voided_rolls: voided };
    const row = { campaign: id, actor: nameOf(actor), actor_id: actor, source, rolls, total, ...luck };
    return { row, key: [actor, source] };
  });
  return rows
    .filter(({ key }) => key.join(' ') > from.join(' '))
    .sort((a, b) => (a.key.join(' ') < b.key.join(' ') ? -1 : 1));
}
