import { actorName, joinActor } from '../schema/actors.js';
import type { Columns, Definition, ReportName } from './definition.js';

// In every query `r` is the report's own row and `e` its entry. A CROSS JOIN tells SQLite to keep this order.

const visible = (isGm: boolean, entry: string): string => (isGm ? 'true' : `${entry}.hidden = 0`);

const isEntry = (entry: string, seq: string): string => `${entry}.projection = p.id AND ${entry}.seq = ${seq}`;

/** `at` is the entry at whose place it happened: for an amendment or a reroll, the one that was replaced. */
const when = (at: string): Columns => ({
  seq: ['integer', 'r.seq'],
  session: ['integer', `${at}.session`],
  recorded_at: ['time', 'e.recorded_at'],
  played_at: ['time', `${at}.played_at`],
});

const IN_ORDER: Definition['key'] = [
  ['integer', 'r.seq'],
  ['integer', 'r.n'],
];

const JOIN_CHARACTER = 'LEFT JOIN projected_characters c ON c.projection = p.id AND c.character = r.character';

/** A character goes by today's name, except that the table knows an NPC only as its entries named it. */
const who = (isGm: boolean): Columns => ({
  character: ['text', 'r.character'],
  character_name: ['text', `coalesce(${isGm ? 'c.name' : `CASE WHEN c.kind = 'pc' THEN c.name END`}, r.name)`],
});

/** A report of events that still stand. */
function standing(table: string, isGm: boolean, columns: Columns): Definition {
  return {
    columns: { ...when('o'), ...who(isGm), ...columns },
    from: `CROSS JOIN ${table} r CROSS JOIN projected_entries e CROSS JOIN projected_entries o ${JOIN_CHARACTER}`,
    where: ['r.projection = p.id', isEntry('e', 'r.seq'), isEntry('o', 'r.place'), visible(isGm, 'e')],
    key: IN_ORDER,
    filters: { seq: 'r.seq', session: 'o.session', character: 'r.character = ?' },
  };
}

const appraised = (isGm: boolean, figure: string): string =>
  `(SELECT a.${figure} FROM projected_appraisals a CROSS JOIN projected_entries ae
    WHERE a.projection = p.id AND a.item = r.item AND a.place >= r.place AND ${isEntry('ae', 'a.seq')}
      AND ${visible(isGm, 'ae')}
    ORDER BY a.place LIMIT 1)`;

const ruling = (isGm: boolean, column: string): string =>
  `(SELECT ${column} FROM projected_remarks v CROSS JOIN projected_entries ve
    WHERE v.projection = p.id AND v.dispute = r.dispute AND v.verdict IS NOT NULL AND ${isEntry('ve', 'v.seq')}
      AND ${visible(isGm, 've')})`;

