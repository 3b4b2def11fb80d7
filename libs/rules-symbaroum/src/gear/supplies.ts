import {
  type Coin,
  FromSheet,
  type GameEvent,
  Id,
  Int,
  isNpc,
  Name,
  OneCharacter,
  ownCharacter,
  refuse,
  takeItem,
} from '#ruleset';
import { event, type Hero, onCharacter, type Playing, rule } from '../game.js';
import { msg } from '../locales/index.js';
import type { Gear } from './items.js';
import { checkLoad } from './load.js';

const DRIED_FOOD: Gear = { id: 'dried-food', name: 'Dried food', food: 'dried' };
const ORTEGS_A_DAY = 5;

export const COINS: Coin[] = [
  { name: msg('thaler'), plural: msg('thalers'), value: 100 },
  { name: msg('shilling'), plural: msg('shillings'), value: 10 },
  { name: msg('orteg'), plural: msg('ortegs'), value: 1 },
];

/** Money is kept in ortegs. */
export function coinsOf(money: number): Record<string, number> {
  return { thalers: Math.floor(money / 100), shillings: Math.floor(money / 10) % 10, ortegs: money % 10 };
}

class Consumption extends OneCharacter {
  @Id() item!: string;
  @Name() itemName!: string;
}

export const itemConsumed = event({
  type: 'ItemConsumed',
  data: Consumption,
  evolve: onCharacter((hero, { item }) => takeItem(hero, item, 1)),
  words: ({ character, itemName }, { name, called }) =>
    msg('{character} uses up {itemName}.', { character: name(character), itemName: called(itemName) }),
});

/** Of an NPC's item the table learns only the id that the command gave. */
export function consume(play: Playing, hero: Hero, item: string): GameEvent {
  const { name } = play.item(hero, item);
  return itemConsumed({ character: hero.id, item, itemName: hero.kind === 'pc' ? name : item });
}

class Provisions extends OneCharacter {
  @Int({ min: 1, max: 1000 }) days!: number;
}

function stock(items: Gear[], days: number): void {
  const held = items.find(({ id }) => id === DRIED_FOOD.id);
  if (held) held.quantity = (held.quantity ?? 1) + days;
  else items.push({ ...DRIED_FOOD, quantity: days });
}

export const foodBought = event({
  type: 'FoodBought',
  data: Provisions,
  evolve: onCharacter((hero, { days }) => {
    hero.money = Math.max(0, hero.money - days * ORTEGS_A_DAY);
    stock(hero.items, days);
  }),
  words: ({ character, days }, { name }) =>
    msg('{character} buys dried food for {days, plural, one {# day} other {# days}}.', {
      character: name(character),
      days,
    }),
});

export const buyFood = rule({
  type: 'BuyFood',
  label: msg('Buy dried food'),
  data: Provisions,
  player: ownCharacter,
  secret: isNpc,
  decide(play, data) {
    const [hero, price] = [play.character(data.character), data.days * ORTEGS_A_DAY];
    play.limit(
      price <= hero.money,
      'not-enough',
      [hero],
      msg('That much food costs {price}, and {hero} has {money}.', {
        price: play.money(price),
        hero: hero.name,
        money: play.money(hero.money),
      }),
    );
    const events = [foodBought(data)];
    checkLoad(play, play.from(events).character(hero.id));
    return events;
  },
});

class Eat extends OneCharacter {
  @FromSheet('items', { optional: true, having: 'food' }) item?: string;
}

export const eat = rule({
  type: 'Eat',
  label: msg('Eat a day’s food'),
  data: Eat,
  player: ownCharacter,
  secret: isNpc,
  decide(play, { character, item }) {
    const hero = play.character(character);
    const meal = item === undefined ? hero.items.find(({ food }) => food) : play.item(hero, item);
    if (meal?.food) return [consume(play, hero, meal.id)];
    refuse(
      'no-food',
      [hero],
      msg('{hero} has no such food. Buy dried food, or give an item that has food.', { hero: hero.name }),
    );
  },
});
