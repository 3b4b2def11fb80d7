import { Injectable } from '@nestjs/common';
import {
  type ArchiveHeader,
  type BackedUpHeader,
  type CampaignHead,
  DamagedEntry,
  type Entry,
  entryLines,
  FORMAT,
  rowsOf,
} from '#ledger';
import { noSuchCampaign } from '#scribe';
import type { Member } from '#store-sql';
import { Stores } from '../ledger/stores.js';
import type { Progress } from './progress.js';

/** A file's text, a piece at a time. */
export type Text = AsyncGenerator<string>;

export interface View {
  isGm: boolean;
  isVisible: (entry: Entry) => boolean;
}

export const WHOLE: View = { isGm: true, isVisible: () => true };

export const lineOf = (header: object): string => `${JSON.stringify(header)}\n`;

function headerOf({ id, head }: CampaignHead, members: readonly Member[], { isGm }: View): ArchiveHeader {
  return {
    format: FORMAT,
    campaign: id,
    head,
    members: members.map(({ id, name, role, characters, removed }) => ({
      id,
      name,
      role,
      characters: isGm ? characters : undefined,
      removed: removed || undefined,
    })),
  };
}

/** Writes archives and backups as they are read, up to the heads that the campaigns had when asked. */
@Injectable()
export class ArchiveText {
  constructor(private readonly stores: Stores) {}

  async find(id: string): Promise<CampaignHead> {
    const campaign = await this.stores.ledger.find(id);
    if (!campaign) throw noSuchCampaign(id);
    return campaign;
  }

  /** A campaign that is deleted while it is being read looks damaged, and is not. */
  async checkStillThere({ id, stream }: CampaignHead): Promise<void> {
    if ((await this.find(id)).stream !== stream) throw noSuchCampaign(id);
  }

  async *archive(campaign: CampaignHead, view: View, progress?: Progress): Text {
    const header = headerOf(campaign, await this.stores.members.list(campaign.stream), view);
    yield* this.entries(lineOf(header), campaign, view, progress);
  }

  /** The rows as they are, damaged or not: a damaged campaign must be deleted before it can be restored. */
  async *lastCopy(campaign: CampaignHead, progress?: Progress): Text {
    yield lineOf(headerOf(campaign, await this.stores.members.list(campaign.stream), WHOLE));
    for await (const rows of rowsOf(this.stores.ledger, campaign)) {
      yield rows.map(({ text }) => `${text}\n`).join('');
      progress?.(`Saving ${campaign.id}`, rows.at(-1)?.seq ?? 0, campaign.head.seq);
    }
  }

  /** One campaign's part of a backup. */
  async *withAccess(campaign: CampaignHead, progress?: Progress): Text {
    yield* this.entries(lineOf(await this.headerWithAccess(campaign)), campaign, WHOLE, progress);
  }

  private async headerWithAccess(campaign: CampaignHead): Promise<BackedUpHeader> {
    const members = await this.stores.members.list(campaign.stream);
    const links = await this.stores.reportLinks.list(campaign.stream);
    return {
      ...headerOf(campaign, members, WHOLE),
      tokens: members.flatMap(({ id, tokenHash }) => (tokenHash ? { member: id, tokenHash } : [])),
      reportLinks: links.map(({ id, name, createdAt, tokenHash }) => ({ id, name, createdAt, tokenHash })),
    };
  }

  /** The header waits for the first page, so that an early failure can still be answered as one. */
  private async *entries(header: string, campaign: CampaignHead, { isVisible }: View, progress?: Progress): Text {
    let done = 0;
    try {
      for await (const lines of entryLines(this.stores.ledger, campaign, isVisible)) {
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
