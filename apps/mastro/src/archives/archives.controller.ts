import { Readable } from 'node:stream';
import { Controller, Delete, Get, Param, Post, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import type { List, Restored, Verdict } from '#api';
import { readReceipt } from '#audit';
import { LineFile, StoreUnavailable } from '#ledger';
import { Name, Refusal } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { Config } from '../config.js';
import { QueryOf, Upload, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { makeDataFolder } from '../ledger/stores.js';
import { BOOLEAN, INTEGER, itemsOf, listOf, object, orNull, ref, TEXT } from '../openapi/schema-parts.js';
import type { Text } from './archive-text.js';
import { MakeBackup } from './backup.handlers.js';
import { DeleteCampaign } from './delete.handlers.js';
import { ExportCampaign, VerifyCampaign } from './export.handlers.js';
import { ImportArchive, RestoreBackup } from './import.handlers.js';

const JSON_LINES = 'application/x-ndjson';
const FINDINGS = listOf(object({ seq: INTEGER, kind: TEXT, detail: TEXT }));
const VERDICT = object({
  summary: TEXT,
  ok: BOOLEAN,
  entries: INTEGER,
  unchecked: INTEGER,
  problems: FINDINGS,
  warnings: FINDINGS,
  receipt: orNull(TEXT),
});
const RESTORED = { id: TEXT, head: ref('Head') };

class Verification {
  @Name({ optional: true, description: 'SEQ:HASH of an entry. The audit fails unless the ledger still has it.' })
  receipt?: string;
}

class Deletion {
  @Name({ optional: true, description: 'The campaign’s id again. Without it nothing is deleted.' }) confirm?: string;
}

class Restoration {
  @Name({ optional: true, description: 'The id of the one campaign to restore. Without it, all are.' })
  campaign?: string;
}

const callerLeft = (): Refusal =>
  new Refusal('malformed', 'cut-short', { en: 'The request was cut short.', it: 'La richiesta è stata interrotta.' });

function sendFile(reply: FastifyReply, name: string, text: Text): FastifyReply {
  return reply
    .type(`${JSON_LINES}; charset=utf-8`)
    .header('content-disposition', `attachment; filename="${name}.jsonl"`)
    .send(Readable.from(text, { objectMode: false }));
}

@Controller('v1')
export class ArchivesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly config: Config,
  ) {}

  @Get('campaigns/:campaign/verify')
  @Route({
    access: 'member',
    summary: 'Audit the whole ledger, secrets included: the chain, the dice and the rules',
    query: Verification,
    answer: VERDICT,
  })
  verify(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @QueryOf(Verification) { receipt }: Verification,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Verdict> {
    const stopIfUnwanted = (): void => {
      if (reply.raw.destroyed) throw callerLeft();
    };
    const receipts = receipt === undefined ? [] : [readReceipt(receipt)];
    return this.queries.execute(new VerifyCampaign(caller, campaign, { receipts, progress: stopIfUnwanted }));
  }

  @Get('campaigns/:campaign/export')
  @Route({ access: 'member', summary: 'The campaign’s archive, in the caller’s view', produces: [JSON_LINES] })
  async export(@Who() caller: Caller, @Param('campaign') campaign: string, @Res() reply: FastifyReply): Promise<void> {
    const { head, text } = await this.queries.execute(new ExportCampaign(caller, campaign, {}));
    await sendFile(reply, `${campaign}-${head.seq}`, text);
  }

  @Delete('campaigns/:campaign')
  @Route({
    access: 'owner',
    summary: 'Delete a campaign, having saved its archive in the data folder',
    status: 204,
    query: Deletion,
  })
  async delete(@Param('campaign') campaign: string, @QueryOf(Deletion) { confirm }: Deletion): Promise<void> {
    await this.commands.execute(new DeleteCampaign(campaign, confirm));
  }

  @Post('import')
  @Route({
    access: 'owner',
    summary: 'Audit an archive and take it in: all of it or none',
    status: 201,
    body: JSON_LINES,
    answer: object({ ...RESTORED, unchecked: INTEGER, warnings: FINDINGS }),
  })
  import(@Who() caller: Caller, @Upload() upload: Readable): Promise<Restored> {
    return this.received(upload, (file) => this.commands.execute(new ImportArchive(caller, file)));
  }

  @Get('backup')
  @Route({
    access: 'owner',
    summary: 'Every sound campaign, with its members and their access. The header Mastro-Left-Out names damaged ones',
    produces: [JSON_LINES],
  })
  async backup(@Res() reply: FastifyReply): Promise<void> {
    const { text, leftOut } = await this.queries.execute(new MakeBackup());
    const name = `mastro-backup-${new Date().toISOString().slice(0, 10)}`;
    if (leftOut.length > 0)
      void reply.header('mastro-left-out', leftOut.map(({ id }) => encodeURIComponent(id)).join(', '));
    await sendFile(reply, leftOut.length > 0 ? `${name}-incomplete` : name, text);
  }

  @Post('restore')
  @Route({
    access: 'owner',
    summary: 'Take in a backup, or one campaign of it: all that was asked for or nothing',
    query: Restoration,
    status: 201,
    body: JSON_LINES,
    answer: itemsOf(object(RESTORED)),
  })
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
    const file = await LineFile.of(upload.iterator({ destroyOnReturn: false }), dataFolder).catch(
      ({ code }: NodeJS.ErrnoException) => {
        throw upload.destroyed
          ? callerLeft()
          : new StoreUnavailable(`The upload cannot be kept in the data folder (${code}).`);
      },
    );
    return work(file).finally(() => file.close());
  }
}
