import { Distribution, type Odds } from '#dice';
import type { Shot } from '../attack.js';
import type { Person, TableSettings } from '../game.js';
import { findTrait } from '../names.js';
import { readShot } from './tables.js';

interface Fire {
  shot?: Shot;
  cover?: { difficulty: number; skill?: string };
}

/** The chance that a shot is well aimed and not evaded. A target who fires back has paid any penalty on that die. */
function onTarget(
  { pressureDie }: TableSettings,
  shooter: Person,
  target: Person,
  fire: Fire,
  isDuel: boolean,
): number {
  const { shot = 'normal', cover } = fire;
  const aimed = Distribution.die(20).chance((d20) => readShot(shot, d20 - shooter.effects.nextRoll) !== undefined);
  if (!cover) return aimed;
  const skill = cover.skill === undefined ? 0 : (findTrait(target.skills, cover.skill)?.value ?? 0);
  const bonus = target.characteristics.agility + skill - (isDuel ? 0 : target.effects.nextRoll);
  return aimed * Distribution.die(pressureDie).chance((die) => die + bonus < cover.difficulty);
}

/** The odds that the first shooter's bullet lands, through all four phases. */
export function oddsOfLanding(
  settings: TableSettings,
  shooter: Person,
  target: Person,
  { returnFire, ...fire }: Fire & { returnFire?: Fire },
): Odds {
  const initiative = ({ characteristics }: Person): Distribution => Distribution.die(6).plus(characteristics.agility);
  const outdrawn = returnFire
    ? onTarget(settings, target, shooter, returnFire, true) * initiative(shooter).against(initiative(target)).failure
    : 0;
  const success = onTarget(settings, shooter, target, fire, returnFire !== undefined) * (1 - outdrawn);
  return { success, tie: 0, failure: 1 - success };
}
