import { Damage, type GameEvent, Int, OneCharacter } from '#ruleset';
import { event, onCharacter, type Person, type Pool, POOLS, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { leftIn, living, setPool, startOf } from './pools.js';

class Points extends OneCharacter {
  @Int({ min: 1 }) amount!: number;
}

export const damageTaken = event({
  type: 'DamageTaken',
  data: Damage,
  // `track` tells where the points fell at the time; after a correction they may fall elsewhere.
  evolve: onCharacter((person, { amount }) => {
    const wounds = leftIn('woundPoints', person);
    setPool('woundPoints', person, wounds - amount);
    if (amount > wounds) setPool('lifePoints', person, leftIn('lifePoints', person) - (amount - wounds));
  }),
  words({ character, track, amount }, { name }) {
    return track === 'woundPoints'
      ? msg('{character} loses {amount, plural, one {# wound point} other {# wound points}}.', {
          character: name(character),
          amount,
        })
      : msg('{character} loses {amount, plural, one {# life point} other {# life points}}.', {
          character: name(character),
          amount,
        });
  },
});

export const killedOutright = event({
  type: 'KilledOutright',
  data: OneCharacter,
  evolve: onCharacter((person) => POOLS.forEach((pool) => setPool(pool, person, 0))),
  words: ({ character }, { name }) => msg('{character} dies on the spot.', { character: name(character) }),
  turningPoint: () => true,
});

export const healed = event({
  type: 'Healed',
  data: Points,
  evolve: onCharacter((person, { amount }) => {
    const life = leftIn('lifePoints', person);
    const spare = amount - (startOf('lifePoints', person) - life);
    setPool('lifePoints', person, life + amount);
    if (spare > 0) setPool('woundPoints', person, leftIn('woundPoints', person) + spare);
  }),
  words: ({ character, amount }, { name }) =>
    msg('{character} is healed for {amount, plural, one {# point} other {# points}}.', {
      character: name(character),
      amount,
    }),
});

/** Damage empties the wound points first; the life points take the rest, with any excess. */
export function harm(victim: Person, amount: number, attacker?: Person): GameEvent[] {
  const woundPoints = Math.min(amount, leftIn('woundPoints', victim));
  const shares: Record<Pool, number> = { woundPoints, lifePoints: amount - woundPoints };
  return POOLS.filter((track) => shares[track] > 0).map((track) =>
    damageTaken({ character: victim.id, track, amount: shares[track], attacker: attacker?.id }),
  );
}

export function kill(victim: Person, attacker: Person): GameEvent[] {
  const all = leftIn('woundPoints', victim) + leftIn('lifePoints', victim);
  return [...harm(victim, all, attacker), killedOutright({ character: victim.id })];
}

export const applyDamage = rule({
  type: 'ApplyDamage',
  label: msg('Deal damage'),
  data: Points,
  decide: (play, { character, amount }) => harm(play.character(character), amount),
});

export const heal = rule({
  type: 'Heal',
  label: msg('Heal'),
  data: Points,
  decide(play, data) {
    living(play, data.character);
    return [healed(data)];
  },
});
