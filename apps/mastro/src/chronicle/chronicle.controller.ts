import { Readable } from 'node:stream';
import { Controller, Param, StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ChronicleQuery } from '#api';
import type { Caller } from '../access/caller.js';
import { QueryOf, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { GetChronicle } from './chronicle.handlers.js';

@Controller()
export class ChronicleController {
  constructor(private readonly queries: QueryBus) {}

  @Route('GET /v1/campaigns/{campaign}/chronicle')
  async get(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @QueryOf(ChronicleQuery) query: ChronicleQuery,
  ): Promise<StreamableFile> {
    const text = await this.queries.execute(new GetChronicle(caller, campaign, query));
    const [type, extension] = query.format === 'markdown' ? ['markdown', 'md'] : ['html', 'html'];
    return new StreamableFile(Readable.from(text, { objectMode: false }), {
      type: `text/${type}; charset=utf-8`,
      disposition: `attachment; filename="${campaign}-chronicle.${extension}"`,
    });
  }
}
