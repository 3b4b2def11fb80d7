import { memberNames, type Transition, viewEntry } from '#campaign';
import type { CampaignRef } from '#ledger';
import { Refusal } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import type { Member } from '#store-sql';
import { type Caller, isOwner } from '../access/caller.js';
import type { Campaigns } from '../ledger/campaigns.js';
import type { EntriesAppended } from '../ledger/entries-appended.js';
import type { EntryViews } from '../ledger/entry-views.js';
import type { Stores } from '../ledger/stores.js';
import { logError } from '../log.js';
import { type Listener, messagesFor } from './listener.js';

export interface FeedSources {
  campaigns: Campaigns;
  views: EntryViews;
  stores: Stores;
}

const PAGE = 50;

function stillHolds(caller: Caller, members: readonly Member[]): boolean {
  return (
    isOwner(caller) ||
    members.some(
      ({ id, tokenHash, role }) => id === caller.id && tokenHash === caller.tokenHash && role === caller.role,
    )
  );
}

/** The open feeds of one campaign. Each is served from its own place in the ledger, so none has a gap or a repeat. */
export class Audience {
  readonly listeners = new Set<Listener>();
  private isServing = false;
  private isDue = false;
  /** Steps that this process has just written, which save reading them back. */
  private fresh: Transition[] = [];

  constructor(
    private readonly ref: CampaignRef,
    private readonly sources: FeedSources,
  ) {}

  wake(appended?: EntriesAppended): void {
    if (appended && appended.transitions.length <= PAGE)
      this.fresh = [...this.fresh, ...appended.transitions].slice(-PAGE);
    this.isDue = true;
    if (!this.isServing) void this.serveWhileDue();
  }

  closeAll(): void {
    for (const listener of this.listeners) listener.close();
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
    const members = await this.sources.stores.members.list(campaign.stream);
    const rendered = new Map<string, string>();
    for (const listener of [...this.listeners]) {
      if (!stillHolds(listener.caller, members)) listener.close();
      const upTo = Math.min(campaign.history.seq, listener.seq + PAGE);
      if (!listener.isReady || upTo <= listener.seq) continue;
      const { isGm, language } = listener.caller.reader;
      const key = `${isGm} ${language} ${listener.seq}`;
      const text = rendered.get(key) ?? (await this.render(campaign, listener, upTo, members));
      rendered.set(key, text);
      listener.send(text, upTo);
      if (upTo < campaign.history.seq) this.isDue = true;
    }
    this.fresh = this.fresh.filter(({ entry }) => entry.seq > campaign.history.seq);
  }

  private async render(
    campaign: OpenCampaign,
    { seq, caller: { reader } }: Listener,
    upTo: number,
    members: readonly Member[],
  ): Promise<string> {
    const { definition, state, seq: head } = campaign.history;
    const transitions = this.fresh.filter(({ entry }) => entry.seq > seq && entry.seq <= upTo);
    if (upTo === head && transitions.length === upTo - seq) {
      const voidedBy = (voided: number): number | undefined =>
        transitions.find(({ entry }) => entry.body.replaces?.some((each) => each.entry === voided))?.entry.seq;
      const afterwards = { now: state, voidedBy, memberName: memberNames(members, reader.language) };
      return transitions
        .map((transition) => messagesFor(viewEntry(definition, transition, reader, afterwards)))
        .join('');
    }
    const seqs = Array.from({ length: upTo - seq }, (_, index) => seq + index + 1);
    await this.sources.campaigns.projected(campaign.id);
    return (await this.sources.views.of(campaign, seqs, reader)).map(messagesFor).join('');
  }
}
