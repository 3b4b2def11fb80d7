import type { WebhookSend } from '#api';
import { entryRevealed, entryStarred, type EntryView, type Reader, sessionChanged, sessionEnded } from '#campaign';
import type { Entry } from '#ledger';
import type { ReadModels } from '#projections';
import { translate } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import { msg } from '../locales/index.js';
import type { EntryViews } from '../timeline/entry-views.js';
import { isHighlight } from './highlights.js';
import type { News } from './message.js';
import { linesOfEntry, linesOfRecap } from './wording.js';

/** A reveal at the end of a campaign may open years of secrets. */
const MOST_REVEALED = 100;

const AFFECT_RECAPS = [sessionEnded.type, sessionChanged.type, entryRevealed.type];

/** A quick test that spares a webhook of recaps the views of a whole night's entries. */
export function mayBeTold({ body: { events, replaces } }: Entry, send: WebhookSend): boolean {
  return send !== 'recaps' || replaces !== undefined || events.some(({ type }) => AFFECT_RECAPS.includes(type));
}

/** Chooses what a webhook tells of some entries. It reads them only through the reader's views. */
export class Reporter {
  constructor(
    private readonly campaign: OpenCampaign,
    private readonly reader: Reader,
    private readonly views: EntryViews,
    private readonly readModels: ReadModels,
  ) {}

  async newsOf(entries: readonly Entry[], send: WebhookSend): Promise<News[]> {
    const news: News[] = [];
    for (const view of await this.seen(entries.map(({ seq }) => seq)))
      news.push(...(await this.told(view, send)), ...(await this.recaps(view)));
    return news;
  }

  private async told(view: EntryView, send: WebhookSend): Promise<News[]> {
    const [reveal] = entryRevealed.in(view.events);
    if (reveal) return this.reveal(view, reveal.entry, send);
    const corrected = [...view.replaces, ...view.restores];
    if (corrected.length > 0) {
      const isTold = send !== 'recaps' || (await this.seen(corrected)).some((each) => isInEarlierSession(each, view));
      return isTold ? [this.about(view, 'entry.corrected')] : [];
    }
    if (send === 'entries') return [this.about(view, 'entry.added')];
    if (send === 'recaps') return [];
    const [star] = entryStarred.in(view.events);
    if (star?.starred) return (await this.seen([star.entry])).map((each) => this.about(each, 'entry.starred', view));
    return isHighlight(this.campaign.history.definition, view) ? [this.about(view, 'entry.added')] : [];
  }

  /** The reveal, and then what it opens. */
  private async reveal(view: EntryView, only: number | undefined, send: WebhookSend): Promise<News[]> {
    const query = { reveal: view.seq, limit: MOST_REVEALED + 1 };
    const seqs = only ? [only] : await this.readModels.revealedBy(this.campaign.stream, this.reader, query);
    const opened = (await this.seen(seqs.slice(-MOST_REVEALED))).filter(
      (each) => send !== 'recaps' || isInEarlierSession(each, view),
    );
    if (send === 'recaps' && opened.length === 0) return [];
    const own = this.about(view, 'entry.added');
    if (seqs.length > MOST_REVEALED) {
      const words = msg('The latest {count} follow, and the others are in the timeline.', { count: MOST_REVEALED });
      own.lines.push({ text: translate(words, this.reader.language) });
    }
    return [own, ...opened.map((each) => this.about(each, 'entry.revealed', view))];
  }

  /** A recap goes out when its session ends, and again when the GM writes its summary afterwards. */
  private async recaps({ seq, events, replaces, recordedAt }: EntryView): Promise<News[]> {
    const [[ended], [changed]] = [sessionEnded.in(events), sessionChanged.in(events)];
    const number = ended?.number ?? (changed?.summary ? changed.session : undefined);
    if (number === undefined || replaces.length > 0) return [];
    const session = await this.readModels.session(this.campaign, this.reader, number);
    // The end may have been undone since, and then the recap waits for the next one.
    if (!session?.endedAt || session.lastSeq > seq) return [];
    // Without the summary, which it would shorten.
    const recap = await this.readModels.recap(this.campaign, this.reader, [{ ...session, summary: null }]);
    const [lines, data] = [linesOfRecap(recap.markdown, session.summary), { seq, session: number }];
    const details = { recap: { session, parts: recap.parts, changes: recap.changes } };
    return [{ key: `${seq}_recap`, type: 'session.recap', timestamp: recordedAt, lines, data, details }];
  }

  /** `cause` is the reveal or the star that brings up an earlier entry. */
  private about(entry: EntryView, type: News['type'], cause?: EntryView): News {
    const lines = linesOfEntry(entry, this.reader.language, type === 'entry.starred' ? '★ ' : '');
    return {
      key: cause ? `${cause.seq}_${entry.seq}` : String(entry.seq),
      type,
      timestamp: (cause ?? entry).recordedAt,
      lines,
      data: { seq: entry.seq, session: entry.session, ...(cause && { by: cause.seq }) },
      details: { entry },
    };
  }

  private async seen(seqs: readonly number[]): Promise<EntryView[]> {
    const views = await this.views.of(this.campaign, seqs, this.reader);
    return views.filter((view): view is EntryView => !('redacted' in view));
  }
}

/** If so, its recap has gone out already. Otherwise the recap to come will tell it as it stands. */
function isInEarlierSession({ session }: EntryView, later: EntryView): boolean {
  return session !== null && session !== later.session;
}
