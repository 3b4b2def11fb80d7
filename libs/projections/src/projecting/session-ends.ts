import { type GameDefinition, type CampaignState, figuresOf, type History, placesAfter, sessionEnded } from '#campaign';
import { sha256 } from '#ledger';
import type { Character, GameEvent } from '#ruleset';
import { FigureRow, SheetRow } from '../schema/report-entities.js';
import type { Batch } from './batch.js';
import type { Ink } from './ink.js';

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
export function projectSessionEnd(
  batch: Batch,
  definition: GameDefinition,
  session: number,
  state: CampaignState,
): void {
  const sheets = Object.values(state.characters).map((character) => {
    const { id, name, kind } = character;
    return { session, character: id, name, kind, ...numbersOf(definition, state, character) };
  });
  batch.edit(async (ink) => {
    await ink.remove(SheetRow, 'session = ?', session);
    await ink.insert(SheetRow, sheets);
    for (let from = 0; from < sheets.length; from += DIGESTS_A_QUERY)
      await addFigures(ink, sheets.slice(from, from + DIGESTS_A_QUERY));
  });
}

async function addFigures(ink: Ink, sheets: readonly Numbers[]): Promise<void> {
  const missing = new Map(sheets.map(({ digest, figures }) => [digest, figures]));
  const kept = await ink.run<{ digest: string }>(
    `SELECT digest FROM projected_figures WHERE projection = ? AND n = 0 AND digest IN (${sheets.map(() => '?').join()})`,
    ...sheets.map(({ digest }) => digest),
  );
  for (const { digest } of kept) missing.delete(digest);
  const rows = [...missing].flatMap(([digest, figures]) => figures.map((figure, n) => ({ digest, n, ...figure })));
  await ink.insert(FigureRow, rows);
}

const EVENTS_A_FOLD = 500;

/** A correction at `place` changes how every session since then ended, up to the one that ended at `lastEnd`. */
export async function reviseSessionEnds(batch: Batch, history: History, place: number, lastEnd: number): Promise<void> {
  const { definition } = history;
  let state = await history.stateAt(place - 1);
  const waiting: GameEvent[] = [];
  for await (const standing of placesAfter(history, place - 1)) {
    waiting.push(...standing.events);
    const [ended] = sessionEnded.in(standing.events);
    if (ended || waiting.length >= EVENTS_A_FOLD) state = definition.evolve(state, waiting.splice(0));
    if (ended) projectSessionEnd(batch, definition, ended.number, state);
    if (standing.place >= lastEnd) return;
  }
}
