import { holderOn, itemTransferred, moneyTransferred } from '#campaign';
import type { GameEvent, GameState } from '#ruleset';
import type { TransferRow } from './rows.js';

export type Movement = Pick<TransferRow, 'giver' | 'receiver' | 'item' | 'receivedAs' | 'itemName' | 'units'>;

/** What stands for money where an item's id would. */
export const MONEY = '';

/** The movements that these events state themselves. */
export function handoversIn(events: readonly GameEvent[]): Movement[] {
  return events.flatMap((event) => [
    ...moneyTransferred.in([event]).map(({ from = null, to = null, amount }) => ({
      ...{ giver: from, receiver: to },
      ...{ item: MONEY, receivedAs: MONEY, itemName: null, units: amount },
    })),
    ...itemTransferred.in([event]).map(({ from = null, to = null, item, arrives, quantity }) => ({
      ...{ giver: from, receiver: to },
      ...{ item, receivedAs: arrives.id, itemName: arrives.name, units: quantity },
    })),
  ]);
}

/** Adds up each holder's gains and losses, to find those that no known movement explains. */
export class Tally {
  private readonly sums = new Map<string, { holder: string; item: string; itemName: string | null; units: number }>();

  /** Counts how the belongings of these holders differ between two states. */
  changes(before: GameState, after: GameState, holders: Iterable<string>): this {
    for (const holder of holders) {
      const [was, is] = [holderOn(before, holder), holderOn(after, holder)];
      if (was === is) continue;
      this.add(holder, MONEY, null, (is?.money ?? 0) - (was?.money ?? 0));
      for (const { id, name, quantity = 1 } of is?.items ?? []) this.add(holder, id, name, quantity);
      for (const { id, name, quantity = 1 } of was?.items ?? []) this.add(holder, id, name, -quantity);
    }
    return this;
  }

  plus(movements: readonly Movement[], sign = 1): this {
    for (const { giver, receiver, item, receivedAs, itemName, units } of movements) {
      if (giver !== null) this.add(giver, item, itemName, -sign * units);
      if (receiver !== null) this.add(receiver, receivedAs, itemName, sign * units);
    }
    return this;
  }

  minus(movements: readonly Movement[]): this {
    return this.plus(movements, -1);
  }

  /** What does not cancel out, as movements from nobody or to nobody, in a fixed order. */
  rest(): Movement[] {
    return [...this.sums]
      .filter(([, { units }]) => units !== 0)
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .map(([, { holder, item, itemName, units }]) => ({
        giver: units < 0 ? holder : null,
        receiver: units > 0 ? holder : null,
        item,
        receivedAs: item,
        itemName,
        units: Math.abs(units),
      }));
  }

  private add(holder: string, item: string, itemName: string | null, units: number): void {
    const key = `${holder} ${item}`;
    const sum = this.sums.get(key);
    if (sum) sum.units += units;
    else this.sums.set(key, { holder, item, itemName, units });
  }
}
