import { LRUCache } from 'lru-cache';
import { History, type GameRegistry, type SnapshotSource } from '#campaign';
import { type CampaignHead, type LedgerStore, linkOf, sourceOf, weigh } from '#ledger';
import { excerpt, Refusal } from '#ruleset';
import type { OpenCampaign } from './draft.js';
import { HEAP_BYTES } from './heap.js';
import { msg } from './locales/index.js';

const HOT = { campaigns: 500, bytes: Math.floor(HEAP_BYTES / 8) };
/** For the latest entries of one campaign. */
const RECENT_BYTES = 2 ** 20;
/** Weighing a large state takes milliseconds, so it is done again only after this many entries. */
const WEIGH_EVERY = 256;
/** Further behind than this, a campaign is opened afresh from a snapshot. */
const CATCH_UP = 200;

export function noSuchCampaign(id: string): Refusal {
  return new Refusal('missing', 'no-such-campaign', msg('There is no campaign {id}.', { id: excerpt(id) }));
}

interface Hot {
  campaign: OpenCampaign;
  weighed: { seq: number; bytes: number };
}

/** The campaigns that are being played, kept in memory and checked against the store's head. */
export class OpenCampaigns {
  private readonly hot = new LRUCache<string, Hot>({ max: HOT.campaigns, maxSize: HOT.bytes });

  constructor(
    private readonly store: LedgerStore,
    private readonly games: GameRegistry,
    private readonly snapshotsOf: (stream: string) => SnapshotSource,
  ) {}

  /** As last seen here, which another process may have overtaken. */
  cached(id: string): OpenCampaign | undefined {
    return this.hot.get(id)?.campaign;
  }

  async current(id: string): Promise<OpenCampaign> {
    const found = await this.store.find(id);
    if (found) return this.at(found);
    this.hot.delete(id);
    throw noSuchCampaign(id);
  }

  async at({ id, stream, head }: CampaignHead): Promise<OpenCampaign> {
    const cached = this.cached(id);
    const known = cached?.stream === stream ? cached : undefined;
    if (known?.last?.hash === head.hash) return known;
    const campaign = (known && (await this.caughtUp(known, head.seq))) ?? (await this.opened(id, stream, head.seq));
    // A command may have moved the campaign on while it was being read.
    if (this.hot.peek(id)?.campaign === cached) this.keep(campaign);
    return campaign;
  }

  /** All its entries must be in the store, and its history not yet shared. */
  keep(campaign: OpenCampaign): void {
    const { id, stream, history } = campaign;
    const { seq, state } = history;
    const before = this.hot.peek(id);
    const weighed =
      before?.campaign.stream === stream && seq - before.weighed.seq < WEIGH_EVERY
        ? before.weighed
        : { seq, bytes: weigh(state) };
    const bytes = weighed.bytes + history.lighten(RECENT_BYTES);
    // However large, a campaign that is being played must be kept, or each command would fold it again.
    this.hot.set(id, { campaign, weighed }, { size: Math.min(bytes, Math.floor(HOT.bytes / 2)) });
  }

  /** The next use folds it afresh. */
  evict(id: string): void {
    this.hot.delete(id);
  }

  private async caughtUp(known: OpenCampaign, seq: number): Promise<OpenCampaign | undefined> {
    const history = known.history.fork();
    if (seq <= history.seq || seq - history.seq > CATCH_UP) return undefined;
    const entries = await history.read(history.seq, seq);
    if (entries[0]?.prevHash !== known.last?.hash) return undefined;
    for (const entry of entries) await history.advance(entry);
    return { ...known, history, last: linkOf(entries.at(-1)!) };
  }

  private async opened(id: string, stream: string, seq: number): Promise<OpenCampaign> {
    const history = await History.open(this.games, sourceOf(this.store, stream), this.snapshotsOf(stream), seq);
    return { id, stream, history, last: linkOf((await history.entry(seq))!) };
  }
}
