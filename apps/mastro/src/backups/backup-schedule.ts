import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Mutex } from 'async-mutex';
import { logError } from '../log.js';
import type { BackupFile } from './backup-file.js';
import { BackupPolicy } from './backup-policy.js';

/** Sessions that end within this time of each other share a backup. */
const GATHER_MS = 500;
const CHECK_EVERY_MS = 60_000;
const LONGEST_RETRY_MS = 3_600_000;
/** The pause after backing up sessions, as a multiple of the time that it took. */
const REST_RATIO = 4;

/** Runs one backup at a time, in the background. A failure is logged, shown to the owner and tried again. */
@Injectable()
export class BackupSchedule implements OnApplicationBootstrap, BeforeApplicationShutdown {
  /** Why the latest attempt failed, until one succeeds. */
  failure?: { at: string; error: unknown };
  private readonly ended = new Set<string>();
  private readonly turns = new Mutex();
  private readonly stopping = new AbortController();
  private next?: { at: number; timer: NodeJS.Timeout };
  private restUntil = 0;
  private retryMs = CHECK_EVERY_MS;

  constructor(private readonly policy: BackupPolicy) {}

  onApplicationBootstrap(): void {
    this.wakeIn(GATHER_MS);
  }

  /** A GM may end the session and stop the server at once. A daily backup is dropped: the next start makes it. */
  async beforeApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    clearTimeout(this.next?.timer);
    await this.turns.runExclusive(() => this.saveEnded().catch((error: unknown) => this.failed(error)));
  }

  sessionEnded(campaign: string): void {
    this.ended.add(campaign);
    this.wakeIn(GATHER_MS);
  }

  now(): Promise<BackupFile | undefined> {
    return this.turns.runExclusive(async () => {
      const backup = await this.policy.onRequest(this.stopping.signal);
      this.succeeded();
      return backup;
    });
  }

  private wakeIn(delay: number): void {
    const at = Math.max(performance.now() + delay, this.restUntil);
    if (this.stopping.signal.aborted || (this.next && this.next.at <= at)) return;
    clearTimeout(this.next?.timer);
    const timer = setTimeout(() => void this.turns.runExclusive(() => this.run()), at - performance.now());
    this.next = { at, timer: timer.unref() };
  }

  private async run(): Promise<void> {
    try {
      await this.saveEnded();
      if (await this.policy.daily(this.stopping.signal)) this.succeeded();
      this.next = undefined;
      this.wakeIn(this.ended.size > 0 ? GATHER_MS : CHECK_EVERY_MS);
    } catch (error) {
      if (error === this.stopping.signal.reason) return;
      this.failed(error);
      this.next = undefined;
      this.wakeIn(this.retryMs);
      this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
    }
  }

  private async saveEnded(): Promise<void> {
    const campaigns = [...this.ended];
    if (campaigns.length === 0) return;
    this.ended.clear();
    const began = performance.now();
    try {
      if (await this.policy.afterSessions(campaigns)) this.succeeded();
    } catch (error) {
      for (const campaign of campaigns) this.ended.add(campaign);
      throw error;
    } finally {
      this.restUntil = performance.now() + REST_RATIO * (performance.now() - began);
    }
  }

  private succeeded(): void {
    this.failure = undefined;
    this.retryMs = CHECK_EVERY_MS;
  }

  private failed(error: unknown): void {
    this.failure = { at: new Date().toISOString(), error };
    logError(error, 'An automatic backup failed.');
  }
}
