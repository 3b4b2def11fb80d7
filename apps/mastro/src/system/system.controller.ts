import { Controller, Get, Header } from '@nestjs/common';
import { prometheusContentType } from 'prom-client';
import type { Me } from '#api';
import { type Caller, isOwner } from '../access/caller.js';
import { Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { Stores } from '../ledger/stores.js';
import { choice, listOf, object, ref, TEXT } from '../openapi/schema-parts.js';
import { Addresses } from './addresses.js';
import { Health, type HealthReport } from './health.js';
import { Metrics } from './metrics.js';

@Controller()
export class SystemController {
  constructor(
    private readonly stores: Stores,
    private readonly checks: Health,
    private readonly figures: Metrics,
    private readonly addresses: Addresses,
  ) {}

  @Get('health')
  @Route({
    access: 'anyone',
    summary: '200 when every store answers, with warnings if something is amiss; otherwise 503',
    answer: object(
      { status: choice('ok', 'degraded'), version: TEXT },
      { warnings: listOf(object({ code: TEXT, detail: TEXT })) },
    ),
  })
  health(): Promise<HealthReport> {
    return this.checks.report();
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
