import { Inject, Injectable } from '@nestjs/common';
import type { CampaignHead, LedgerStore } from '#ledger';
import { LEDGER_STORE } from '../storage/injection-tokens.js';
import type { BackupFile } from './backup-file.js';
import { BackupWriter, entriesOf } from './backup-writer.js';

const DAY_MS = 86_400_000;
/** With more entries than this on the server, a session's end saves its own campaign alone. */
export const MOST_ENTRIES_AFTER_A_SESSION = 20_000;

const hashesOf = (campaigns: readonly Pick<CampaignHead, 'head'>[]): Set<string> =>
  new Set(campaigns.map(({ head }) => head.hash));

/** Decides whether a backup is needed, and of what. It asks the folder, so it knows what other servers have saved. */
@Injectable()
export class BackupPolicy {
  constructor(
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly writer: BackupWriter,
  ) {}

  /** Whether it made a backup. */
  async afterSessions(ids: readonly string[]): Promise<boolean> {
    if (!this.writer.folder) return false;
    const saved = hashesOf((await this.writer.list()).flatMap(({ copies }) => copies));
    const all = await this.ledger.list();
    const unsaved = all.filter(({ id, head }) => ids.includes(id) && !saved.has(head.hash));
    if (unsaved.length === 0) return false;
    if (entriesOf(all) <= MOST_ENTRIES_AFTER_A_SESSION) return !!(await this.writer.saveAll('session'));
    const made = [];
    for (const campaign of unsaved) made.push(await this.writer.saveOne(campaign));
    return made.some(Boolean);
  }

  /** Whether it made a backup. */
  async daily(signal: AbortSignal): Promise<boolean> {
    const { folder } = this.writer;
    if (!folder) return false;
    const now = Date.now();
    // One from the future was made under a wrong clock, and must not put the next one off.
    const last = (await this.writer.list()).find(
      ({ scope, copies, madeAt }) => scope !== 'single' && copies.length > 0 && Date.parse(madeAt) <= now,
    );
    if (last && now - Date.parse(last.madeAt) < DAY_MS) return false;
    const seen = hashesOf(last ? [...last.copies, ...last.leftOut] : []);
    if ((await this.ledger.list()).every(({ head }) => seen.has(head.hash))) return false;
    return !(await folder.isBeingWritten()) && !!(await this.writer.saveAll('daily', signal));
  }

  onRequest(signal: AbortSignal): Promise<BackupFile | undefined> {
    return this.writer.saveAll('manual', signal);
  }
}
