import { Inject } from '@nestjs/common';
import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { verifyStored } from '#audit';
import { GameRegistry } from '#campaign';
import { type CampaignHead, type Head, type LedgerStore, soundHeadOf } from '#ledger';
import { Refusal } from '#ruleset';
import { CampaignQuery } from '../ledger/campaign-query.js';
import { msg } from '../locales/index.js';
import { LEDGER_STORE } from '../storage/injection-tokens.js';
import { ArchiveWriter, type TextChunks, WHOLE } from './archive-writer.js';
import type { Progress } from './progress.js';

export interface Salvaged {
  /** Where the archive ends. */
  head: Head;
  /** How many entries the campaign has, the damaged ones and those after them included. */
  entries: number;
  text: TextChunks;
}

/** A GM's archive of the longest start of a campaign that an import accepts. */
export class SalvageCampaign extends CampaignQuery<Salvaged, { progress?: Progress }> {}

@QueryHandler(SalvageCampaign)
export class SalvageCampaignHandler implements IQueryHandler<SalvageCampaign> {
  constructor(
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly games: GameRegistry,
    private readonly archives: ArchiveWriter,
  ) {}

  async execute(query: SalvageCampaign): Promise<Salvaged> {
    const campaign = await this.archives.find(query.campaign);
    const head = await this.lastImportable(campaign, query);
    await this.archives.checkStillThere(campaign);
    if (head.seq === 0) throw nothingSound(campaign.id);
    const text = this.archives.archive({ ...campaign, head }, WHOLE, query.params.progress);
    return { head, entries: campaign.head.seq, text };
  }

  /** An import runs the whole audit, so an entry with true hashes that fails it ends the archive too. */
  private async lastImportable(campaign: CampaignHead, { caller, params }: SalvageCampaign): Promise<Head> {
    const head = await soundHeadOf(this.ledger, campaign);
    if (head.seq === 0) return head;
    const onProgress = (done: number, total: number): void => params.progress?.(`Auditing ${campaign.id}`, done, total);
    const options = { games: this.games, reader: caller.reader, onProgress };
    const { problems } = await verifyStored(this.ledger, { ...campaign, head }, options);
    if (problems.length === 0) return head;
    const seq = Math.min(...problems.map((problem) => problem.seq)) - 1;
    return soundHeadOf(this.ledger, { ...campaign, head: { ...head, seq } });
  }
}

function nothingSound(id: string): Refusal {
  return new Refusal(
    'refused',
    'damaged-entry',
    msg(
      'Entry 1 of {id} does not pass the audit, so nothing can be salvaged. Bring the campaign back from a backup or an archive.',
      { id },
    ),
  );
}
