import { CharacterId, copy, type GameEvent, Name, OneCharacter } from '#ruleset';
import { canAct } from '../characters/conditions.js';
import { event, type Hero, type Playing } from '../game.js';
import { msg } from '../locales/index.js';
import type { FreeAttack } from '../story.js';
import { hasLongWeapon } from '../gear/weapons.js';
import { enemiesOf, fighterOf, involves } from './fighters.js';

class Opening extends OneCharacter implements FreeAttack {
  @CharacterId() target!: string;
  @Name() cause!: string;
}

function without(offers: FreeAttack[], { character, target, cause }: FreeAttack): FreeAttack[] {
  return offers.filter((each) => each.character !== character || each.target !== target || each.cause !== cause);
}

export const freeAttackEarned = event({
  type: 'FreeAttackEarned',
  data: Opening,
  evolve({ game: { fight } }, opening) {
    if (fight) fight.freeAttacks = [...without(fight.freeAttacks, opening), { ...opening }];
  },
  words: ({ character, target }, { name }) =>
    msg('{character} gets a free attack on {target}.', { character: name(character), target: name(target) }),
});

export const freeAttackTaken = event({
  type: 'FreeAttackTaken',
  data: Opening,
  evolve({ game: { fight } }, opening) {
    if (fight) fight.freeAttacks = without(fight.freeAttacks, opening);
  },
  words: ({ character }, { name }) => msg('{character} takes a free attack.', { character: name(character) }),
  minor: true,
});

export function openings(enemies: Hero[], target: Hero, cause: string): GameEvent[] {
  return enemies.filter(canAct).map(({ id }) => freeAttackEarned({ character: id, target: target.id, cause }));
}

/** Gives each enemy in melee a free attack. */
export function provoke({ state }: Playing, hero: Hero, cause: string): GameEvent[] {
  return openings(enemiesOf(state, hero.id), hero, cause);
}

/** At first contact a long weapon gets a free attack on an enemy who has none. */
export function reach({ state }: Playing, one: Hero, other: Hero): GameEvent[] {
  const isFirst = fighterOf(state, one.id) && !enemiesOf(state, one.id).some(({ id }) => id === other.id);
  if (!isFirst || hasLongWeapon(one) === hasLongWeapon(other)) return [];
  return hasLongWeapon(one) ? openings([one], other, 'reach') : openings([other], one, 'reach');
}

export const movementStopped = event({
  type: 'MovementStopped',
  data: OneCharacter,
  evolve(state, { character }) {
    const [fight, stood] = [state.game.fight, fighterOf(state, character)?.stood];
    if (fight && stood)
      fight.contacts = [...fight.contacts.filter((each) => !involves(each, character)), ...copy(stood)];
  },
  words: ({ character }, { name }) => msg('The hit stops the movement of {character}.', { character: name(character) }),
});
