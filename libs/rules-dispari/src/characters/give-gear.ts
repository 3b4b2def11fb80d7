import { copy, isNpc, listed, Nested, OneCharacter, OneOf, refuse } from '#ruleset';
import { event, onCharacter, rule, say } from '../game.js';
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
  words({ character, items }, { name }) {
    const what = listed(items.map((item) => item.name));
    return say(`${name(character)} receives ${what.en}.`, `${name(character)} riceve ${what.it}.`);
  },
});

export const giveGear = rule({
  type: 'GiveGear',
  label: say('Give common weapons or armour', 'Dai armi o armature comuni'),
  data: GiveGear,
  secret: isNpc,
  decide(play, { character, gear }) {
    const who = play.character(character);
    const items = fromArmoury(play, gear, who.characteristics.cor);
    const held = who.items.find(({ id }) => items.some((item) => item.id === id));
    if (!held) return [gearGiven({ character, items })];
    refuse('id-taken', [who], {
      en: `${who.name} has the item ${held.id} already. A transfer gives more of it.`,
      it: `${who.name} ha già l’oggetto ${held.id}. Per darne altri usa un passaggio.`,
    });
  },
});
