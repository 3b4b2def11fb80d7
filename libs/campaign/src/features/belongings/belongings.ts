import {
  AnyObject,
  type Belongings,
  CharacterId,
  characterOn,
  copy,
  type GameState,
  Id,
  Int,
  type Item,
  joined,
  kit,
  Money,
  PARTY,
  type Speech,
  takeItem,
  type Words,
} from '#ruleset';
import { msg } from '../../locales/index.js';

const { event } = kit();

export function holderOn(state: GameState, id: string | undefined): Belongings | undefined {
  return id === PARTY ? state.party : characterOn(state, id);
}

/** How many of an item someone has; without an item, how much money. */
export function holdingOf(state: GameState, holder: string | undefined, item?: string): number {
  const { money = 0, items = [] } = holderOn(state, holder) ?? {};
  const held = items.find(({ id }) => id === item);
  return item === undefined ? money : held ? (held.quantity ?? 1) : 0;
}

class Handover {
  @CharacterId({ optional: true, orParty: true, description: 'Left out when the GM gives.' }) from?: string;
  @CharacterId({ optional: true, orParty: true, description: 'Left out when it is spent.' }) to?: string;
}

class MoneyHandover extends Handover {
  @Money({ min: 1, max: Number.MAX_SAFE_INTEGER }) amount!: number;
}

class ItemHandover extends Handover {
  @Id({ description: 'Its id with the giver.' }) item!: string;
  @Int({ min: 1 }) quantity!: number;
  @AnyObject({ description: 'The item as it arrives; its id differs if the receiver has another by that id.' })
  arrives!: Item;
}

function handoverWords({ from, to }: Handover, what: Words, { name }: Speech): Words {
  const who = (id: string): Words | string => (id === PARTY ? msg('The party') : name(id));
  if (!from) return msg('{receiver} receives {what}.', { receiver: who(to ?? PARTY), what });
  if (!to) return msg('{giver} parts with {what}.', { giver: who(from), what });
  return msg('{giver} gives {what} to {toParty, select, true {the party} other {{receiver}}}.', {
    giver: who(from),
    what,
    toParty: to === PARTY,
    receiver: name(to),
  });
}

export const moneyTransferred = event({
  type: 'MoneyTransferred',
  data: MoneyHandover,
  evolve(state, { from, to, amount }) {
    const [giver, receiver] = [holderOn(state, from), holderOn(state, to)];
    if (giver) giver.money = Math.max(0, giver.money - amount);
    if (receiver) receiver.money += amount;
  },
  words: (data, speech) => handoverWords(data, speech.money(data.amount), speech),
});

export const itemTransferred = event({
  type: 'ItemTransferred',
  data: ItemHandover,
  evolve(state, { from, to, item, quantity, arrives }) {
    const [giver, receiver] = [holderOn(state, from), holderOn(state, to)];
    if (giver) takeItem(giver, item, quantity);
    const held = receiver?.items.find(({ id }) => id === arrives.id);
    if (held) held.quantity = (held.quantity ?? 1) + quantity;
    else receiver?.items.push(copy(arrives));
  },
  words(data, speech) {
    const what = joined([speech.called(data.arrives.name), data.quantity > 1 && `× ${data.quantity}`]);
    return handoverWords(data, what, speech);
  },
});
