import { Readable } from 'node:stream';
import { Controller, Param, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import {
  Deletion,
  type Imported,
  JSON_LINES,
  type List,
  Restoration,
  type Restored,
  type Verdict,
  Verification,
} from '#api';
import { readReceipt } from '#audit';
import { type LineFile, StoreUnavailable } from '#ledger';
import { Refusal } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { Config } from '../config.js';
import { QueryOf, Upload, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { msg } from '../locales/index.js';
import { makeDataFolder } from '../storage/data-folder.js';
import type { TextChunks } from './archive-writer.js';
import { MakeBackup } from './backup.handlers.js';
import { DeleteCampaign } from './delete.handlers.js';
import { spoolLineFile } from './disk-files.js';
import { ExportEvidence, GetReceipt, type Receipt } from './evidence.handlers.js';
import { ExportCampaign } from './export.handlers.js';
import { ImportArchive, RestoreBackup } from './import.handlers.js';
import { VerifyCampaign } from './verify.handlers.js';

const requestAborted = (): Refusal => new Refusal('malformed', 'cut-short', msg('The request was cut short.'));

function sendFile(reply: FastifyReply, name: string, text: TextChunks): FastifyReply {
  return reply
    .type(`${JSON_LINES}; charset=utf-8`)
    .header('content-disposition', `attachment; filename="${name}.jsonl"`)
    .send(Readable.from(text, { objectMode: false }));
}

@Controller()
export class ArchivesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly config: Config,
  ) {}

  @Route('GET /v1/campaigns/{campaign}/verify')
  verify(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @QueryOf(Verification) { receipt, only }: Verification,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Verdict> {
    const stopIfAborted = (): void => {
      if (reply.raw.destroyed) throw requestAborted();
    };
    const receipts = receipt === undefined ? [] : [readReceipt(receipt)];
    return this.queries.execute(new VerifyCampaign(caller, campaign, { receipts, only, progress: stopIfAborted }));
  }

  @Route('GET /v1/campaigns/{campaign}/export')
  async export(@Who() caller: Caller, @Param('campaign') campaign: string, @Res() reply: FastifyReply): Promise<void> {
    const { head, text } = await this.queries.execute(new ExportCampaign(caller, campaign, {}));
    await sendFile(reply, `${campaign}-${head.seq}`, text);
  }

  @Route('GET /v1/campaigns/{campaign}/evidence')
  async evidence(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    await sendFile(reply, `${campaign}-evidence`, await this.queries.execute(new ExportEvidence(caller, campaign, {})));
  }

  @Route('GET /v1/campaigns/{campaign}/receipts/{seq}')
  receipt(@Who() caller: Caller, @Param('campaign') campaign: string, @Param('seq') seq: string): Promise<Receipt> {
    return this.queries.execute(new GetReceipt(caller, campaign, { seq: Number(seq) }));
  }

  @Route('DELETE /v1/campaigns/{campaign}')
  async delete(@Param('campaign') campaign: string, @QueryOf(Deletion) { confirm }: Deletion): Promise<void> {
    await this.commands.execute(new DeleteCampaign(campaign, confirm));
  }

  @Route('POST /v1/import')
  import(@Who() caller: Caller, @Upload() upload: Readable): Promise<Imported> {
    return this.received(upload, (file) => this.commands.execute(new ImportArchive(caller, file)));
  }

  @Route('GET /v1/backup')
  async backup(@Res() reply: FastifyReply): Promise<void> {
    const { text, leftOut: damaged, lost } = await this.queries.execute(new MakeBackup());
    const leftOut = [...damaged, ...lost.filter(({ kind }) => kind === 'missing')];
    const name = `mastro-backup-${new Date().toISOString().slice(0, 10)}`;
    if (leftOut.length > 0)
      void reply.header('mastro-left-out', leftOut.map(({ id }) => encodeURIComponent(id)).join(', '));
    await sendFile(reply, leftOut.length > 0 ? `${name}-incomplete` : name, text);
  }

  @Route('POST /v1/restore')
  async restore(
    @Who() caller: Caller,
    @QueryOf(Restoration) { campaign }: Restoration,
    @Upload() upload: Readable,
  ): Promise<List<Restored>> {
    const restore = (file: LineFile): Promise<Restored[]> =>
      this.commands.execute(new RestoreBackup(caller, file, undefined, campaign));
    return { items: await this.received(upload, restore) };
  }

  /** An upload is kept in the data folder, since a system's temporary folder may be memory. */
  private async received<T>(upload: Readable, work: (file: LineFile) => Promise<T>): Promise<T> {
    const { dataFolder } = this.config;
    await makeDataFolder(dataFolder);
    const file = await spoolLineFile(upload.iterator({ destroyOnReturn: false }), dataFolder).catch(
      ({ code }: NodeJS.ErrnoException) => {
        throw upload.destroyed
          ? requestAborted()
          : new StoreUnavailable(`The upload cannot be kept in the data folder (${code}).`);
      },
    );
    return work(file).finally(() => file.close());
  }
}
