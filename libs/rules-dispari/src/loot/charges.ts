import {
  characterOn,
  FromSheet,
  type GameEvent,
  Id,
  Int,
  isNpc,
  type JsonObject,
  Name,
  OneCharacter,
  PARTY,
  refuse,
  takeItem,
} from '#ruleset';
import type { Gear } from '../characters/gear.js';
import { type DispariState, event, onCharacter, type Person, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { called } from '../names.js';
import { playerOf } from '../refusals.js';

class SpendCharge extends OneCharacter {
  @FromSheet('items') item!: string;
  @Int({ min: 1, default: 1 }) quantity?: number;
}

class SpentCharge extends OneCharacter {
  @Id() item!: string;
  @Name({ optional: true, description: 'Left out for an NPC.' }) itemName?: string;
  @Int({ min: 1 }) quantity!: number;
}

export const chargeSpent = event({
  type: 'ChargeSpent',
  data: SpentCharge,
  evolve: onCharacter((person, { item, quantity }) => {
    const held = person.items.find(({ id }) => id === item);
    if (held?.special) held.special = Math.max(0, held.special - quantity);
    takeItem(person, item, quantity);
  }),
  words: ({ character, item, itemName = item, quantity }, { name }) =>
    msg('{character} uses up {itemName} × {quantity}.', {
      character: name(character),
      itemName: called(itemName),
      quantity,
    }),
  minor: true,
});

function spend(who: Person, { id, name }: Gear, quantity: number): GameEvent {
  return chargeSpent({ character: who.id, item: id, itemName: who.kind === 'pc' ? name : undefined, quantity });
}

/** What one use of an item costs. */
export function useUp(who: Person, item: Gear): GameEvent[] {
  return item.singleUse ? [spend(who, item, 1)] : [];
}

export const spendCharge = rule({
  type: 'SpendCharge',
  label: msg('Use up a charge'),
  data: SpendCharge,
  player: ({ character }, state) => playerOf(state, character),
  secret: isNpc,
  decide(play, { character, item: id, quantity = 1 }) {
    const who = play.character(character);
    const item = play.item(who, id);
    const left = item.quantity ?? 1;
    if (quantity <= left) return [spend(who, item, quantity)];
    refuse(
      'not-enough',
      [who],
      msg('{who} has only {left} of {item} left, not {quantity}.', {
        who: who.name,
        left,
        item: called(item.name),
        quantity,
      }),
    );
  },
});

/** When part of a partly special batch changes hands the ordinary ones go first, so the special ones never multiply. */
export function shareSpecial(state: DispariState, data: JsonObject): void {
  const { from, to, item, quantity, arrives } = data as unknown as Handover;
  if (!arrives.special || from === undefined) return;
  const heldBy = (holder: string | undefined, id: string): Gear | undefined =>
    (holder === PARTY ? state.party : characterOn(state, holder))?.items.find((each) => each.id === id);
  const [kept, got] = [heldBy(from, item), heldBy(to, arrives.id)];
  const staying = kept ? Math.min(arrives.special, kept.quantity ?? 1) : 0;
  if (kept) kept.special = staying;
  if (got) got.special = ((got.quantity ?? 1) > quantity ? (got.special ?? 0) : 0) + arrives.special - staying;
}

interface Handover {
  from?: string;
  to?: string;
  item: string;
  quantity: number;
  arrives: Gear;
}
