import type { Distribution } from '#dice';
import {
  Decimal,
  Flag,
  FromSheet,
  type GameEvent,
  Int,
  Nested,
  refuse,
  sumOf,
  type Term,
  totalOfTerms,
  type KeptTotal,
} from '#ruleset';
import type { Person, Play } from '../game.js';
import { msg } from '../locales/index.js';
import { useUp } from '../loot/charges.js';
import { called } from '../names.js';
import { Attempt } from '../rolls/attempt.js';
import { type Effort, oddSpread, prepare } from '../rolls/effort.js';
import { baseRangeOf } from './ranges.js';
import { checkLoaded, discharge } from './reload.js';
import { turnOf } from './round.js';
import { type Arm, weaponOf } from './strike.js';

const POINT_BLANK = 2;
const LONGEST_SHOT = 10;
export const AIMS = { round: -1, sight: -2 };

export class Shooting {
  @Nested(Attempt) attacker!: Attempt;
  @FromSheet('items', { of: 'attacker.character', having: 'weapon' }) weapon!: string;
  @Decimal({ min: 0, description: 'In metres; 0 is point blank.' }) distance!: number;
  @Int({ min: 0, max: 1000, optional: true }) cover?: number;
  @Int({ min: -100, max: 100, optional: true, description: 'For a target that is still, or not of human size.' })
  targetModifier?: number;
  @Flag() outdatedArmour?: boolean;
}

export interface Shot {
  effort: Effort;
  arm: Arm;
  /** The difficulties that it may come to, before any dodge. */
  spread: (kept: KeptTotal) => Distribution;
  /** Rolls what a bow that is too strong adds, and gives the difficulty. */
  difficulty: () => number;
  /** What firing does to the weapon. */
  after: GameEvent[];
}

function rangeSteps(play: Play, who: Person, arm: Arm, distance: number): Term {
  const base =
    baseRangeOf(arm.weapon, who, play.settings) ??
    refuse(
      'not-a-ranged-weapon',
      [who],
      msg('{arm} has no range. A weapon to shoot or throw needs a base range, or a kind of range from the table.', {
        arm: called(arm.name),
      }),
    );
  // Decimal metres divide inexactly: 2.1 / 0.7 must not round up to 4.
  const steps = Math.ceil(Number((distance / base).toPrecision(12)));
  play.limit(
    steps <= LONGEST_SHOT,
    'out-of-range',
    [who],
    msg('{arm} reaches {longest} m, ten times its base range, and not {distance} m.', {
      arm: called(arm.name),
      longest: LONGEST_SHOT * base,
      distance,
    }),
  );
  return [msg('range ({distance} m / {base} m)', { distance, base }), steps];
}

export function prepareShot(play: Play, data: Shooting & { aim?: keyof typeof AIMS; powerDice?: number }): Shot {
  const who = play.character(data.attacker.character);
  const arm = weaponOf(play, who, data.weapon);
  const deed = arm.weapon.selfLoading && !data.aim ? 'burst' : 'shot';
  const effort = prepare(play, data.attacker, {
    characteristic: 'des',
    role: 'attack',
    armoured: false,
    habit: who.stance?.rangedProfession,
    weapon: arm,
    powerDice: data.powerDice,
    deed,
  });
  const { deeds } = turnOf(play.state, who.id);
  play.limit(
    !deeds.includes('shot') && (deed === 'burst' || !deeds.includes('burst')),
    'one-shot-a-round',
    [who],
    msg('{who} has shot this round. Several shots need a self-loading weapon, and none may be aimed.', {
      who: who.name,
    }),
  );
  checkLoaded(play, who, arm);
  const terms: Term[] = [
    ['base', POINT_BLANK],
    rangeSteps(play, who, arm, data.distance),
    [msg('cover'), data.cover ?? 0],
    [msg('target'), data.targetModifier ?? 0],
    [msg('aim'), data.aim ? AIMS[data.aim] : 0],
  ];
  const [fixed, sum] = [Math.max(0, totalOfTerms(terms)), sumOf(terms)];
  play.explain([who], msg('Difficulty {fixed} = {sum}', { fixed, sum }));
  const strain = play.settings.weakArcherDice * Math.max(0, (arm.weapon.builtFor ?? 0) - who.characteristics.cor);
  return {
    effort,
    arm,
    spread: (kept) => oddSpread(strain, kept('draw')).plus(fixed),
    difficulty: () => fixed + play.dice.odd('draw', strain, who).total,
    after: [...discharge(who, arm), ...useUp(who, arm)],
  };
}
