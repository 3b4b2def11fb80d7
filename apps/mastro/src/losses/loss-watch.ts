import { type BeforeApplicationShutdown, Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import type { LedgerStore, Loss } from '#ledger';
import { log, logError } from '../log.js';
import { LEDGER_STORE } from '../storage/injection-tokens.js';
import { Health } from '../system/health.js';
import { lossText } from './loss-text.js';
import { Losses } from '../ledger/losses.js';

const ROUND_MS = 60_000;
/** Anyone may ask for `/health`, so a check that took longer than this is reused, for ten times as long as it took. */
const QUICK_MS = 250;
const REST_RATIO = 10;

const WHERE = 'The server’s log and the owner’s list of campaigns say which, and what to do.';
const WARNINGS: [Loss['kind'], code: string, detail: string][] = [
  ['missing', 'campaigns-missing', `Campaigns that this database knows are missing from KurrentDB. ${WHERE}`],
  ['set-back', 'entries-lost', `KurrentDB has lost the latest entries of a campaign. ${WHERE}`],
  ['foreign', 'foreign-campaigns', `This database lacks the members and dice key of campaigns in KurrentDB. ${WHERE}`],
];

/** Looks for losses as a server starts, every minute and at any sign of one. It tells the log and `/health`. */
@Injectable()
export class LossWatch implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private logged = new Set<string>();
  private looking?: Promise<Loss[]>;
  private restUntil = 0;
  private timer?: NodeJS.Timeout;

  constructor(
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly losses: Losses,
    private readonly health: Health,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    const record = this.ledger.losses;
    if (!record) return;
    for (const [index, [kind, code, detail]] of WARNINGS.entries()) {
      this.health.watch(code, async () => {
        // A report runs its checks in turn, so the first looks for all three.
        const losses = await (index === 0 && performance.now() >= this.restUntil ? this.look() : record.list());
        return losses.some((loss) => loss.kind === kind) ? detail : undefined;
      });
    }
    const lookUnasked = (): Promise<unknown> =>
      this.look().catch((error: unknown) => logError(error, 'The check for lost campaigns failed.'));
    await lookUnasked();
    record.onSuspicion = () => void lookUnasked();
    this.timer = setInterval(record.onSuspicion, ROUND_MS).unref();
  }

  async beforeApplicationShutdown(): Promise<void> {
    clearInterval(this.timer);
    if (this.ledger.losses) this.ledger.losses.onSuspicion = undefined;
    await this.looking?.catch(() => undefined);
  }

  /** Looks afresh, and logs whatever is new. */
  async now(): Promise<Loss[]> {
    const began = performance.now();
    const losses = await this.losses.find();
    const took = performance.now() - began;
    this.restUntil = took > QUICK_MS ? performance.now() + REST_RATIO * took : 0;
    const paragraphs = lossText(losses, { withNames: false });
    for (const paragraph of paragraphs) if (!this.logged.has(paragraph)) log.warn(paragraph);
    this.logged = new Set(paragraphs);
    return losses;
  }

  private look(): Promise<Loss[]> {
    return (this.looking ??= this.now().finally(() => (this.looking = undefined)));
  }
}
