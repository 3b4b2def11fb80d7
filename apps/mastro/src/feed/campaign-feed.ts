import { isDiary, memberNames, prepareChanges, replacedAfter, type Transition, viewEntry } from '#campaign';
import type { CampaignRef } from '#ledger';
import { Refusal } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import type { Member, MemberStore } from '#store-sql';
import { type Caller, isOwner } from '../access/caller.js';
import type { Campaigns } from '../ledger/campaigns.js';
import type { EntriesAppended } from '../ledger/entries-appended.js';
import { logError } from '../log.js';
import type { EntryViews } from '../timeline/entry-views.js';
import { type Subscriber, messagesFor } from './subscriber.js';

export interface FeedSources {
  campaigns: Campaigns;
  views: EntryViews;
  members: MemberStore;
}

const PAGE = 50;

function isStillAuthorised(caller: Caller, members: readonly Member[]): boolean {
  return (
    isOwner(caller) ||
    members.some(
      ({ id, tokenHash, role }) => id === caller.id && tokenHash === caller.tokenHash && role === caller.role,
    )
  );
}

/** The subscribers of one campaign. Each has its own position in the stream, so none has a gap or a repeat. */
export class CampaignFeed {
  readonly subscribers = new Set<Subscriber>();
  private isServing = false;
  private isDue = false;
  /** The transitions that this process has just committed, kept so that they need not be read back. */
  private justCommitted: Transition[] = [];

  constructor(
    private readonly ref: CampaignRef,
    private readonly sources: FeedSources,
  ) {}

  wake(appended?: EntriesAppended): void {
    if (appended && appended.transitions.length <= PAGE)
      this.justCommitted = [...this.justCommitted, ...appended.transitions].slice(-PAGE);
    this.isDue = true;
    if (!this.isServing) void this.serveWhileDue();
  }

  closeAll(): void {
    for (const subscriber of this.subscribers) subscriber.close();
  }

  private async serveWhileDue(): Promise<void> {
    this.isServing = true;
    while (this.isDue) {
      this.isDue = false;
      await this.serve().catch((error: unknown) => {
        // Readers reconnect with their last id, and then get the error in full.
        if (!(error instanceof Refusal)) logError(error, 'A feed was closed.');
        this.closeAll();
      });
    }
    this.isServing = false;
  }

  private async serve(): Promise<void> {
    const campaign = await this.sources.campaigns.current(this.ref.id);
    if (campaign.stream !== this.ref.stream) return this.closeAll();
    // Read after the head, so that nothing written after a revocation is sent to its token.
    const members = await this.sources.members.list(campaign.stream);
    const rendered = new Map<string, string>();
    for (const subscriber of [...this.subscribers]) {
      if (!isStillAuthorised(subscriber.caller, members)) subscriber.close();
      subscriber.noteCharacters(members.find(({ id }) => id === subscriber.caller.id)?.characters);
      const upTo = Math.min(campaign.history.seq, subscriber.seq + PAGE);
      if (!subscriber.isReady || upTo <= subscriber.seq) continue;
      const { audience, language, member } = subscriber.caller.reader;
      const key = `${audience} ${language} ${subscriber.seq} ${this.mayHoldDiary(subscriber.seq, upTo) ? member : ''}`;
      const text = rendered.get(key) ?? (await this.render(campaign, subscriber, upTo, members));
      rendered.set(key, text);
      subscriber.send(text, upTo);
      if (upTo < campaign.history.seq) this.isDue = true;
    }
    this.justCommitted = this.justCommitted.filter(({ entry }) => entry.seq > campaign.history.seq);
  }

  /** Entries without a diary among them read the same to a whole audience, and are rendered once for it. */
  private mayHoldDiary(after: number, upTo: number): boolean {
    const others = this.justCommitted.filter(({ entry }) => entry.seq > after && entry.seq <= upTo && !isDiary(entry));
    return others.length !== upTo - after;
  }

  private async render(
    campaign: OpenCampaign,
    { seq, caller: { reader } }: Subscriber,
    upTo: number,
    members: readonly Member[],
  ): Promise<string> {
    const { definition, state, seq: head } = campaign.history;
    const transitions = this.justCommitted.filter(({ entry }) => entry.seq > seq && entry.seq <= upTo);
    if (upTo === head && transitions.length === upTo - seq) {
      const replaced = replacedAfter(transitions.map(({ entry }) => entry));
      const voidedBy = (voided: number): number | undefined => replaced.get(voided);
      const afterwards = { now: state, voidedBy, memberName: memberNames(members, reader.language) };
      for (const transition of transitions) await prepareChanges(definition, transition, reader);
      return transitions
        .map((transition) => messagesFor(viewEntry(definition, transition, reader, afterwards)))
        .join('');
    }
    const seqs = Array.from({ length: upTo - seq }, (_, index) => seq + index + 1);
    await this.sources.campaigns.projected(campaign.id);
    return (await this.sources.views.of(campaign, seqs, reader)).map(messagesFor).join('');
  }
}
