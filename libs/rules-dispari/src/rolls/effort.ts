import { Distribution, MAX_DICE } from '#dice';
import { type GameEvent, lowerCase, refuse } from '#ruleset';
import { incapacityOf } from '../damage/conditions.js';
import { payLuck } from '../experience/luck.js';
import type { Person, Play } from '../game.js';
import { msg } from '../locales/index.js';
import { useUp } from '../loot/charges.js';
import { findCalled } from '../names.js';
import { diceSpent, type Role, shareOf, turnOf } from '../scenes/round.js';
import type { Attempt } from './attempt.js';
import { poolOf, type PoolRules, professionOf } from './pool.js';

/** An attempt that has passed every check and is ready to roll. */
export interface Effort {
  who: Person;
  /** The dice that count toward the result, legendary ones included. */
  dice: number;
  legendary: number;
  /** Luck has bought the highest result. */
  bought?: boolean;
  /** The profession, when the table may know it. */
  skill?: string;
  /** The dice of the round, the luck and the charges that it takes. */
  costs: GameEvent[];
}

export interface Occasion extends PoolRules {
  role?: Role;
  /** The stance's profession, for an attempt that names none. */
  habit?: string;
  powerDice?: number;
  /** What the round must remember of it. */
  deed?: string;
  isGrappleRound?: boolean;
}

const isHeld = ({ grapple }: Person): boolean => grapple !== undefined && !grapple.fresh;

export function checkCanAct(play: Play, who: Person, isGrappleRound = false): void {
  const incapacity = incapacityOf(who);
  const state = play.label(incapacity ?? 'conditions');
  play.limit(
    !incapacity,
    'cannot-act',
    [who],
    msg('{who} is {state}, and takes no actions.', { who: who.name, state: lowerCase(state) }),
  );
  play.limit(
    isGrappleRound || !isHeld(who),
    'grappling',
    [who],
    msg('{who} is grappling, and can do nothing else until the grapple ends.', { who: who.name }),
  );
}

function legendaryShare(play: Play, who: Person, { legendaryDice }: Attempt, inPool: number, dice: number): number {
  const most = Math.min(dice, Math.max(0, inPool - turnOf(play.state, who.id).legendarySpent));
  play.limit(
    (legendaryDice ?? 0) <= most,
    'too-many-legendary-dice',
    [who],
    msg('{who} can give this action at most {most} legendary dice.', { who: who.name, most }),
  );
  return Math.min(dice, legendaryDice ?? most);
}

function checkDice(who: Person, share: number, powerDice: number): void {
  if (share > MAX_DICE) {
    refuse(
      'too-many-dice',
      [who],
      msg('That would be {share} dice, and the most in one roll is {maxDice}.', { share, maxDice: MAX_DICE }),
    );
  }
  if (powerDice <= share) return;
  refuse(
    'too-many-power-dice',
    [who],
    msg('Power dice come out of the attack’s {share} dice, so {powerDice} is too many.', { share, powerDice }),
  );
}

/** Works out an attempt's dice and makes every refusal that it can meet. It rolls nothing. */
export function prepare(play: Play, given: Attempt, occasion: Occasion): Effort {
  const who = play.character(given.character);
  const { role = 'action', habit, powerDice = 0, deed, isGrappleRound } = occasion;
  if (role === 'action' || role === 'attack') checkCanAct(play, who, isGrappleRound);
  else if (incapacityOf(who) || (isHeld(who) && !isGrappleRound)) {
    play.explain([who], msg('{who} is helpless: 0 dice', { who: who.name }));
    return { who, dice: 0, legendary: 0, costs: [] };
  }
  const attempt =
    given.profession || !habit
      ? given
      : { ...given, profession: findCalled(who.professions, habit, play.version)?.name };
  const { pool, legendary: legendaryInPool } = poolOf(play, who, attempt, occasion);
  const share = shareOf(play, who, pool, role, attempt.actionDice);
  checkDice(who, share, powerDice);
  const dice = share - powerDice;
  const legendary = legendaryShare(play, who, attempt, legendaryInPool, dice);
  if (dice !== pool || legendary > 0) {
    play.explain(
      [who],
      legendary
        ? msg('{who} uses {dice} of them; {legendary} legendary, odd without a roll', {
            who: who.name,
            dice,
            legendary,
          })
        : msg('{who} uses {dice} of them', { who: who.name, dice }),
    );
  }
  const costs = [
    ...(play.state.game.scene ? [diceSpent({ character: who.id, dice: share, pool, legendary, deed })] : []),
    ...(attempt.spendLuck ? [payLuck(who, 'highest')] : []),
    ...(attempt.item && attempt.item !== occasion.weapon?.id ? useUp(who, play.item(who, attempt.item)) : []),
  ];
  const known = who.kind === 'pc' ? attempt.profession : given.profession;
  return {
    who,
    dice,
    legendary,
    bought: attempt.spendLuck,
    skill: known && professionOf(play, who, known).name,
    costs,
  };
}

export function resultOf(play: Play, name: string, { who, dice, legendary, bought }: Effort): number {
  return bought ? dice : legendary + play.dice.odd(name, dice - legendary, who).total;
}

/** What some odd dice may come to; if they stand from before, what they came to. */
export function oddSpread(count: number, kept: number | undefined): Distribution {
  return kept === undefined ? Distribution.oddDice(count) : Distribution.fixed(kept);
}

export function spreadOf({ dice, legendary, bought }: Effort, kept: number | undefined): Distribution {
  return bought ? Distribution.fixed(dice) : oddSpread(dice - legendary, kept).plus(legendary);
}
