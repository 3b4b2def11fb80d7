import { In } from 'typeorm';
import { type CampaignState, figuresOf, type GameDefinition, placesAfter, sessionEnded } from '#campaign';
import { sha256 } from '#ledger';
import type { Character, GameEvent } from '#ruleset';
import type { Batch } from '../../projecting/batch.js';
import type { ProjectionWriter } from '../../projecting/writer.js';
import { SessionRow } from '../sessions/rows.js';
import { FigureRow, SheetRow } from './rows.js';

interface Numbers {
  digest: string;
  figures: { field: string; value: number }[];
}

/** Most of a large cast is the same from one session's end to the next. */
const known = new WeakMap<Character, { settings: object; numbers: Numbers }>();

function numbersOf(definition: GameDefinition, { settings }: CampaignState, character: Character): Numbers {
  const cached = known.get(character);
  if (cached?.settings === settings) return cached.numbers;
  const sheet = figuresOf(definition.sheet(character, settings));
  const figures = [...sheet].flatMap(([field, value]) => (typeof value === 'number' ? [{ field, value }] : []));
  const numbers = { digest: sha256(JSON.stringify(figures)).slice(0, 24), figures };
  known.set(character, { settings, numbers });
  return numbers;
}

const DIGESTS_A_QUERY = 500;

/** Records every sheet as it stands at the end of a session, in place of what was recorded for it before. */
export function projectSessionEnd(batch: Batch, session: number, state: CampaignState): void {
  const sheets = Object.values(state.characters).map((character) => {
    const { id, name, kind } = character;
    return { session, character: id, name, kind, ...numbersOf(batch.sources.definition, state, character) };
  });
  batch.edit(async (writer) => {
    await writer.delete(SheetRow, { session });
    await writer.insert(SheetRow, sheets);
    for (let from = 0; from < sheets.length; from += DIGESTS_A_QUERY)
      await addFigures(writer, sheets.slice(from, from + DIGESTS_A_QUERY));
  });
}

async function addFigures(writer: ProjectionWriter, sheets: readonly Numbers[]): Promise<void> {
  const missing = new Map(sheets.map(({ digest, figures }) => [digest, figures]));
  const kept = await writer.find(FigureRow, { n: 0, digest: In([...missing.keys()]) });
  for (const { digest } of kept) missing.delete(digest);
  const rows = [...missing].flatMap(([digest, figures]) => figures.map((figure, n) => ({ digest, n, ...figure })));
  await writer.insert(FigureRow, rows);
}

const EVENTS_A_FOLD = 500;

/** The earliest place that the batch corrects, if a session had ended there or since, and where the last one ended. */
async function reachOfCorrections({
  entries,
  range,
  sources,
}: Batch): Promise<{ place: number; lastEnd: number } | undefined> {
  if (!entries.some(({ entry }) => entry.body.replaces)) return undefined;
  const { database, projection } = sources;
  const [ended] = await database.select<{ seq: number }>(
    database
      .createQueryBuilder()
      .select('s.lastSeq', 'seq')
      .from(SessionRow, 's')
      .where('s.projection = :projection AND s.lastSeq <= :after', { projection, after: range.after })
      .orderBy('s.session', 'DESC')
      .limit(1),
  );
  let [place, lastEnd] = [Infinity, ended?.seq ?? 0];
  for (const { seq, body } of entries.map(({ entry }) => entry)) {
    if (sessionEnded.in(body.events).length > 0) lastEnd = seq;
    for (const each of body.replaces ?? []) {
      // An undo can bring back the end of a session.
      if (sessionEnded.in(each.events).length > 0) lastEnd = Math.max(lastEnd, each.place);
      if (each.place <= lastEnd) place = Math.min(place, each.place);
    }
  }
  return place < Infinity ? { place, lastEnd } : undefined;
}

/** A correction changes how every session since its place ended, so their sheets are recorded again. */
export async function reviseSessionEnds(batch: Batch): Promise<void> {
  const reach = await reachOfCorrections(batch);
  if (!reach) return;
  const { place, lastEnd } = reach;
  const history = await batch.sources.historyAt(batch.range.upTo);
  const { definition } = history;
  let state = await history.stateAt(place - 1);
  const waiting: GameEvent[] = [];
  for await (const standing of placesAfter(history, place - 1)) {
    waiting.push(...standing.events);
    const [ended] = sessionEnded.in(standing.events);
    if (ended || waiting.length >= EVENTS_A_FOLD) state = definition.evolve(state, waiting.splice(0));
    if (ended) projectSessionEnd(batch, ended.number, state);
    if (standing.place >= lastEnd) return;
  }
}
