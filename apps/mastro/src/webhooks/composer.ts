import { Injectable } from '@nestjs/common';
import type { WebhookSend } from '#api';
import { Reader } from '#campaign';
import { type Locale, translate } from '#ruleset';
import { Projector, ReadModels } from '#projections';
import type { WebhookRow } from '#store-sql';
import { Campaigns } from '../ledger/campaigns.js';
import { msg } from '../locales/index.js';
import { EntryViews } from '../timeline/entry-views.js';
import { type Message, messagesFor } from './message.js';
import { mayBeTold, Reporter } from './reporter.js';
import { endOfRun, followsAtOnce, isImported, LONGEST_BURST } from './runs.js';
import { serviceOf } from './services.js';

/** The messages for the entries after a webhook's cursor, up to `seq`. */
export interface Batch {
  seq: number;
  messages: Message[];
}

const PAGE = 25;

/** Turns entries into a webhook's messages, always in the table's view. */
@Injectable()
export class Composer {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly projector: Projector,
    private readonly views: EntryViews,
    private readonly readModels: ReadModels,
  ) {}

  /** Gives nothing when the cursor is at the head. */
  async next(webhook: WebhookRow, stopping: AbortSignal): Promise<Batch | undefined> {
    const campaign = await this.campaigns.current(webhook.campaign);
    const { history } = campaign;
    if (campaign.stream !== webhook.stream || history.seq <= webhook.seq) return undefined;
    const reader = Reader.table(webhook.language as Locale);
    const page = await history.read(webhook.seq, Math.min(webhook.seq + PAGE, history.seq));
    const first = page[0]!;
    if (isImported(first)) return { seq: await endOfRun(history, first, isImported, stopping), messages: [] };

    if (serviceOf(webhook).markup && history.seq - webhook.seq > LONGEST_BURST) {
      const last = await endOfRun(history, first, followsAtOnce, stopping);
      if (last - webhook.seq > LONGEST_BURST) {
        const words = msg('Entries {first} to {last} were entered at once. Read them in the timeline.', {
          first: first.seq,
          last,
        });
        const lines = [{ text: translate(words, reader.language) }];
        const timestamp = first.body.recordedAt;
        const news = { key: `${first.seq}_burst`, type: 'entry.added', timestamp, lines, data: {} } as const;
        return { seq: last, messages: messagesFor(webhook, [news]) };
      }
    }

    const send = webhook.send as WebhookSend;
    // A secret is told by its reveal and never in its own place, even if it has been revealed by now.
    const open = page.filter((entry) => !entry.body.secret && !isImported(entry) && mayBeTold(entry, send));
    if (open.length > 0) await this.projector.caughtUp(campaign);
    const reporter = new Reporter(campaign, reader, this.views, this.readModels);
    const news = await reporter.newsOf(open, send);
    return { seq: page.at(-1)!.seq, messages: messagesFor(webhook, news) };
  }

  async test(webhook: WebhookRow): Promise<Message> {
    const reader = Reader.table(webhook.language as Locale);
    const name = await this.readModels.name(await this.campaigns.projected(webhook.campaign), reader);
    const text = translate(
      msg('This is a test from Libro Mastro. News of {name} will arrive here.', { name }),
      reader.language,
    );
    const now = new Date();
    const [key, timestamp] = [`test_${now.getTime()}`, now.toISOString()];
    return messagesFor(webhook, [{ key, type: 'webhook.test', timestamp, lines: [{ text }], data: {} }])[0]!;
  }
}
