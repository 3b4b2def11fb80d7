import { type CampaignRef, EMPTY_HEAD, type Head, type Loss, type LossRecord } from '#ledger';
import { type Database, forgetStream } from '#store-sql';
import type { Connection } from './connection.js';
import type { EntryIndex } from './entry-index.js';
import { bodyOf, endsEntry, nameOf, stampOf } from './events.js';
import type { KnownCampaign, KnownCampaigns, RecordedLoss } from './known-campaigns.js';
import type { Registry } from './registry.js';

export interface Sources {
  connection: Connection;
  database: Database;
  registry: Registry;
  index: EntryIndex;
  known: KnownCampaigns;
  tipOf: (stream: string) => Promise<Head>;
}

/** Entry 1 is far shorter than this. */
const FOUNDING_EVENTS = 50;

const isMissing = ({ keptUpTo }: RecordedLoss): boolean => keptUpTo === 0;

/**
 * Compares KurrentDB with what the SQL database remembers. Whatever SQL has was in KurrentDB first, so SQL is always
 * read first: then a rival server's write can only make KurrentDB look newer, which is no loss.
 */
export class LossFinder implements LossRecord {
  onSuspicion?: () => void;

  constructor(private readonly sources: Sources) {}

  async check(): Promise<void> {
    const { registry, known } = this.sources;
    const streams = new Set((await known.all()).map(({ stream }) => stream));
    await registry.refresh();
    // A server of this database adds its row before it claims, so these rows are added only for another's campaigns.
    for (const [id, stream] of [...registry.campaigns])
      if (!streams.has(stream) && (await this.sources.tipOf(stream)).seq > 0)
        await known.add({ id, stream }, 'foreign');

    const [campaigns, recorded] = [await known.all(), await known.recorded()];
    await registry.refresh();
    const ids = new Map([...registry.campaigns].map(([id, stream]) => [stream, id]));
    const lossesOf = ({ stream }: CampaignRef): RecordedLoss[] => recorded.filter((loss) => loss.stream === stream);
    const absent: KnownCampaign[] = [];
    for (const campaign of campaigns) {
      const id = ids.get(campaign.stream);
      const tip = id === undefined ? EMPTY_HEAD : await this.sources.tipOf(campaign.stream);
      if (tip.seq > 0) await this.checkPresent({ ...campaign, id: id! }, tip, lossesOf(campaign));
      else absent.push(campaign);
    }
    if (absent.length === 0) return;
    const present = (await known.all()).filter(
      ({ stream, state }) => state === 'own' && ids.has(stream) && !absent.some((each) => each.stream === stream),
    );
    for (const campaign of absent) await this.checkAbsent(campaign, present, lossesOf(campaign).some(isMissing));
  }

  list(): Promise<Loss[]> {
    return this.sources.known.losses();
  }

  async accept(id: string): Promise<void> {
    const { known } = this.sources;
    const recorded = await known.recorded();
    for (const campaign of (await known.all()).filter((each) => each.id === id)) {
      const losses = recorded.filter(({ stream }) => stream === campaign.stream);
      if (losses.some(isMissing)) await this.forget(campaign.stream);
      else for (const loss of losses) await known.settle(loss);
      if (campaign.state === 'foreign') await known.own(campaign);
    }
  }

  async rename(nameOf: (stream: string) => Promise<string | undefined>): Promise<void> {
    for (const { stream, name } of await this.sources.known.all()) {
      const latest = await nameOf(stream);
      if (latest !== undefined && latest !== name) await this.sources.known.rename(stream, latest);
    }
  }

  /** Remembers a campaign that has been claimed through this database. */
  async claimed(campaign: CampaignRef): Promise<void> {
    await this.sources.known.own(campaign);
    await this.readFounding(campaign);
  }

  private async checkPresent(campaign: KnownCampaign, tip: Head, losses: readonly RecordedLoss[]): Promise<void> {
    const { index, known } = this.sources;
    const { stream } = campaign;
    if (campaign.state === 'claiming') await known.own(campaign);
    if (campaign.origin === null || campaign.name === null) await this.readFounding(campaign);
    for (const loss of losses)
      if (isMissing(loss) || (loss.seq <= tip.seq && (await index.holds(stream, loss)))) await known.settle(loss);
    if ((await index.checkpoint(stream)).hash !== tip.hash) await index.verify(stream);
    if (campaign.seq < tip.seq) return known.reached(stream, tip);
    // If the index knew of this loss too, it has recorded it and moved the row's head back.
    if (campaign.seq > tip.seq && (await known.get(stream))?.hash === campaign.hash)
      await known.lost(stream, campaign, tip);
  }

  private async checkAbsent(campaign: KnownCampaign, present: KnownCampaign[], isRecorded: boolean): Promise<void> {
    const { connection, index, known, registry } = this.sources;
    const { stream, id, origin, state } = campaign;
    const isRestored = present.some((each) => (origin === null ? each.id === id : each.origin === origin));
    // A restore tombstones the lost stream as it begins, so a later tombstone does not mean a deletion.
    if (isRecorded) return isRestored ? this.forget(stream) : undefined;
    const unclaimed = registry.unclaimed.get(stream);
    // A deletion tombstones the stream before it frees the id.
    if (unclaimed?.isRemoved || registry.erasedStreams.has(stream) || (await connection.isErased(nameOf(stream))))
      return known.forget(stream);
    if (state === 'claiming' && unclaimed) return;
    if (isRestored) return this.forget(stream);
    const indexed = await index.checkpoint(stream);
    if (state === 'claiming' && indexed.seq === 0) return known.forget(stream);
    await known.lost(stream, indexed, EMPTY_HEAD);
  }

  /** Straight from the stream, since the index would first catch up with all of it. */
  private async readFounding({ id, stream }: CampaignRef): Promise<void> {
    for await (const page of this.sources.connection.pages(nameOf(stream), -1, FOUNDING_EVENTS)) {
      const first = page.find(endsEntry);
      if (!first) return;
      const { name } = (bodyOf(first).command?.data ?? {}) as { name?: unknown };
      await this.sources.known.founded(stream, stampOf(first).hash!, typeof name === 'string' ? name : id);
    }
  }

  private async forget(stream: string): Promise<void> {
    await forgetStream(this.sources.database, stream);
    await this.sources.index.forget(stream);
    await this.sources.known.forget(stream);
  }
}
