import { canonical } from '#ledger';
import {
  type About,
  type AnyRule,
  type Belongings,
  CharacterId,
  type GameEvent,
  type GameState,
  IdOr,
  Int,
  isNpc,
  type Item,
  kit,
  Money,
  Nested,
  PARTY,
  type Play,
  refuse,
  type RuleSet,
  type Words,
} from '#ruleset';
import { msg } from '../../locales/index.js';
import { findCharacter, findItem } from '../../state/lookups.js';
import { holderOn, itemTransferred, moneyTransferred } from './belongings.js';

interface Share {
  character?: string;
  money?: number;
  item?: string | Item;
  quantity?: number;
}

interface Giver extends Belongings {
  name: string;
  kind: About[number]['kind'];
}

export function giverOn(state: GameState, id: string): Giver {
  return id === PARTY ? { ...state.party, name: PARTY, kind: 'pc' } : findCharacter(state, id);
}

const nameOf = ({ name }: Giver): Words | string => (name === PARTY ? msg('The party') : name);

function checkShare(play: Play, from: string | undefined, { character, money, item, quantity }: Share): void {
  if (character && character !== PARTY) play.character(character);
  if (character === from) {
    refuse(
      'transfer-goes-nowhere',
      [],
      msg(
        'A transfer needs a giver and a receiver who differ: leave out data.from for a gift of the GM, or data.to.character for spending.',
      ),
    );
  }
  if (item === undefined && (money === undefined || quantity !== undefined)) {
    refuse('nothing-to-transfer', [], msg('Each share needs money or an item, and a quantity needs its item.'));
  }
}

export function refuseShortOfMoney({ money }: Play, giver: Giver, wanted: number): void {
  if (wanted <= giver.money) return;
  const words = msg('{giver} has only {has}, not {wanted}. Nothing was moved.', {
    giver: nameOf(giver),
    has: money(giver.money),
    wanted: money(wanted),
  });
  refuse('not-enough', [giver], words);
}

function refuseShortfall(giver: Giver, what: string, has: number, wanted: number): void {
  if (wanted <= has) return;
  refuse(
    'not-enough',
    [giver],
    msg('{giver} has only {has} left to give ({what}), not {wanted}. Nothing was moved.', {
      giver: nameOf(giver),
      has,
      what,
      wanted,
    }),
  );
}

/** A payment that another command makes, with a transfer's checks. */
export function handOverMoney(play: Play, from: string | undefined, to: string | undefined, amount: number): GameEvent {
  if (to && to !== PARTY) play.character(to);
  const giver = from === undefined ? undefined : giverOn(play.state, from);
  if (giver) refuseShortOfMoney(play, giver, amount);
  return moneyTransferred({ from, to, amount });
}

const likeness = (item: Item): string =>
  canonical({ ...item, id: undefined, quantity: undefined, equipped: undefined });

/** Like items stack; a different one with the same id gets the next free id. */
function idWith(receiver: Belongings | undefined, item: Item): string {
  for (let n = 1; ; n++) {
    const id = n === 1 ? item.id : `${item.id.slice(0, 58)}-${n}`;
    const held = receiver?.items.find((each) => each.id === id);
    if (!held || likeness(held) === likeness(item)) return id;
  }
}

function handOverItem(
  state: GameState,
  from: string | undefined,
  to: string | undefined,
  named: string | Item,
  wanted?: number,
): GameEvent {
  const receiver = holderOn(state, to);
  const id = typeof named === 'string' ? named : named.id;
  const giver = from === undefined ? undefined : giverOn(state, from);
  const held = !giver && typeof named === 'string' ? receiver?.items.find((each) => each.id === id) : undefined;
  // The entry may be public, so it must not describe what an NPC already has.
  const more = held && !isNpc({ character: to! }, state) ? held : { id, name: id };
  const item = giver ? findItem(giver, id) : typeof named === 'string' ? { ...more, quantity: undefined } : named;
  const quantity = wanted ?? item.quantity ?? 1;
  if (giver) refuseShortfall(giver, item.name, item.quantity ?? 1, quantity);
  const arrives = {
    ...item,
    id: held?.id ?? idWith(receiver, item),
    quantity: quantity === 1 && !item.quantity ? undefined : quantity,
  };
  return itemTransferred({ from, to, item: id, quantity, arrives });
}

export function transferRule(ruleSet: RuleSet): AnyRule {
  class TransferShare implements Share {
    @CharacterId({ optional: true, orParty: true, description: 'Left out, it is spent.' }) character?: string;
    @Money({ min: 1, optional: true }) money?: number;
    @IdOr(ruleSet.item, { optional: true, of: 'from', description: 'An id, or a whole item for a gift of the GM.' })
    item?: string | Item;
    @Int({ min: 1, optional: true, description: 'All of them, when left out.' }) quantity?: number;
  }
  class Transfer {
    @CharacterId({ optional: true, orParty: true, description: 'Left out, the GM gives.' }) from?: string;
    @Nested(TransferShare, { list: { min: 1 } }) to!: Share[];
  }
  return kit().rule({
    type: 'Transfer',
    label: msg('Hand over money or items'),
    data: Transfer,
    player: ({ from }) => from !== undefined && from !== PARTY && [from],
    secret: ({ from, to }, state) =>
      [{ character: from }, ...to].every((side) => !side.character || isNpc(side, state)),
    decide(play, { from, to }) {
      const events: GameEvent[] = [];
      let [now, folded] = [play, 0];
      for (const share of to) {
        checkShare(play, from, share);
        const { character, money, item, quantity } = share;
        now = now.from(events.slice(folded));
        folded = events.length;
        const { state } = now;
        if (money !== undefined) {
          const giver = from === undefined ? undefined : giverOn(state, from);
          if (giver) refuseShortOfMoney(play, giver, money);
          events.push(moneyTransferred({ from, to: character, amount: money }));
        }
        if (item !== undefined) events.push(handOverItem(state, from, character, item, quantity));
      }
      return events;
    },
  });
}
