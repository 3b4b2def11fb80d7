import type { SessionView } from '#api';
import {
  type CampaignState,
  eachTransitionAt,
  History,
  SETTINGS_CHANGED,
  type Snapshot,
  type Transition,
} from '#campaign';
import { allEvents, type Entry, type EntrySource, Pace, pagesOf } from '#ledger';
import type { Character } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import { type Database, inLists } from '#store-sql';
import type { Range } from '../../projecting/entry-context.js';
import { liveProjection } from '../../schema/projection.js';
import { MARK_GAP, markAtOrAfter, markAtOrBefore } from './rows.js';

/** How far before a range its corrections may reach, and how long it may be. Beyond either, whole states serve. */
const MOST_REACH = 3 * MARK_GAP;
const MOST_ENTRIES = 2000;

const LIVE = `projection = ${liveProjection()}`;

/** The entries of a range, with the state before them cut down to the characters who matter in it. */
interface Window {
  start: Snapshot;
  source: EntrySource;
}

/** The transitions of some entries, in ascending order. Their states lack the characters who take no part. */
export async function* narrowedTransitions(
  database: Database,
  campaign: OpenCampaign,
  seqs: readonly number[],
  whole: History,
): AsyncGenerator<Transition> {
  const pace = new Pace();
  for (const run of runsOf(seqs)) {
    if (pace.isDue) await pace.giveWay();
    const range = { after: run[0]! - 1, upTo: run.at(-1)! };
    const window = await windowOn(database, campaign, range, range.upTo);
    yield* eachTransitionAt(window ? historyIn(campaign, window, window.start) : whole, run);
  }
}

/** The campaign, for questions about one session only. Its past states lack the characters who take no part there. */
export async function narrowedToSession(
  database: Database,
  campaign: OpenCampaign,
  { firstSeq, lastSeq }: SessionView,
): Promise<OpenCampaign> {
  const { seq, state } = campaign.history;
  const window = await windowOn(database, campaign, { after: firstSeq - 1, upTo: lastSeq }, seq);
  return window ? { ...campaign, history: historyIn(campaign, window, { seq, state }) } : campaign;
}

function historyIn({ history }: OpenCampaign, { start, source }: Window, standing: Snapshot): History {
  const snapshots = { latest: (seq: number) => Promise.resolve(seq >= start.seq ? start : undefined) };
  return new History(history.definition, source, snapshots, standing);
}

function runsOf(seqs: readonly number[]): number[][] {
  const runs: number[][] = [];
  for (const seq of seqs.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run && seq - run.at(-1)! <= MARK_GAP / 2 && seq - run[0]! < MOST_ENTRIES / 2) run.push(seq);
    else runs.push([seq]);
  }
  return runs;
}

/** `asOf` is the last entry whose corrections count. */
async function windowOn(
  database: Database,
  campaign: OpenCampaign,
  { after, upTo }: Range,
  asOf: number,
): Promise<Window | undefined> {
  const { stream, history } = campaign;
  let mark = markAtOrBefore(after);
  const earliest = Math.max(mark - MOST_REACH, upTo - MOST_ENTRIES);
  const replacements = await database.query<{ seq: number; place: number }>(
    `SELECT seq, place FROM projected_replacements WHERE ${LIVE} AND seq > ? AND seq <= ? AND place <= ? ORDER BY seq DESC`,
    [stream, earliest, asOf, upTo],
  );
  const later = new Map<number, Entry>();
  for (const seq of new Set(replacements.map((each) => each.seq).filter((each) => each > upTo))) {
    const correction = (await history.entry(seq))!;
    if (!(await isIdle(history, correction, earliest))) later.set(seq, correction);
  }
  for (const { seq, place } of replacements)
    if (seq > mark && place <= mark && (seq <= upTo || later.has(seq))) mark = markAtOrBefore(place - 1);
  if (mark < earliest) return undefined;

  const entries: Entry[] = [];
  for await (const page of pagesOf(history, mark, upTo)) entries.push(...page);
  const all = [...entries, ...[...later.values()].reverse()];
  // A setting can move a figure on anyone's sheet.
  if (all.some(({ body }) => allEvents(body).some(({ type }) => type === SETTINGS_CHANGED))) return undefined;

  const state = mark === 0 ? history.definition.blank() : await stateAt(database, campaign, { after: mark, upTo }, all);
  const source: EntrySource = {
    read: (from, to) =>
      from >= mark && to <= upTo ? Promise.resolve(entries.slice(from - mark, to - mark)) : history.read(from, to),
    corrections: (from, to) => Promise.resolve(all.filter(({ seq, body }) => body.replaces && seq > from && seq <= to)),
  };
  return state && { start: { seq: mark, state }, source };
}

/** Whether a correction changes no state, and nothing after `earliest` at all, as when an old note is mended. */
async function isIdle(history: History, { body }: Entry, earliest: number): Promise<boolean> {
  for (const each of body.replaces!) if (each.place > earliest || !(await history.changesNothing(each))) return false;
  return true;
}

/** With the party, whoever a fight or the like holds, and whoever these entries name or change. */
async function stateAt(
  database: Database,
  { stream, history }: OpenCampaign,
  { after: mark, upTo }: Range,
  entries: readonly Entry[],
): Promise<CampaignState | undefined> {
  const [shared] = await database.query<{ state: string }>(
    `SELECT state FROM projected_shared_states WHERE ${LIVE} AND mark = ?`,
    [stream, mark],
  );
  if (!shared) return undefined;
  const state = JSON.parse(shared.state) as Omit<CampaignState, 'characters'> & { characters: string[] };
  const changed = await database.query<{ character: string }>(
    `SELECT character FROM projected_character_states WHERE ${LIVE} AND mark > ? AND mark <= ?`,
    [stream, mark, markAtOrAfter(upTo)],
  );
  const wanted = new Set([
    ...state.characters,
    ...changed.map(({ character }) => character),
    ...entries.flatMap(({ body }) => [...history.definition.namedIn(body)]),
    // Only a game knows where its own state has ids, so every word that could be one is tried.
    ...(JSON.stringify([state.game, state.session]).match(/(?<=")[a-z0-9-]+(?=")/g) ?? []),
  ]);
  // Rules go through the characters in the order of their creation.
  const ids = new Set([...Object.keys(history.state.characters).filter((id) => wanted.has(id)), ...wanted]);
  const rows = await inLists([...ids], (marks, some) =>
    database.query<{ id: string; state: string | null }>(
      `WITH wanted (id) AS (VALUES ${marks.replaceAll('?', '(?)')}) SELECT id, (SELECT state FROM projected_character_states
         WHERE ${LIVE} AND character = id AND mark <= ? ORDER BY mark DESC LIMIT 1) AS state FROM wanted`,
      [...some, stream, mark],
    ),
  );
  const found = rows.flatMap((row): [string, Character][] =>
    row.state ? [[row.id, JSON.parse(row.state) as Character]] : [],
  );
  return { ...state, characters: Object.fromEntries(found) };
}
