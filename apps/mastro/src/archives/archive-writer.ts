import { Inject, Injectable } from '@nestjs/common';
import {
  type ArchiveHeader,
  type BackedUpHeader,
  type CampaignHead,
  DamagedEntry,
  type Entry,
  entryLines,
  FORMAT,
  type LedgerStore,
  parseObject,
  rowsOf,
} from '#ledger';
import { noSuchCampaign } from '#scribe';
import { type Member, MemberStore, ReportLinkStore } from '#store-sql';
import { LEDGER_STORE } from '../storage/injection-tokens.js';
import type { Progress } from './progress.js';

/** A file's text, a piece at a time. */
export type TextChunks = AsyncGenerator<string>;

export interface View {
  /** Whether the header says which characters each member plays. */
  withCharacters: boolean;
  isVisible: (entry: Entry) => boolean;
}

export const WHOLE: View = { withCharacters: true, isVisible: () => true };

export const lineOf = (header: object): string => `${JSON.stringify(header)}\n`;

function headerOf(
  format: number,
  { id, head }: CampaignHead,
  members: readonly Member[],
  { withCharacters }: Pick<View, 'withCharacters'>,
): ArchiveHeader {
  return {
    format,
    campaign: id,
    head,
    members: members.map(({ id, name, role, characters, removed }) => ({
      id,
      name,
      role,
      characters: withCharacters ? characters : undefined,
      removed: removed || undefined,
    })),
  };
}

/** Writes archives and backups as they are read, up to the heads that the campaigns had when asked. */
@Injectable()
export class ArchiveWriter {
  constructor(
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly members: MemberStore,
    private readonly reportLinks: ReportLinkStore,
  ) {}

  async find(id: string): Promise<CampaignHead> {
    const campaign = await this.ledger.find(id);
    if (!campaign) throw noSuchCampaign(id);
    return campaign;
  }

  /** A campaign that is deleted while it is being read looks damaged, and is not. */
  async checkStillThere({ id, stream }: CampaignHead): Promise<void> {
    if ((await this.find(id)).stream !== stream) throw noSuchCampaign(id);
  }

  /** That of the last entry, so that a campaign which nobody has played since an upgrade still opens in the older version. */
  async formatOf({ stream, head }: CampaignHead): Promise<number> {
    const [last] = await this.ledger.read(stream, head.seq - 1, head.seq);
    return last && parseObject(last.text)?.format === 1 ? 1 : FORMAT;
  }

  async *archive(campaign: CampaignHead, view: View, progress?: Progress): TextChunks {
    yield* this.entries(await this.header(campaign, view), campaign, view, progress);
  }

  /** The rows as they are, damaged or not: a damaged campaign must be deleted before it can be restored. */
  async *lastCopy(campaign: CampaignHead, progress?: Progress): TextChunks {
    yield await this.header(campaign, WHOLE);
    for await (const rows of rowsOf(this.ledger, campaign)) {
      yield rows.map(({ text }) => `${text}\n`).join('');
      progress?.(`Saving ${campaign.id}`, rows.at(-1)?.seq ?? 0, campaign.head.seq);
    }
  }

  /** The first line of an archive. */
  async header(campaign: CampaignHead, view: Pick<View, 'withCharacters'>): Promise<string> {
    return lineOf(headerOf(await this.formatOf(campaign), campaign, await this.members.list(campaign.stream), view));
  }

  /** One campaign's part of a backup. */
  async *withAccess(campaign: CampaignHead, progress?: Progress): TextChunks {
    yield* this.entries(lineOf(await this.headerWithAccess(campaign)), campaign, WHOLE, progress);
  }

  private async headerWithAccess(campaign: CampaignHead): Promise<BackedUpHeader> {
    const members = await this.members.list(campaign.stream);
    const links = await this.reportLinks.list(campaign.stream);
    return {
      ...headerOf(await this.formatOf(campaign), campaign, members, WHOLE),
      tokens: members.flatMap(({ id, tokenHash }) => (tokenHash ? { member: id, tokenHash } : [])),
      reportLinks: links.map(({ id, name, createdAt, tokenHash }) => ({ id, name, createdAt, tokenHash })),
    };
  }

  /** The header waits for the first page, so that an early failure can still get an HTTP error status. */
  private async *entries(header: string, campaign: CampaignHead, { isVisible }: View, progress?: Progress): TextChunks {
    let done = 0;
    try {
      for await (const lines of entryLines(this.ledger, campaign, isVisible)) {
        yield `${done === 0 ? header : ''}${lines.join('\n')}\n`;
        done += lines.length;
        progress?.(`Writing ${campaign.id}`, done, campaign.head.seq);
      }
    } catch (error) {
      if (error instanceof DamagedEntry) await this.checkStillThere(campaign);
      throw error;
    }
  }
}
