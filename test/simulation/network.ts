import { type LedgerStore, StoreUnavailable } from '#ledger';
import type { Chance } from '#testing/chance';

/** The simulation's only clock, so that a seed always gives the same order of things. */
export async function turns(count: number) {
  while (count-- > 0) await new Promise(setImmediate);
}

const FATES = ['failed', 'answer-lost', 'late'] as const;

/** What lies between the servers and the store: every call is delayed, and some go wrong. */
export class Network {
  isCalm = false;
  readonly met = new Set<string>();
  /** Appends that were given up on and are still on their way. */
  readonly stragglers: Promise<unknown>[] = [];

  constructor(
    private readonly store: LedgerStore,
    private readonly chance: Chance,
  ) {}

  /** The store as one server sees it. Once `isAlive` is false nothing more is sent, and no answer arrives. */
  link(isAlive: () => boolean): LedgerStore {
    const check = (hasFailed: boolean) => {
      if (hasFailed || !isAlive()) throw new StoreUnavailable('The network failed.');
    };
    const call = async (method: string, args: unknown[]) => {
      const fate = this.fateOf(method);
      check(fate === 'failed');
      const delay = this.chance.between(0, fate === 'late' ? 40 : 3);
      const outcome = turns(delay).then(() => this.store[method](...args));
      const settled = outcome.catch(() => {});
      if (fate === 'late') this.stragglers.push(settled);
      else await settled.then(() => turns(this.chance.between(0, 3)));
      check(fate !== undefined);
      return outcome;
    };
    return new Proxy(this.store, {
      get:
        (_, method: string) =>
        (...args) =>
          call(method, args),
    });
  }

  private fateOf(method: string) {
    if (this.isCalm) return undefined;
    if (method !== 'append') return this.chance.odds(0.02) ? 'failed' : undefined;
    const fate = this.chance.odds(0.25) ? this.chance.pick(FATES) : undefined;
    if (fate) this.met.add(fate);
    return fate;
  }
}
