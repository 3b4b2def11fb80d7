import type { Odds } from '#dice';
import type { Term } from '#ruleset';
import { defenceOf } from '../characters/figures.js';
import type { Playing } from '../game.js';
import { type D20, oddsOf, rollD20 } from '../tests/d20.js';
import { opposedBy, refuseNpcRoll } from '../tests/test.js';
import type { Strike } from './strike.js';

const SURPRISED_DEFENCE = 5;

export interface ToHit {
  hit: boolean;
  /** All three are left out when nobody rolled. */
  roll?: 'attack' | 'defence';
  die?: number;
  successValue?: number;
}

/** What helps the attacker, which is what hinders a defender who rolls. */
function edges({ label }: Playing, { arms, advantage, aim, modifier = 0 }: Strike): Term[] {
  return [
    [label('precise'), arms.toHit],
    [label('advantage'), advantage ? 2 : 0],
    [label('aim'), aim ? -5 : 0],
    [label('modifier'), modifier],
  ];
}

function d20Of(play: Playing, strike: Strike): D20 & Required<Pick<ToHit, 'roll'>> {
  const { attacker, target, secondChance } = strike;
  const value = strike.surprise && !strike.ranged ? SURPRISED_DEFENCE : defenceOf(target, play.version);
  const label = play.label('defence');
  if (attacker.kind === 'pc') {
    const terms: Term[] = [[play.label('accurate'), attacker.attributes.accurate], ...edges(play, strike)];
    return { roller: attacker, roll: 'attack', terms, obstacle: { label, value, of: [target] }, secondChance };
  }
  const terms: Term[] = [[label, value], ...edges(play, strike).map(([name, edge]): Term => [name, -edge])];
  // A precise weapon is on the NPC's sheet.
  const group = strike.arms.toHit ? [attacker] : [];
  const obstacle = opposedBy(play, [attacker], 'accurate');
  return { roller: target, roll: 'defence', terms, group, obstacle, secondChance, resisting: true };
}

export function checkSomeoneRolls({ attacker, target, outcome }: Strike): void {
  if (!outcome && attacker.kind === 'npc' && target.kind === 'npc') refuseNpcRoll(attacker);
}

export function oddsToHit(play: Playing, strike: Strike): Odds {
  return oddsOf(d20Of(play, strike));
}

/** A player character rolls to attack, or to defend against an NPC. */
export function rollToHit(play: Playing, strike: Strike): ToHit {
  if (strike.outcome) return { hit: strike.outcome === 'hit' };
  const d20 = d20Of(play, strike);
  const { die, successValue, success } = rollD20(play, d20);
  return { hit: success === (d20.roll === 'attack'), roll: d20.roll, die, successValue };
}
