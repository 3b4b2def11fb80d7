import { randomBytes } from 'node:crypto';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Command, CommandHandler, EventBus, type ICommandHandler } from '@nestjs/cqrs';
import { type CampaignHead, HeadMoved, StoreUnavailable } from '#ledger';
import { Projector } from '#projections';
import { malformed, Refusal } from '#ruleset';
import { Scribe } from '#scribe';
import { forgetStream } from '#store-sql';
import { Config } from '../config.js';
import { Stores } from '../ledger/stores.js';
import { logError } from '../log.js';
import { AccessChanged } from '../members/access-changed.js';
import { ArchiveText } from './archive-text.js';
import type { Progress } from './progress.js';
import { syncFolder, writeWhole } from './whole-file.js';

const MOST_TRIES = 20;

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
    private readonly stores: Stores,
    private readonly scribe: Scribe,
    private readonly projector: Projector,
    private readonly archives: ArchiveText,
    private readonly events: EventBus,
  ) {}

  async execute({ campaign: id, confirm, progress }: DeleteCampaign): Promise<{ savedTo: string }> {
    const { stream } = await this.archives.find(id);
    if (confirm !== id) {
      malformed('confirm', {
        en: `To delete this campaign, confirm must be its id: ${id}.`,
        it: `Per eliminare questa campagna, confirm deve essere il suo id: ${id}.`,
      });
    }
    const savedTo = await this.scribe.pausing(id, () => this.saveAndRemove(id, stream, progress));
    // The campaign is deleted whatever becomes of these, and the next sweep takes them up again.
    const leftBehind = (error: unknown): void =>
      logError(error, 'Part of a deleted campaign could not be cleared away.');
    await forgetStream(this.stores.database, stream).catch(leftBehind);
    this.events.publish(new AccessChanged(stream));
    await this.projector.forget(stream).catch(leftBehind);
    return { savedTo };
  }

  /** The removal expects the head that was saved, so an entry from another server means saving again. */
  private async saveAndRemove(id: string, stream: string, progress?: Progress): Promise<string> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const campaign = { ...(await this.archives.find(id)), stream };
      const path = await this.save(campaign, progress);
      try {
        await this.stores.ledger.remove(campaign, campaign.head);
        return path;
      } catch (error) {
        if (!(error instanceof HeadMoved)) throw error;
        await rm(path);
        await this.archives.checkStillThere(campaign);
      }
    }
    throw new Refusal('conflict', 'still-played', {
      en: `Another server keeps adding entries to ${id}, so it was not deleted. Try again when play has stopped.`,
      it: `Un altro server continua ad aggiungere voci a ${id}, che quindi non è stata eliminata. Riprova a gioco fermo.`,
    });
  }

  private async save(campaign: CampaignHead, progress?: Progress): Promise<string> {
    const folder = join(this.config.dataFolder, 'deleted');
    // Never a name that another deletion has, even of the same campaign at the same moment.
    const when = new Date().toISOString().replace(/[-:]|\..*/g, '');
    const path = join(folder, `${campaign.id}-${when}-${randomBytes(3).toString('hex')}.jsonl`);
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeWhole(path, this.archives.lastCopy(campaign, progress));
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
