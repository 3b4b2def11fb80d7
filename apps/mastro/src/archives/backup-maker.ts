import { Inject, Injectable } from '@nestjs/common';
import { type BackupHeader, type CampaignHead, type LedgerStore, type Loss, soundHeadOf } from '#ledger';
import { LEDGER_STORE } from '../storage/injection-tokens.js';
import { ArchiveWriter, lineOf, type TextChunks } from './archive-writer.js';
import type { Progress } from './progress.js';

/** A campaign that a backup does not hold, because it could not be restored. */
export interface LeftOut {
  id: string;
  /** The first entry that is damaged or missing. */
  seq: number;
}

export interface Backup {
  /** The campaigns that `text` holds, each up to this head. */
  saved: CampaignHead[];
  leftOut: LeftOut[];
  /** What the ledger itself has lost, so that an earlier backup may hold more than this one. */
  lost: Loss[];
  text: TextChunks;
}

/** Makes a backup of every sound campaign, or of the sound ones among `only`. */
@Injectable()
export class BackupMaker {
  constructor(
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly archives: ArchiveWriter,
  ) {}

  /** The first line says how many campaigns follow, so each is checked before anything is written. */
  async make(progress?: Progress, only?: readonly string[]): Promise<Backup> {
    const saved: CampaignHead[] = [];
    const leftOut: LeftOut[] = [];
    for (const campaign of await this.ledger.list()) {
      const { id, stream, head } = campaign;
      if (only && !only.includes(id)) continue;
      const sound = await soundHeadOf(this.ledger, campaign, (seq) => progress?.(`Checking ${id}`, seq, head.seq));
      if (sound.seq === head.seq && sound.hash === head.hash) saved.push(campaign);
      // A campaign that was deleted during the check is not damaged.
      else if ((await this.ledger.find(id))?.stream === stream)
        leftOut.push({ id, seq: Math.min(sound.seq + 1, head.seq) });
    }
    return { saved, leftOut, lost: only ? [] : await this.lost(), text: this.textOf(saved, progress) };
  }

  /** A disk that takes no write fails the check, and must not fail the backup. */
  private async lost(): Promise<Loss[]> {
    const { losses } = this.ledger;
    await losses?.check().catch(() => undefined);
    return ((await losses?.list()) ?? []).filter(({ kind }) => kind !== 'foreign');
  }

  private async *textOf(campaigns: readonly CampaignHead[], progress?: Progress): TextChunks {
    const madeAt = new Date().toISOString();
    let format = 1;
    for (const campaign of campaigns) format = Math.max(format, await this.archives.formatOf(campaign));
    yield lineOf({ format, backup: true, madeAt, campaigns: campaigns.length } satisfies BackupHeader);
    for (const campaign of campaigns) yield* this.archives.withAccess(campaign, progress);
  }
}
