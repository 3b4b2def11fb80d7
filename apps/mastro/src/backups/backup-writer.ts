import { Inject, Injectable } from '@nestjs/common';
import type { BackupReason } from '#api';
import type { CampaignHead, LedgerStore } from '#ledger';
import { listed, Refusal, type Words } from '#ruleset';
import { BackupMaker } from '../archives/backup-maker.js';
import { Config } from '../config.js';
import { msg } from '../locales/index.js';
import { log } from '../log.js';
import { LEDGER_STORE } from '../storage/injection-tokens.js';
import { WordedUnavailable } from '../storage/worded-unavailable.js';
import { type BackupFile, nameFor } from './backup-file.js';
import { BackupFolder } from './backup-folder.js';

/** A backup must not fill a disk that play needs. An entry takes about half of this. */
const ROOM_FOR_AN_ENTRY = 2048;

const FULL = msg('the disk is too full');
const FORBIDDEN = msg('this user may not use that folder');
const IN_THE_WAY = msg('a file is in its way');
const CAUSES: Record<string, Words> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EROFS: msg('the disk is read-only'),
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EEXIST: IN_THE_WAY,
  ENOTDIR: IN_THE_WAY,
};

export const entriesOf = (campaigns: readonly CampaignHead[]): number =>
  campaigns.reduce((sum, { head }) => sum + head.seq, 0);

/** Writes backups into their folder. It needs no bus, since it also runs before the application is put together. */
@Injectable()
export class BackupWriter {
  /** Undefined when backups are turned off. */
  readonly folder?: BackupFolder;

  constructor(
    { backupFolder, dataFolder }: Config,
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly maker: BackupMaker,
  ) {
    this.folder = backupFolder === undefined ? undefined : new BackupFolder(backupFolder, dataFolder);
  }

  async list(): Promise<BackupFile[]> {
    return (await this.inFolder((folder) => folder.list())) ?? [];
  }

  /** Gives nothing if there is no campaign. */
  async saveAll(reason: BackupReason, signal?: AbortSignal): Promise<BackupFile | undefined> {
    const all = await this.ledger.list();
    if (all.length === 0) return undefined;
    const { backup, damaged } = await this.save(all, reason, { isSingle: false, signal });
    if (backup || damaged.length === 0) return backup;
    throw new Refusal(
      'refused',
      'damaged-entry',
      msg('No backup was made, since every campaign is damaged: {damaged}. The earlier backups are kept.', {
        damaged: listed(damaged),
      }),
    );
  }

  /** Gives nothing if the campaign is damaged. */
  async saveOne(campaign: CampaignHead): Promise<BackupFile | undefined> {
    return (await this.save([campaign], 'session', { isSingle: true })).backup;
  }

  private async save(
    campaigns: readonly CampaignHead[],
    reason: BackupReason,
    { isSingle, signal }: { isSingle: boolean; signal?: AbortSignal },
  ): Promise<{ backup?: BackupFile; damaged: string[] }> {
    let damaged: string[] = [];
    const backup = await this.inFolder(async (folder) => {
      if ((await folder.prepare()) < ROOM_FOR_AN_ENTRY * entriesOf(campaigns)) throw unusable(folder, 'ENOSPC');
      const madeAt = new Date();
      const { saved, leftOut, lost, text } = await this.maker.make(
        () => signal?.throwIfAborted(),
        isSingle ? campaigns.map(({ id }) => id) : undefined,
      );
      damaged = leftOut.map(({ id }) => id);
      if (damaged.length > 0) log.warn({ campaigns: damaged }, 'A backup leaves out campaigns that are damaged.');
      if (saved.length === 0) return undefined;
      const scope = isSingle ? 'single' : damaged.length + lost.length > 0 ? 'incomplete' : 'complete';
      const missing = campaigns.filter(({ id }) => damaged.includes(id)).map(({ id, head }) => ({ id, head }));
      for (const { kind, id, had } of lost) if (kind === 'missing') missing.push({ id, head: had });
      return folder.add(nameFor(madeAt, reason, scope), text, missing);
    });
    return { backup, damaged };
  }

  private async inFolder<T>(work: (folder: BackupFolder) => Promise<T>): Promise<T | undefined> {
    const { folder } = this;
    if (!folder) return undefined;
    return work(folder).catch((error: NodeJS.ErrnoException) => {
      throw error.syscall ? unusable(folder, error.code ?? '') : error;
    });
  }
}

function unusable({ path }: BackupFolder, code: string): WordedUnavailable {
  const cause = CAUSES[code] ?? msg('the disk answers {code}', { code });
  return new WordedUnavailable(
    msg('Backups cannot be kept in {path}: {cause}. MASTRO_BACKUPS can name another folder.', { path, cause }),
  );
}
