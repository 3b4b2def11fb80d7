import { Damage, damageAvoided, Flag, type GameEvent, Int, OneCharacter, OneOf, type Term } from '#ruleset';
import { rollCheck, testResolved } from '../checks/check.js';
import { event, type Hero, onCharacter, type Playing, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { knockoutDifficulty, woundPenalty } from './thresholds.js';

export const damageTaken = event({
  type: 'DamageTaken',
  data: Damage,
  evolve: onCharacter((hero, { amount }) => {
    hero.vitality = Math.max(0, hero.vitality - amount);
  }),
  words: ({ character, amount }, { name }) =>
    msg('{character} loses {amount} Vitality.', { character: name(character), amount }),
});

class Knockout extends OneCharacter {
  @Flag({ description: 'By a stunning blow, and not by the Vitality lost.' }) stunned?: boolean;
}

export const knockedOut = event({
  type: 'KnockedOut',
  data: Knockout,
  evolve: onCharacter((hero, { stunned }) => {
    // With an earlier blow voided, the wounds may no longer be enough to faint from.
    if (stunned || knockoutDifficulty(hero) !== undefined) hero.knockedOut = true;
  }),
  words: ({ character }, { name }) => msg('{character} falls unconscious.', { character: name(character) }),
});

/** A Strength check that must be passed to stay conscious. */
export function stayConscious(
  play: Playing,
  hero: Hero,
  roll: 'knockout' | 'stun',
  difficulty: number,
  penalties: Term[] = [],
): GameEvent[] {
  const terms: Term[] = [[play.label('strength'), hero.characteristics.strength], ...penalties];
  const check = rollCheck(play, { hero, roll, skill: 'strength', terms }, difficulty);
  const fainting = knockedOut({ character: hero.id, stunned: roll === 'stun' || undefined });
  return check.outcome === 'success' ? [testResolved(check)] : [testResolved(check), fainting];
}

/** The damage, and one knock-out check if it carries the loss into a higher column. At 0 there is no check. */
export function wound(play: Playing, hero: Hero, amount: number, attacker?: Hero): GameEvent[] {
  if (amount <= 0) return [damageAvoided({ character: hero.id })];
  const taken = damageTaken({ character: hero.id, track: 'vitality', amount, attacker: attacker?.id });
  const after = { vitality: hero.vitality - amount, maxVitality: hero.maxVitality };
  const isWorse = after.vitality > 0 && woundPenalty(after) > woundPenalty(hero);
  const difficulty = isWorse ? knockoutDifficulty(after) : undefined;
  return difficulty === undefined ? [taken] : [taken, ...stayConscious(play, hero, 'knockout', difficulty)];
}

class ApplyDamage extends OneCharacter {
  @OneOf(['vitality'], { default: 'vitality' }) track?: string;
  @Int({ min: 0, description: 'Armour does not apply.' }) amount!: number;
}

export const applyDamage = rule({
  type: 'ApplyDamage',
  label: msg('Deal damage'),
  data: ApplyDamage,
  rolls: ['knockout'],
  decide: (play, { character, amount }) => wound(play, play.character(character), amount),
});
