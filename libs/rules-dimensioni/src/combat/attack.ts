import {
  AttackResult,
  Flag,
  FromSheet,
  type GameEvent,
  type GameState,
  Int,
  Nested,
  OneCharacter,
  own,
  refuseSelfTarget,
  type Term,
  weaponInHand,
} from '#ruleset';
import { ANY_TOTAL } from '../checks/check.js';
import { actionPenalties, explainTerms, rollD10, spreadOf } from '../checks/total.js';
import { type Dimensioni, event, type Playing } from '../game.js';
import { msg } from '../locales/index.js';
import { checkAble, checkAlive } from '../wounds/thresholds.js';
import type { Blow } from './blow.js';
import { type DefenceKind, prepareDefence } from './defence.js';
import { cappedSkill, checkMount } from './mounts-and-water.js';
import { asItHolds, checkRanges, Situation, situationTerms } from './situation.js';

export const ATTACK_ROLLS = ['attack', 'defence', 'damage', 'knockout'];

export class Attack {
  @Nested(OneCharacter) attacker!: OneCharacter;
  @FromSheet('items', { of: 'attacker.character', having: 'weapon' }) weapon!: string;
  @Nested(Situation, { optional: true }) situation?: Situation;
  @Int({ optional: true, description: 'The Narrator’s, in place of the bare Defence.' }) difficulty?: number;
  @Flag({ description: 'The weapon’s average in place of its dice.' }) useAverage?: boolean;
}

/** A difficulty and a special effect are the Narrator's, and giving up one's attack to dodge is the target's. */
export function sentBy(
  { attacker, difficulty, situation }: Attack,
  { character, defence }: OneCharacter & { defence?: DefenceKind },
  { game }: GameState<Dimensioni>,
): string[] | false {
  if (difficulty !== undefined || situation?.aim?.effect !== undefined) return false;
  const startsFullDodge = defence === 'fullDodge' && own(game.fullDodges, character) === undefined;
  return startsFullDodge ? [attacker.character, character] : [attacker.character];
}

class Totals extends AttackResult {
  @Int(ANY_TOTAL) attack!: number;
  @Int(ANY_TOTAL) defence!: number;
}

export const attackResolved = event({
  type: 'AttackResolved',
  data: Totals,
  words: ({ attacker, target, outcome, attack, defence }, { name }) =>
    outcome === 'hit'
      ? msg('{attacker} hits {target}, {attack} against {defence}.', {
          attacker: name(attacker),
          target: name(target),
          attack,
          defence,
        })
      : msg('{attacker} misses {target}, {attack} against {defence}.', {
          attacker: name(attacker),
          target: name(target),
          attack,
          defence,
        }),
});

/** Who strikes whom with what, once the rules allow it. */
export function declareBlow(play: Playing, data: Attack, targetId: string, ranged: boolean): Blow {
  const [attacker, target] = [play.character(data.attacker.character), play.character(targetId)];
  const { difficulty, useAverage } = data;
  const situation = asItHolds(data.situation);
  const weapon = weaponInHand(play, attacker, data.weapon);
  refuseSelfTarget(attacker, target);
  checkAble(play, attacker);
  checkAlive(play, target);
  checkRanges(play, situation);
  if (situation.mounted) checkMount(play, attacker, weapon, situation.mounted, ranged);
  play.limit(
    own(play.state.game.fullDodges, attacker.id) === undefined,
    'gave-up-attack',
    [],
    msg('A full dodge gives up the attack: {attacker} can attack in the next round.', { attacker: attacker.name }),
  );
  return { attacker, target, weapon, situation, difficulty, useAverage };
}

/** What is added to the attacker's die. Refuses one who lacks a skill that it takes. */
export function attackTerms(play: Playing, { attacker, weapon, situation }: Blow): Term[] {
  return [
    ...cappedSkill(play, attacker, weapon.skill, situation.mounted, situation.underwater),
    ...situationTerms(play, situation),
    ...actionPenalties(play, attacker),
  ];
}

export interface Exchange {
  events: GameEvent[];
  hit: boolean;
  margin: number;
  defence: DefenceKind;
}

/** The attack total against the defence total. Above it is a hit, and so is a tie if the table wishes. */
export function exchange(play: Playing, blow: Blow): Exchange {
  const { attacker, target, weapon } = blow;
  const terms = attackTerms(play, blow);
  explainTerms(play, attacker, terms);
  const guard = prepareDefence(play, blow);
  const hits = (margin: number): boolean => margin > 0 || (margin === 0 && play.settings.tiesHit);
  play.odds([attacker, target], () =>
    spreadOf(terms)
      .minus(guard.spread())
      .odds((margin) => (hits(margin) ? 'success' : 'failure')),
  );

  const attack = rollD10(play, 'attack', attacker, terms);
  const { total: defence, events } = guard.roll();
  const hit = hits(attack - defence);
  const resolved = attackResolved({
    attacker: attacker.id,
    target: target.id,
    outcome: hit ? 'hit' : 'miss',
    attack,
    defence,
    skill: attacker.kind === 'pc' ? weapon.skill : undefined,
    result: attack,
    difficulty: defence,
  });
  return { events: [...events, resolved], hit, margin: attack - defence, defence: guard.kind };
}
