import { Controller, Header, Inject } from '@nestjs/common';
import { prometheusContentType } from 'prom-client';
import type { HealthReport, Me } from '#api';
import type { LedgerStore } from '#ledger';
import { type Caller, isOwner } from '../access/caller.js';
import { Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { LEDGER_STORE } from '../storage/injection-tokens.js';
import { Addresses } from './addresses.js';
import { Health } from './health.js';
import { Metrics } from './metrics.js';

@Controller()
export class SystemController {
  constructor(
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly checks: Health,
    private readonly figures: Metrics,
    private readonly addresses: Addresses,
  ) {}

  @Route('GET /health')
  health(): Promise<HealthReport> {
    return this.checks.report();
  }

  @Header('content-type', prometheusContentType)
  @Route('GET /metrics')
  metrics(): Promise<string> {
    return this.figures.registry.metrics();
  }

  @Route('GET /v1/me')
  async me(@Who() caller: Caller): Promise<Me> {
    const { id, name, role, stream, characters = [] } = caller;
    const campaign = stream && (await this.ledger.list()).find((each) => each.stream === stream)?.id;
    return {
      id,
      name,
      role,
      owner: isOwner(caller),
      campaign: campaign ?? null,
      characters: [...characters],
      lanUrls: this.addresses.lan,
      purgeCommands: isOwner(caller) ? this.ledger.purgeCommands?.slice() : undefined,
    };
  }
}
