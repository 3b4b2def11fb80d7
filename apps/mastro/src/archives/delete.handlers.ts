import { randomBytes } from 'node:crypto';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Inject } from '@nestjs/common';
import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import { type CampaignHead, HeadMoved, type LedgerStore, StoreUnavailable } from '#ledger';
import { Projector } from '#projections';
import { malformed, Refusal } from '#ruleset';
import { Scribe } from '#scribe';
import { type Database, forgetStream } from '#store-sql';
import { AccessChanged } from '../access/access-changed.js';
import { Config } from '../config.js';
import { msg } from '../locales/index.js';
import { logError } from '../log.js';
import { DATABASE, LEDGER_STORE } from '../storage/injection-tokens.js';
import { ArchiveWriter } from './archive-writer.js';
import { syncFolder, writeAtomically } from './atomic-file.js';
import type { Progress } from './progress.js';

const MAX_TRIES = 20;

export class DeleteCampaign extends Command<{ savedTo: string }> {
  constructor(
    readonly campaign: string,
    readonly confirm: string | undefined,
    readonly progress?: Progress,
  ) {
    super();
  }
}

@CommandHandler(DeleteCampaign)
export class DeleteCampaignHandler implements ICommandHandler<DeleteCampaign> {
  constructor(
    private readonly config: Config,
    @Inject(DATABASE) private readonly database: Database,
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly scribe: Scribe,
    private readonly projector: Projector,
    private readonly archives: ArchiveWriter,
    private readonly events: EventBus,
  ) {}

  async execute({ campaign: id, confirm, progress }: DeleteCampaign): Promise<{ savedTo: string }> {
    const { stream } = await this.archives.find(id);
    if (confirm !== id) {
      malformed('confirm', msg('To delete this campaign, confirm must be its id: {id}.', { id }));
    }
    const savedTo = await this.scribe.pausing(id, () => this.saveAndRemove(id, stream, progress));
    // The campaign is already deleted, so a failed clean-up is left to the next sweep.
    const leftBehind = (error: unknown): void =>
      logError(error, 'Part of a deleted campaign could not be cleared away.');
    await forgetStream(this.database, stream).catch(leftBehind);
    this.events.publish(new AccessChanged(stream));
    await this.projector.forget(stream).catch(leftBehind);
    return { savedTo };
  }

  /** The removal expects the head that was saved, so an entry from another server means saving again. */
  private async saveAndRemove(id: string, stream: string, progress?: Progress): Promise<string> {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const campaign = { ...(await this.archives.find(id)), stream };
      const path = await this.save(campaign, progress);
      try {
        await this.ledger.remove(campaign, campaign.head);
        return path;
      } catch (error) {
        if (!(error instanceof HeadMoved)) throw error;
        await rm(path);
        await this.archives.checkStillThere(campaign);
      }
    }
    throw new Refusal(
      'conflict',
      'still-played',
      msg('Another server keeps adding entries to {id}, so it was not deleted. Try again when play has stopped.', {
        id,
      }),
    );
  }

  private async save(campaign: CampaignHead, progress?: Progress): Promise<string> {
    const folder = join(this.config.dataFolder, 'deleted');
    // The random part keeps two deletions of one campaign in the same second from sharing a file.
    const when = new Date().toISOString().replace(/[-:]|\..*/g, '');
    const path = join(folder, `${campaign.id}-${when}-${randomBytes(3).toString('hex')}.jsonl`);
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeAtomically(path, this.archives.lastCopy(campaign, progress));
      await syncFolder(this.config.dataFolder);
      return path;
    } catch (error) {
      const { syscall, code } = error as NodeJS.ErrnoException;
      if (!syscall) throw error;
      throw new StoreUnavailable(
        `The campaign’s archive cannot be saved in ${folder} (${code}), so nothing was deleted.`,
      );
    }
  }
}
