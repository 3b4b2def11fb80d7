import {
  CharacterId,
  FromSheet,
  Flag,
  Id,
  OneCharacter,
  OneOf,
  ownCharacter,
  refuse,
  refuseSelfTarget,
  weaponInHand,
} from '#ruleset';
import { living } from '../characters/figures.js';
import type { Weapon } from '../characters/shapes.js';
import { rangeInChase } from '../chases/chase.js';
import { event, type Hero, onCharacter, rule, type SavagePlay, tell } from '../game.js';
import { msg } from '../locales/index.js';
import { needHouseRule } from '../settings.js';
import { act } from '../traits/action.js';
import { TARGET, TraitRoll } from '../traits/roll.js';
import { aimTerms, Attack, type CalledShot, land } from './attack.js';

export const RANGES = ['short', 'medium', 'long'] as const;
export type Range = (typeof RANGES)[number];

export function rangePenalty(range: Range): number {
  return -2 * RANGES.indexOf(range);
}

export class ArmedAttack extends Attack {
  @FromSheet('items', { of: 'attacker.character', having: 'weapon' }) weapon!: string;
}

export function loadedWeapon(play: SavagePlay, hero: Hero, id: string): Weapon {
  const weapon = weaponInHand(play, hero, id);
  play.limit(!weapon.empty, 'magazine-empty', [hero], msg('The magazine is empty. Reload first.'));
  return weapon;
}

class Shot extends ArmedAttack {
  @CharacterId() target!: string;
  @OneOf(RANGES, { optional: true, description: 'Short, or in a chase what the card allows.' }) range?: Range;
  @OneOf(['limb', 'head', 'merciful'], { optional: true }) calledShot?: CalledShot;
}

export const rangedAttack = rule({
  type: 'RangedAttack',
  label: msg('Ranged attack'),
  data: Shot,
  rolls: ['attack', 'wild', 'damage', 'raise', 'hours'],
  player: ({ attacker }) => [attacker.character],
  decide(play, data) {
    const { calledShot } = data;
    const target = living(play, data.target);
    const action = act(play, data.attacker.character, data, [target]);
    const { hero } = action;
    refuseSelfTarget(hero, target);
    const weapon = loadedWeapon(play, hero, data.weapon);
    if (calledShot === 'merciful') {
      needHouseRule(play, 'mercifulBullets');
      play.limit(
        weapon.firearm === true,
        'not-a-firearm',
        [hero],
        msg('A merciful shot needs a weapon that is marked as a firearm.'),
      );
    }
    const range = rangeInChase(play, hero) ?? data.range ?? 'short';
    const skill = weapon.thrown ? 'throwing' : 'shooting';
    const rolled = new TraitRoll(play, hero, 'attack', skill, [
      ...action.onTrait,
      ...aimTerms(play, data),
      [play.label('range'), rangePenalty(range)],
    ]).roll();
    return [...action.events, ...land(play, action, target, rolled, { skill, difficulty: TARGET, weapon, calledShot })];
  },
});

class Magazine extends OneCharacter {
  @Id() weapon!: string;
  @Flag({ optional: false }) empty!: boolean;
}

export const magazineChanged = event({
  type: 'MagazineChanged',
  data: Magazine,
  evolve: onCharacter(({ items }, { weapon, empty }) => {
    const held = items.find(({ id }) => id === weapon)?.weapon;
    if (held) held.empty = empty;
  }),
  words: tell((who, { empty }) =>
    empty ? msg('{who} empties the magazine.', { who }) : msg('{who} reloads.', { who }),
  ),
});

class Reloading extends OneCharacter {
  @FromSheet('items', { having: 'weapon' }) weapon!: string;
}

export const reload = rule({
  type: 'Reload',
  label: msg('Reload'),
  data: Reloading,
  player: ownCharacter,
  decide(play, data) {
    const { hero, events } = act(play, data.character, {});
    if (!weaponInHand(play, hero, data.weapon).empty) refuse('not-empty', [hero], msg('It is loaded already.'));
    return [magazineChanged({ ...data, empty: false }), ...events];
  },
});
