import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { Restored } from '#api';
import {
  type Archive,
  type BackedUpHeader,
  type CampaignHead,
  DamagedEntry,
  EMPTY_HEAD,
  giveWay,
  IdTaken,
  type LedgerStore,
} from '#ledger';
import { Projector } from '#projections';
import { listed, Refusal } from '#ruleset';
import { appendSurely } from '#scribe';
import { type Database, forgetStream, MemberStore, ReportLinkStore } from '#store-sql';
import { msg } from '../locales/index.js';
import { logError } from '../log.js';
import { DATABASE, LEDGER_STORE } from '../storage/injection-tokens.js';
import type { Progress } from './progress.js';

type Access = Partial<Pick<BackedUpHeader, 'tokens' | 'reportLinks'>>;

const MAX_APPEND_SIZE = 250;

/** `absent` are the campaigns of the same file that could be restored one by one. */
function alreadyHere(ids: readonly string[], absent: readonly string[] = []): Refusal {
  const [here, others] = [listed(ids), listed(absent)];
  if (absent.length > 0) {
    return new Refusal(
      'conflict',
      'id-taken',
      msg(
        'A campaign is never overwritten, and part of this backup is already here: {here}. What is not here can be restored by itself, one campaign at a time: {others}. For example: mastro restore FILE --campaign {absent}',
        { here, others, absent: absent[0] },
      ),
    );
  }
  return new Refusal(
    'conflict',
    'id-taken',
    msg(
      'A campaign is never overwritten, and this is already here: {here}. To go back to the file’s copy of a campaign, delete that one first; or use another data folder.',
      { here },
    ),
  );
}

/** Imports audited archives, all or none: each is written to an unnamed stream, and one transaction gives them their ids. */
@Injectable()
export class ArchiveImporter {
  constructor(
    @Inject(DATABASE) private readonly database: Database,
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly members: MemberStore,
    private readonly reportLinks: ReportLinkStore,
    private readonly projector: Projector,
  ) {}

  async importAll(archives: readonly Archive[], progress?: Progress): Promise<Restored[]> {
    // A deletion that was killed may have left reports under the same id.
    const here = new Set((await this.projector.catchUpJob.dropOrphans()).map(({ id }) => id));
    const campaigns = archives.map(({ header: { campaign, head } }) => ({ id: campaign, head, stream: randomUUID() }));
    const ids = campaigns.map(({ id }) => id);
    const [taken, absent] = [ids.filter((id) => here.has(id)), ids.filter((id) => !here.has(id))];
    if (taken.length > 0) throw alreadyHere(taken, absent);
    try {
      for (const [index, archive] of archives.entries()) await this.fill(campaigns[index]!, archive, progress);
      for (const [index, { header }] of archives.entries()) await this.addMembers(campaigns[index]!, header);
    } catch (error) {
      await this.discard(campaigns);
      throw error;
    }
    await this.ledger.claim(campaigns).catch(async (error: unknown) => {
      // After any other failure the claim may have been made. If it was not, the store sweeps the streams up.
      if (!(error instanceof IdTaken)) throw error;
      await this.discard(campaigns);
      throw alreadyHere([error.id]);
    });
    for (const campaign of campaigns) await this.project(campaign, progress);
    return campaigns.map(({ id, head }) => ({ id, head }));
  }

  /** The file is read a second time here, so the chain is followed again to the head that was audited. */
  private async fill({ id, stream, head }: CampaignHead, archive: Archive, progress?: Progress): Promise<void> {
    let last = EMPTY_HEAD;
    while (last.seq < head.seq) {
      const expected = last;
      const page = await archive.stored(last.seq, archive.pageEnd(last.seq, MAX_APPEND_SIZE));
      for (const { entry } of page) {
        if (entry.prevHash !== last.hash) throw new DamagedEntry(entry.seq);
        last = { seq: entry.seq, hash: entry.hash };
      }
      await appendSurely(this.ledger, stream, expected, page);
      progress?.(`Storing ${id}`, last.seq, head.seq);
      await giveWay();
    }
    if (last.hash !== head.hash) throw new DamagedEntry(head.seq);
  }

  private async addMembers({ stream }: CampaignHead, header: Archive['header'] & Access): Promise<void> {
    const { members, tokens = [], reportLinks = [] } = header;
    for (const { tokenHash } of [...tokens, ...reportLinks]) await this.free(tokenHash, stream);
    const hashes = new Map(tokens.map(({ member, tokenHash }) => [member, tokenHash]));
    await this.members.add(
      members.map(({ id, name = null, role, characters = [], removed = false }) => ({
        stream,
        id,
        name,
        role,
        characters,
        removed,
        tokenHash: hashes.get(id) ?? null,
      })),
    );
    await this.reportLinks.add(reportLinks.map((link) => ({ ...link, stream })));
  }

  /** A restore or a deletion that was killed may have left the same tokens behind, on a stream that has no campaign id. */
  private async free(tokenHash: string, own: string): Promise<void> {
    const holder =
      (await this.members.findByTokenHash(tokenHash)) ?? (await this.reportLinks.findByTokenHash(tokenHash));
    if (!holder || holder.stream === own) return;
    const campaign = (await this.ledger.list()).find(({ stream }) => stream === holder.stream);
    if (campaign) throw alreadyHere([campaign.id]);
    await this.discard([{ id: '', stream: holder.stream }]);
  }

  /** A failure is only logged: an unnamed stream is invisible, and the store deletes it later. */
  private async discard(campaigns: readonly { id: string; stream: string }[]): Promise<void> {
    for (const campaign of campaigns) {
      await this.ledger
        .remove(campaign)
        .then(() => forgetStream(this.database, campaign.stream))
        .catch((error: unknown) => logError(error, 'An unfinished import could not be thrown away.'));
    }
  }

  /** Fills the read models now, since dashboards query them directly. The import stands even if this fails. */
  private async project(campaign: CampaignHead, progress?: Progress): Promise<void> {
    await this.projector
      .rebuild(campaign, (seq) => progress?.(`Making the sheets of ${campaign.id}`, seq, campaign.head.seq))
      .catch((error: unknown) => logError(error, 'A projection stopped. The next read takes it up again.'));
  }
}
