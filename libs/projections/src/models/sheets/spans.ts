import { In } from 'typeorm';
import { type CampaignState, changedCharacters, figuresOf, type GameDefinition } from '#campaign';
import { giveWay, inPages, sha256 } from '#ledger';
import { type Character, characterOn, isSame } from '#ruleset';
import type { Batch, Edit } from '../../projecting/batch.js';
import type { ProjectionWriter } from '../../projecting/writer.js';
import type { NewRow } from '../../schema/rows.js';
import { FigureRow, SheetRow, STILL } from './rows.js';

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

type Span = NewRow<SheetRow>;

/** About ten milliseconds of making sheets, or of storing them or their figures. */
const SHEETS_AT_ONCE = 100;

const SESSIONS_AT_ONCE = 25;
const SPANS = 'SELECT session, character, name, kind, digest, until FROM projected_sheets WHERE projection = ?';
const REMOVE = 'DELETE FROM projected_sheets WHERE projection = ? AND session = ? AND character = ?';
const LAST_SESSION = `SELECT max(until) AS last FROM projected_sheets WHERE projection = ? AND until < ${STILL}`;

const keyOf = ({ session, character }: Span): string => `${session} ${character}`;
const isAlike = (a: Span, b: Span): boolean => a.digest === b.digest && a.name === b.name && a.kind === b.kind;

function inSteps<T>(items: readonly T[], write: (writer: ProjectionWriter, some: T[]) => Promise<void>): Edit[] {
  return Array.from(
    { length: Math.ceil(items.length / SHEETS_AT_ONCE) },
    (_, step) => (writer) => write(writer, items.slice(step * SHEETS_AT_ONCE, (step + 1) * SHEETS_AT_ONCE)),
  );
}

async function remove(writer: ProjectionWriter, spans: readonly Span[]): Promise<void> {
  for (const { session, character } of spans) await writer.run(REMOVE, session, character);
}

/** The sheets from some session on, worked out afresh. Only the rows that then differ from the stored ones are written. */
export class Spans {
  private readonly spans: Span[];
  private readonly open: Map<string, Span>;
  private readonly storedDigests: Set<string>;
  private readonly newFigures = new Map<string, Numbers['figures']>();
  private previous?: CampaignState;

  private constructor(
    private readonly batch: Batch,
    private readonly stored: readonly Span[],
    from: number,
  ) {
    this.spans = stored.filter(({ session }) => session < from).map((span) => ({ ...span, until: STILL }));
    this.open = new Map(this.spans.map((span) => [span.character, span]));
    this.storedDigests = new Set(stored.map(({ digest }) => digest));
  }

  static async from(batch: Batch, session: number): Promise<Spans> {
    const { database, projection } = batch.sources;
    const stored: Span[] = [];
    const read = (range: string, ...bounds: number[]): Promise<Span[]> =>
      database.query<Span>(`${SPANS} AND ${range}`, [projection, ...bounds]);
    const [{ last }] = (await database.query(LAST_SESSION, [projection])) as [{ last: number | null }];
    for (let from = session; from <= (last ?? 0); from += SESSIONS_AT_ONCE) {
      stored.push(...(await read('until >= ? AND until < ?', from, from + SESSIONS_AT_ONCE)));
      await giveWay();
    }
    return new Spans(batch, stored.concat(await read('until = ?', STILL)), session);
  }

  /** Sessions are given in order. */
  async add(session: number, state: CampaignState): Promise<void> {
    const { previous, open } = this;
    const ids =
      previous && isSame(previous.settings, state.settings)
        ? changedCharacters(previous, state)
        : new Set([...Object.keys(state.characters), ...open.keys()]);
    let done = 0;
    for (const id of ids) {
      if (++done % SHEETS_AT_ONCE === 0) await giveWay();
      const character = characterOn(state, id);
      const [was, is] = [open.get(id), character && this.spanOf(session, state, character)];
      if (was && is && isAlike(was, is)) continue;
      if (was) was.until = session;
      if (is) this.spans.push(is);
      if (is) open.set(id, is);
      else open.delete(id);
    }
    this.previous = state;
  }

  async write(): Promise<void> {
    const outdated = new Map<string, Span>();
    for await (const page of inPages(this.stored)) for (const span of page) outdated.set(keyOf(span), span);
    const fresh: Span[] = [];
    for await (const page of inPages(this.spans)) {
      for (const span of page) {
        const stored = outdated.get(keyOf(span));
        if (stored && isAlike(stored, span) && stored.until === span.until) outdated.delete(keyOf(span));
        else fresh.push(span);
      }
    }
    // A row goes in the same step as the one that takes its place, so that no character is ever without one.
    const replaced = new Set(fresh.filter((span) => outdated.delete(keyOf(span))));
    await this.batch.editInSteps([
      ...inSteps([...this.newFigures.keys()], (writer, digests) => this.addFigures(writer, digests)),
      ...inSteps([...outdated.values()], remove),
      ...inSteps(fresh, async (writer, spans) => {
        await remove(
          writer,
          spans.filter((span) => replaced.has(span)),
        );
        await writer.insert(SheetRow, spans);
      }),
    ]);
  }

  private spanOf(session: number, state: CampaignState, character: Character): Span {
    const { digest, figures } = numbersOf(this.batch.sources.definition, state, character);
    if (!this.storedDigests.has(digest)) this.newFigures.set(digest, figures);
    return { session, character: character.id, name: character.name, kind: character.kind, digest, until: STILL };
  }

  private async addFigures(writer: ProjectionWriter, digests: string[]): Promise<void> {
    const kept = new Set((await writer.find(FigureRow, { n: 0, digest: In(digests) })).map(({ digest }) => digest));
    const rows = digests
      .filter((digest) => !kept.has(digest))
      .flatMap((digest) => this.newFigures.get(digest)!.map((figure, n) => ({ digest, n, ...figure })));
    await writer.insert(FigureRow, rows);
  }
}
