import {
  clamp,
  Damage,
  damageAvoided,
  DAY,
  everyoneWho,
  Flag,
  type GameEvent,
  Int,
  type JsonObject,
  OneCharacter,
  OneOf,
} from '#ruleset';
import { isDead, living } from '../characters/conditions.js';
import { maxToughness, toughness } from '../characters/figures.js';
import { event, type Hero, onCharacter, type Playing, rule, type SymbaroumState } from '../game.js';
import { bestArmour } from '../gear/armour.js';
import { msg } from '../locales/index.js';
import { effectDie } from '../tests/d20.js';

/** Toughness stops at 0, and any that is regained clears the death tests. */
export function setToughness(hero: Hero, left: number): void {
  hero.harm = clamp(maxToughness(hero) - left, 0, maxToughness(hero));
  if (left <= 0) return;
  hero.deathFailures = 0;
  hero.slain = false;
}

export const damageTaken = event({
  type: 'DamageTaken',
  data: Damage,
  evolve: onCharacter((hero, { amount }) => setToughness(hero, toughness(hero) - amount)),
  words: ({ character, amount }, { name }) =>
    msg('{character} loses {amount} Toughness.', { character: name(character), amount }),
});

export function hurt({ id: character }: Hero, amount: number, attacker?: Hero): GameEvent {
  if (amount <= 0) return damageAvoided({ character });
  return damageTaken({ character, track: 'toughness', amount, attacker: attacker?.id });
}

export function rollArmour(play: Playing, hero: Hero): number {
  if (hero.armour !== undefined) return hero.armour;
  const worn = bestArmour(hero, play.version);
  return worn ? effectDie(play, 'armour', worn.die, hero) : 0;
}

class ApplyDamage extends OneCharacter {
  @OneOf(['toughness'], { default: 'toughness' }) track?: string;
  @Int({ min: 0, description: 'Armour does not apply.' }) amount!: number;
}

export const applyDamage = rule({
  type: 'ApplyDamage',
  label: msg('Deal damage'),
  data: ApplyDamage,
  decide: (play, { character, amount }) => [hurt(play.character(character), amount)],
});

function regain(hero: Hero, amount: number): void {
  if (!isDead(hero) && hero.harm > 0) setToughness(hero, toughness(hero) + amount);
}

class Healing extends OneCharacter {
  @Int({ min: 1 }) amount!: number;
}

class Healed extends Healing {
  @Flag({ description: 'The GM allowed it on the dead.' }) revived?: boolean;
}

export const healed = event({
  type: 'Healed',
  data: Healed,
  evolve: onCharacter((hero, { amount, revived }) =>
    revived ? setToughness(hero, toughness(hero) + amount) : regain(hero, amount),
  ),
  words: ({ character, amount, revived }, { name }) =>
    revived
      ? msg('{character} comes back to life, with up to {amount} Toughness.', { character: name(character), amount })
      : msg('{character} regains up to {amount} Toughness.', { character: name(character), amount }),
});

/** Only a waiver gets this far with the dead, and it brings them back. Under version 1 they stayed dead. */
export function healing(play: Playing, hero: Hero, amount: number): GameEvent {
  return healed({ character: hero.id, amount, revived: (play.version >= 2 && isDead(hero)) || undefined });
}

export const heal = rule({
  type: 'Heal',
  label: msg('Heal'),
  data: Healing,
  decide: (play, { character, amount }) => [healing(play, living(play, character), amount)],
});

export const dayOf = (clock: number): number => Math.floor(clock / DAY);

/** Each new day on the game's clock heals everyone 1. */
export function healWithTime(state: SymbaroumState, { minutes }: JsonObject): void {
  const days = dayOf(state.clock) - dayOf(state.clock - Number(minutes));
  if (days > 0) for (const hero of everyoneWho(state, ({ retired, harm }) => !retired && harm > 0)) regain(hero, days);
}
