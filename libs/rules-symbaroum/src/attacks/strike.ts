import { Flag, FromSheet, Int, Name, Nested, OneCharacter, OneOf } from '#ruleset';
import { actor, living } from '../characters/conditions.js';
import type { Hero, Playing } from '../game.js';
import { type Arms, armsOf } from '../gear/weapons.js';
import { SECOND_CHANCES, type SecondChance } from '../tests/d20.js';
import { BY_THE_GM, checkSides } from '../tests/test.js';
import { flankersOf } from '../turns/fighters.js';

const REACTIONS = ['free', 'timed'] as const;
const HITS = ['hit', 'miss'] as const;

class Aim {
  @Name() part!: string;
  @Flag({ description: 'The GM’s word that no armour covers the part.' }) unarmoured?: boolean;
}

/** An attack, but for its target. */
export class Swing {
  @Nested(OneCharacter) attacker!: OneCharacter;
  @FromSheet('items', { of: 'attacker.character', having: 'weapon', optional: true }) weapon?: string;
  @Flag({ unlessSaid: 'rules', description: 'A prone or flanked target gives it without asking.' }) advantage?: boolean;
  @Flag({ description: 'Already won. It is a free attack with Advantage.' }) surprise?: boolean;
  @OneOf(REACTIONS, { optional: true }) reaction?: (typeof REACTIONS)[number];
  @Nested(Aim, { optional: true }) aim?: Aim;
  @Int({ default: 0, description: 'In the attacker’s favour, whoever rolls.' }) modifier?: number;
  @Int({ default: 0 }) damageModifier?: number;
  @OneOf(SECOND_CHANCES, { optional: true, description: 'For whoever rolls.' }) secondChance?: SecondChance;
  @OneOf(HITS, BY_THE_GM) outcome?: (typeof HITS)[number];
}

export class Attack extends Swing {
  @Nested(OneCharacter) defender!: OneCharacter;
}

export function ownAttacker({ attacker, outcome, aim }: Swing): string[] | false {
  return !outcome && !aim?.unarmoured && [attacker.character];
}

/** An attack that the rules have allowed. */
export interface Strike extends Omit<Attack, 'attacker' | 'defender'> {
  attacker: Hero;
  target: Hero;
  arms: Arms;
  ranged: boolean;
}

export function declareStrike(play: Playing, data: Attack & { oneHanded?: boolean }, ranged: boolean): Strike {
  const [attacker, target] = [actor(play, data.attacker.character), living(play, data.defender.character)];
  checkSides([attacker], [target]);
  const isExposed = target.prone || flankersOf(play.state, target.id).length > 0;
  const advantage = Boolean(data.surprise) || (data.advantage ?? isExposed);
  return { ...data, attacker, target, advantage, ranged, arms: armsOf(play, attacker, data.weapon, data.oneHanded) };
}
