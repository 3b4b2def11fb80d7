import { Controller } from '@nestjs/common';
import { AcceptedLosses, type List, type LossView } from '#api';
import { check } from '#ruleset';
import { JsonBody } from '../http/request.js';
import { Route } from '../http/route.js';
import { LossWatch } from './loss-watch.js';
import { Losses } from '../ledger/losses.js';

@Controller()
export class LossesController {
  constructor(
    private readonly losses: Losses,
    private readonly watch: LossWatch,
  ) {}

  @Route('GET /v1/losses')
  async list(): Promise<List<LossView>> {
    return { items: await this.watch.now() };
  }

  @Route('POST /v1/losses/accept')
  accept(@JsonBody() body: unknown): Promise<void> {
    return this.losses.accept(check(AcceptedLosses, body).campaigns);
  }
}
