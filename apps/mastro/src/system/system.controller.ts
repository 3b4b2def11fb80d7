import { Controller, Get, Header } from '@nestjs/common';
import { prometheusContentType } from 'prom-client';
import type { Me } from '#api';
import { type Caller, isOwner } from '../access/caller.js';
import { Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { VERSION } from '../install.js';
import { Stores } from '../ledger/stores.js';
import { choice, object, ref, TEXT } from '../openapi/schema-parts.js';
import { Addresses } from './addresses.js';
import { Metrics } from './metrics.js';

@Controller()
export class SystemController {
  constructor(
    private readonly stores: Stores,
    private readonly figures: Metrics,
    private readonly addresses: Addresses,
  ) {}

  @Get('health')
  @Route({
    access: 'anyone',
    summary: '200 when every store answers, otherwise 503',
    answer: object({ status: choice('ok'), version: TEXT }),
  })
  async health(): Promise<{ status: 'ok'; version: string }> {
    await this.stores.ping();
    return { status: 'ok', version: VERSION };
  }

  @Get('metrics')
  @Header('content-type', prometheusContentType)
  @Route({
    access: 'anyone',
    summary: 'Figures for Prometheus, with nothing of any campaign',
    produces: ['text/plain'],
  })
  metrics(): Promise<string> {
    return this.figures.registry.metrics();
  }

  @Get('v1/me')
  @Route({ access: 'member', summary: 'Whose token this is', answer: ref('Me') })
  async me(@Who() caller: Caller): Promise<Me> {
    const { id, name, role, stream, characters = [] } = caller;
    const campaign = stream && (await this.stores.ledger.list()).find((each) => each.stream === stream)?.id;
    return {
      id,
      name,
      role,
      owner: isOwner(caller),
      campaign: campaign ?? null,
      characters: [...characters],
      lanUrls: this.addresses.lan,
    };
  }
}
