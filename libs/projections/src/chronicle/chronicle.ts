import type { SessionView } from '#api';
import { type CampaignState, proseOf, type Reader } from '#campaign';
import type { OpenCampaign } from '#scribe';
import type { LoreBook, LorePage } from '../models/lore/book.js';
import type { ReadModels } from '../read-models.js';
import { type Moment, Walk } from './moments.js';
import { type Passage, Teller, type Telling } from './passages.js';

export type { Passage };

/** A session, or without one what happened before, between or after them. Read its passages before the next chapter. */
export interface Chapter {
  session?: SessionView;
  passages: AsyncIterable<Passage>;
}

export interface Selection {
  /** Consecutive, oldest first. */
  sessions: readonly SessionView[];
  /** Whether what happened before the first of them is told, and what happened after the last. */
  withPrologue: boolean;
  withEpilogue: boolean;
  withDice: boolean;
}

/** The story of some sessions as it stands, in one reader's view. It is read once, chapter by chapter. */
export class Chronicle {
  private readonly appearances = new Map<LorePage, Set<number>>();

  private constructor(
    private readonly head: number,
    private readonly selection: Selection,
    private readonly walk: Walk,
    private readonly telling: Telling,
    private readonly lore: LoreBook,
  ) {}

  static async open(
    models: ReadModels,
    campaign: OpenCampaign,
    reader: Reader,
    selection: Selection,
  ): Promise<Chronicle> {
    const { history } = campaign;
    const { book } = await models.lore(campaign, reader);
    const telling = {
      definition: history.definition,
      reader,
      withDice: selection.withDice,
      starred: new Set((await models.starred(campaign, reader)).map(({ place }) => place)),
      threads: new Map(book.threads().map((thread) => [thread.id, thread])),
    };
    const start = selection.withPrologue ? 1 : selection.sessions[0]!.firstSeq - 1;
    return new Chronicle(history.seq, selection, await Walk.after(history, reader, start), telling, book);
  }

  *chapters(): Generator<Chapter> {
    const { walk, selection } = this;
    for (const session of selection.sessions) {
      yield { passages: this.told(walk.until(session.firstSeq - 1)) };
      yield {
        session,
        passages: this.told(walk.until(session.lastSeq), walk.late(session.addedLater, session.number)),
      };
    }
    if (selection.withEpilogue) yield { passages: this.told(walk.until(this.head)) };
  }

  /** Everyone and everything that the chapters could mention. */
  get pages(): readonly LorePage[] {
    return this.lore.pages;
  }

  /** Once the chapters are read: the campaign at their end. */
  get state(): CampaignState {
    return this.walk.state;
  }

  /** Once the chapters are read: who and what they mention, and in which sessions. */
  get cast(): { page: LorePage; sessions: number[] }[] {
    const byName = new Intl.Collator(this.telling.reader.language).compare;
    return [...this.appearances]
      .map(([page, sessions]) => ({ page, sessions: [...sessions] }))
      .sort((one, other) => byName(one.page.name, other.page.name));
  }

  private async *told(...parts: AsyncIterable<Moment>[]): AsyncGenerator<Passage> {
    const teller = new Teller(this.telling);
    for (const moments of parts) {
      for await (const moment of moments) {
        this.index(moment);
        yield* teller.tell(moment);
      }
    }
    yield* teller.close();
  }

  private index({ entry, place, session, speech, note = '' }: Moment): void {
    const prose = proseOf(this.telling.definition, entry, speech);
    if (!prose) return;
    for (const page of this.lore.mentionedIn([...prose, note].join('\u001e'), entry.seq, place)) {
      const sessions = this.appearances.get(page) ?? new Set();
      this.appearances.set(page, session === null ? sessions : sessions.add(session));
    }
  }
}
