import { copy, isNpc, listed, Nested, OneCharacter, OneOf } from '#ruleset';
import { event, onCharacter, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { fromArmoury, READY_GEAR, type ReadyGear } from './armoury.js';
import { NewGear } from './gear.js';

class GiveGear extends OneCharacter {
  @OneOf(READY_GEAR, { list: { min: 1, unique: true } }) gear!: ReadyGear[];
}

class GivenGear extends OneCharacter {
  @Nested(NewGear, { list: true }) items!: NewGear[];
}

export const gearGiven = event({
  type: 'GearGiven',
  data: GivenGear,
  evolve: onCharacter((person, { items }) => {
    person.items.push(...copy(items).filter(({ id }) => !person.items.some((held) => held.id === id)));
  }),
  words({ character, items }, { name, called }) {
    const what = listed(items.map((item) => called(item.name)));
    return msg('{character} receives {what}.', { character: name(character), what });
  },
});

export const giveGear = rule({
  type: 'GiveGear',
  label: msg('Give common weapons or armour'),
  data: GiveGear,
  secret: isNpc,
  decide(play, { character, gear }) {
    const who = play.character(character);
    return [gearGiven({ character, items: fromArmoury(play, gear, who.characteristics.cor, who.items) })];
  },
});