/** Released views are made by migrations: a change here needs a new one that calls `createViews` again. */
export const REPORTS: Record<ReportName, (isGm: boolean) => Definition> = {
  sessions: (isGm) => ({
    columns: {
      session: ['integer', 'r.session'],
      title: ['text', 'r.title'],
      started_at: ['time', 'r.started_at'],
      ended_at: ['time', 'r.ended_at'],
      entries: [
        'integer',
        `(SELECT CAST(count(*) AS integer) FROM projected_entries e
          WHERE e.projection = p.id AND e.seq >= r.first_seq AND e.seq <= coalesce(r.last_seq, p.seq)
            AND e.voided_by IS NULL AND ${visible(isGm, 'e')})`,
      ],
      first_seq: ['integer', 'r.first_seq'],
      last_seq: ['integer', 'coalesce(r.last_seq, p.seq)'],
    },
    from: 'CROSS JOIN projected_sessions r',
    where: ['r.projection = p.id'],
    key: [['integer', 'r.session']],
    filters: {
      seq: 'r.first_seq',
      session: 'r.session',
      character: `(r.present IS NULL OR r.present LIKE '%"' || ? || '"%')`,
    },
  }),

  sheets: (isGm) => ({
    columns: {
      seq: ['integer', 's.last_seq'],
      session: ['integer', 'r.session'],
      recorded_at: ['time', 'e.recorded_at'],
      played_at: ['time', 'e.played_at'],
      ...who(isGm),
      field: ['text', 'f.field'],
      value: ['number', 'f.value'],
    },
    from: `CROSS JOIN projected_sheets r CROSS JOIN projected_sessions s CROSS JOIN projected_entries e
      ${JOIN_CHARACTER} CROSS JOIN projected_figures f`,
    where: [
      'r.projection = p.id AND s.projection = p.id AND s.session = r.session',
      isEntry('e', 's.last_seq'),
      'f.projection = p.id AND f.digest = r.digest',
      isGm ? 'true' : `r.kind = 'pc'`,
    ],
    key: [
      ['integer', 'r.session'],
      ['text', 'r.character'],
      ['integer', 'f.n'],
    ],
    filters: { seq: 's.last_seq', session: 'r.session', character: 'r.character = ?' },
  }),

  damage: (isGm) =>
    standing('projected_damage', isGm, {
      attacker: ['text', 'r.attacker'],
      track: ['text', 'r.track'],
      amount: ['number', 'r.amount'],
    }),

  tests: (isGm) =>
    standing('projected_tests', isGm, {
      kind: ['text', 'r.kind'],
      target: ['text', 'r.target'],
      skill: ['text', 'r.skill'],
      result: ['number', 'r.result'],
      difficulty: ['number', 'r.difficulty'],
      outcome: ['text', 'r.outcome'],
    }),

  rolls: (isGm) => ({
    columns: {
      ...when('e'),
      character: ['text', 'r.character'],
      actor: ['text', actorName('e.actor')],
      actor_id: ['text', 'e.actor'],
      name: ['text', 'r.name'],
      kind: ['text', 'r.kind'],
      count: ['integer', 'r.count'],
      sides: ['integer', 'r.sides'],
      total: ['number', 'r.total'],
      expected: ['number', 'r.expected'],
      source: ['text', 'r.source'],
      voided: ['flag', '(e.voided_by IS NOT NULL)'],
    },
    from: `CROSS JOIN projected_rolls r CROSS JOIN projected_entries e ${joinActor('e.actor')}`,
    where: ['r.projection = p.id', isEntry('e', 'r.seq'), visible(isGm, 'e')],
    key: IN_ORDER,
    filters: { seq: 'r.seq', session: 'e.session', character: 'r.character = ?' },
  }),

  dice: (isGm) => ({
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
    from: `CROSS JOIN projected_luck r ${joinActor('r.actor')}`,
    where: ['r.projection = p.id', `r.audience = '${isGm ? 'gm' : 'table'}'`],
    key: [
      ['text', 'r.actor'],
      ['text', 'r.source'],
    ],
    // They choose the rolls that are counted.
    filters: REPORTS.rolls(isGm).filters,
  }),

  advancement: (isGm) =>
    standing('projected_rises', isGm, { skill: ['text', 'r.skill'], level: ['number', 'r.level'] }),

  loot: (isGm) =>
    standing('projected_loot', isGm, {
      item: ['text', 'r.item'],
      item_name: ['text', 'r.item_name'],
      value: ['number', appraised(isGm, 'value')],
      bonus: ['number', appraised(isGm, 'bonus')],
    }),

  disputes: (isGm) => ({
    columns: {
      ...when('e'),
      entry: ['integer', 'r.entry'],
      opened_by: ['text', actorName('e.actor')],
      reason: ['text', 'r.text'],
      status: ['text', `coalesce(${ruling(isGm, 'v.verdict')}, 'open')`],
      ruling: ['text', ruling(isGm, 'v.text')],
      ruled_at: ['time', ruling(isGm, 've.recorded_at')],
    },
    from: `CROSS JOIN projected_remarks r CROSS JOIN projected_entries e ${joinActor('e.actor')}`,
    where: ['r.projection = p.id AND r.seq = r.dispute', isEntry('e', 'r.seq'), visible(isGm, 'e')],
    key: [['integer', 'r.dispute']],
    filters: {
      seq: 'r.seq',
      session: 'e.session',
      character: `EXISTS (SELECT 1 FROM projected_entries d WHERE ${isEntry('d', 'r.entry')} AND ${visible(isGm, 'd')}
        AND d.tags LIKE '%\n${isGm ? 'g' : 'c'} ' || ? || '\n%')`,
    },
  }),
};
