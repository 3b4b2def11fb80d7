import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { type BackupHeader, type CampaignHead, FORMAT, soundHeadOf } from '#ledger';
import { Stores } from '../ledger/stores.js';
import { ArchiveText, lineOf, type Text } from './archive-text.js';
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
  text: Text;
}

/** A backup of every sound campaign, or of the sound ones among `only`. */
export class MakeBackup extends Query<Backup> {
  constructor(
    readonly progress?: Progress,
    readonly only?: readonly string[],
  ) {
    super();
  }
}

@QueryHandler(MakeBackup)
export class MakeBackupHandler implements IQueryHandler<MakeBackup> {
  constructor(
    private readonly stores: Stores,
    private readonly archives: ArchiveText,
  ) {}

  /** The first line says how many campaigns follow, so each is checked before anything is written. */
  async execute({ progress, only }: MakeBackup): Promise<Backup> {
    const { ledger } = this.stores;
    const saved: CampaignHead[] = [];
    const leftOut: LeftOut[] = [];
    for (const campaign of await ledger.list()) {
      const { id, stream, head } = campaign;
      if (only && !only.includes(id)) continue;
      const sound = await soundHeadOf(ledger, campaign, (seq) => progress?.(`Checking ${id}`, seq, head.seq));
      if (sound.seq === head.seq && sound.hash === head.hash) saved.push(campaign);
      // A campaign that was deleted during the check is not damaged.
      else if ((await ledger.find(id))?.stream === stream) leftOut.push({ id, seq: Math.min(sound.seq + 1, head.seq) });
    }
    return { saved, leftOut, text: this.textOf(saved, progress) };
  }

  private async *textOf(campaigns: readonly CampaignHead[], progress?: Progress): Text {
    const madeAt = new Date().toISOString();
    yield lineOf({ format: FORMAT, backup: true, madeAt, campaigns: campaigns.length } satisfies BackupHeader);
    for (const campaign of campaigns) yield* this.archives.withAccess(campaign, progress);
  }
}
