import { CharacterId, Flag, Id, Int, OneCharacter, OneOf, takeItem } from '#ruleset';
import { grenadeRange } from '../characters/sheet.js';
import { event, onCharacter, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { Attack, ATTACK_ROLLS, declareBlow, exchange, sentBy } from './attack.js';
import { landBlow } from './blow.js';
import { DEFENCES, type DefenceKind } from './defence.js';

class Grenade extends OneCharacter {
  @Id() item!: string;
}

export const grenadeThrown = event({
  type: 'GrenadeThrown',
  data: Grenade,
  evolve: onCharacter((hero, { item }) => takeItem(hero, item, 1)),
  words: ({ character }, { name }) => msg('{character} throws a grenade.', { character: name(character) }),
});

class RangedAttack extends Attack {
  @CharacterId() target!: string;
  @OneOf(DEFENCES, { optional: true }) defence?: DefenceKind;
  @Flag({ description: 'Too fast to dodge.' }) fast?: boolean;
  @Int({ min: 0, optional: true, description: 'How far a grenade is thrown.' }) metres?: number;
}

export const rangedAttack = rule({
  type: 'RangedAttack',
  label: msg('Shoot or throw'),
  data: RangedAttack,
  rolls: ATTACK_ROLLS,
  player: (data, state) => sentBy(data, { character: data.target, defence: data.defence }, state),
  decide(play, data) {
    const blow = { ...declareBlow(play, data, data.target, true), defence: data.defence, fast: data.fast };
    const { attacker, weapon } = blow;
    const reach = grenadeRange(attacker);
    play.limit(
      !weapon.grenade || (data.metres ?? 0) <= reach,
      'too-far',
      [attacker],
      msg('A grenade goes Strength x 5 metres: {reach} for {attacker}.', { reach, attacker: attacker.name }),
    );
    const thrown = weapon.grenade ? [grenadeThrown({ character: attacker.id, item: data.weapon })] : [];
    const { events, hit, margin } = exchange(play, blow);
    return [...thrown, ...events, ...(hit ? landBlow(play, blow, margin) : [])];
  },
});
