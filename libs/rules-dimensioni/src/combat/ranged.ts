import { CharacterId, Flag, type GameEvent, Id, Int, OneCharacter, OneOf, takeItem } from '#ruleset';
import { grenadeRange } from '../characters/sheet.js';
import { event, onCharacter, type Playing, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { Attack, ATTACK_ROLLS, declareBlow, exchange, sentBy } from './attack.js';
import { type Blow, landBlow } from './blow.js';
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

export function checkThrow(play: Playing, { attacker, weapon }: Blow, metres = 0): void {
  const reach = grenadeRange(attacker);
  play.limit(
    !weapon.grenade || metres <= reach,
    'too-far',
    [attacker],
    msg('A grenade goes Strength x 5 metres: {reach} for {attacker}.', { reach, attacker: attacker.name }),
  );
}

/** A shot or a throw that the rules have allowed, with the item whose id is `item`. */
export function shoot(play: Playing, blow: Blow, item: string): GameEvent[] {
  const thrown = blow.weapon.grenade ? [grenadeThrown({ character: blow.attacker.id, item })] : [];
  const { events, hit, margin } = exchange(play, blow);
  return [...thrown, ...events, ...(hit ? landBlow(play, blow, margin) : [])];
}

export const rangedAttack = rule({
  type: 'RangedAttack',
  label: msg('Shoot or throw'),
  data: RangedAttack,
  rolls: ATTACK_ROLLS,
  player: (data, state) => sentBy(data, { character: data.target, defence: data.defence }, state),
  decide(play, data) {
    const blow = { ...declareBlow(play, data, data.target, true), defence: data.defence, fast: data.fast };
    checkThrow(play, blow, data.metres);
    return shoot(play, blow, data.weapon);
  },
});
