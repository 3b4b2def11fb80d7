import { Inject } from '@nestjs/common';
import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { applyReveal, type CampaignState, entryRevealed, type Reader } from '#campaign';
import { type CampaignHead, canonical, type LedgerStore, redactedLine, type Row, rowsOf, soundEntryIn } from '#ledger';
import { Refusal } from '#ruleset';
import { CampaignQuery } from '../ledger/campaign-query.js';
import { msg } from '../locales/index.js';
import { LEDGER_STORE } from '../storage/injection-tokens.js';
import { ArchiveWriter, type TextChunks } from './archive-writer.js';

// What a member can hold against the server. Neither query needs the campaign's state, so both work on a damaged one.

export class ExportEvidence extends CampaignQuery<TextChunks, object> {}

@QueryHandler(ExportEvidence)
export class ExportEvidenceHandler implements IQueryHandler<ExportEvidence> {
  constructor(
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly archives: ArchiveWriter,
  ) {}

  async execute({ caller: { reader }, campaign: id }: ExportEvidence): Promise<TextChunks> {
    const campaign = await this.archives.find(id);
    return reader.pick({ gm: () => this.archives.lastCopy(campaign), table: () => this.redacted(campaign, reader) })();
  }

  private async *redacted(campaign: CampaignHead, reader: Reader): TextChunks {
    const now = await this.revealsIn(campaign);
    const lineFor = (row: Row): string => {
      const entry = soundEntryIn(row);
      // A damaged entry may have been a secret, whatever it says now.
      if (!entry) return canonical({ seq: row.seq, damaged: true });
      return reader.seesEntry(entry, now) ? row.text : redactedLine(entry);
    };
    yield await this.archives.header(campaign, { withCharacters: false });
    for await (const rows of rowsOf(this.ledger, campaign)) yield rows.map((row) => `${lineFor(row)}\n`).join('');
  }

  private async revealsIn(campaign: CampaignHead): Promise<Pick<CampaignState, 'revealed'>> {
    const revealed = { upTo: 0, entries: [] as number[] };
    for await (const rows of rowsOf(this.ledger, campaign)) {
      const events = rows
        .filter(({ text }) => text.includes(entryRevealed.type))
        .flatMap((row) => soundEntryIn(row)?.body.events ?? []);
      for (const reveal of entryRevealed.in(events)) applyReveal(revealed, reveal);
    }
    return { revealed };
  }
}

export interface Receipt {
  seq: number;
  hash: string | null;
}

export class GetReceipt extends CampaignQuery<Receipt, { seq: number }> {}

@QueryHandler(GetReceipt)
export class GetReceiptHandler implements IQueryHandler<GetReceipt> {
  constructor(
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly archives: ArchiveWriter,
  ) {}

  async execute({ campaign: id, params: { seq } }: GetReceipt): Promise<Receipt> {
    if (!Number.isSafeInteger(seq) || seq < 1)
      throw new Refusal('missing', 'no-such-entry', msg('An entry’s number is a whole number, from 1.'));
    const { stream, head } = await this.archives.find(id);
    const [row] = seq <= head.seq ? await this.ledger.read(stream, seq - 1, seq) : [];
    return { seq, hash: (row && soundEntryIn(row)?.hash) ?? null };
  }
}
