import { Distribution, type Odds } from '#dice';
import {
  clamp,
  damageAvoided,
  type GameEvent,
  Int,
  Nested,
  OneCharacter,
  OneOf,
  type Play,
  refuseSelfTarget,
  sumOf,
  type Term,
  totalOfTerms,
} from '#ruleset';
import { attackResolved } from '../attack.js';
import { harm } from '../characters/damage.js';
import { isDead, living } from '../characters/pools.js';
import { type Person, type Principiantes, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { Hand } from '../rolls/hand.js';
import { caughtOffBalance, turnLost } from './effects.js';
import { landStrike, type Strike, STRIKES } from './strikes.js';

class Exchange {
  @Nested(OneCharacter) attacker!: OneCharacter;
  @Nested(OneCharacter) defender!: OneCharacter;
  @OneOf(STRIKES, { optional: true }) strike?: Strike;
  @Int({ min: -1000, max: 1000, optional: true, description: 'The GM’s.' }) damageModifier?: number;
}

type Blow = Pick<Exchange, 'strike' | 'damageModifier'>;

const EASY_TO_DODGE = 1;
const PREDICTABLE = 3;
const DIRECT = 9;
const REACTIONS = ['hit', 'hit', 'dodge', 'block', 'counter'] as const;

const allowsReaction = (d10: number): boolean => d10 > EASY_TO_DODGE && d10 < DIRECT;

function outcomeOf(d10: number, reaction: number | undefined): (typeof REACTIONS)[number] {
  if (allowsReaction(d10)) return REACTIONS[reaction! - 1]!;
  return d10 >= DIRECT ? 'hit' : 'dodge';
}

function reactionTerms(d10: number, { person }: Hand): Term[] {
  return [
    [msg('predictable blow'), Number(d10 <= PREDICTABLE)],
    [msg('off balance'), -Number(person.effects.countered)],
  ];
}

/** The odds of a hit; to be taken before either has rolled. */
function oddsOf(attacker: Hand, defender: Hand): () => Odds {
  const [attackPenalty, defencePenalty] = [attacker.penalty, defender.penalty];
  const hits = (face: number, reactionFace: number): number => {
    const d10 = clamp(face - attackPenalty, 1, 10);
    const reaction = clamp(reactionFace + totalOfTerms(reactionTerms(d10, defender)) - defencePenalty, 1, 5);
    return Number(outcomeOf(d10, reaction) === 'hit');
  };
  return () =>
    Distribution.die(10)
      .combine(Distribution.die(4), hits)
      .odds((hit) => (hit ? 'success' : 'failure'));
}

/** A damage die, which does not go below 0, and what is added to it. */
function side(
  play: Play<Principiantes>,
  hand: Hand,
  name: string,
  onDie: Term[],
  added: Term[],
): { face: number; total: number } {
  const { face, total: die } = hand.roll(name, 4, onDie, [0, 4]);
  const terms: Term[] = [['d4', die], ...added];
  const total = totalOfTerms(terms);
  play.explain([hand.person], msg('{person}: {sum} = {total}', { person: hand.person.name, sum: sumOf(terms), total }));
  return { face, total };
}

function rollDamage(
  play: Play<Principiantes>,
  attacker: Hand,
  defender: Hand,
  caughtFlat: boolean,
  modifier: number,
): { d4: number; damage: number } {
  const { label } = play;
  const force = side(
    play,
    attacker,
    'damage',
    [],
    [
      [label('strength'), attacker.person.characteristics.strength],
      [msg('modifier'), modifier],
    ],
  );
  const directHit: Term = [msg('direct hit'), -Number(caughtFlat)];
  const resistance = side(
    play,
    defender,
    'resist',
    [directHit],
    [[label('constitution'), defender.person.characteristics.constitution]],
  );
  const damage = Math.max(0, force.total - resistance.total);
  play.explain(
    [attacker.person, defender.person],
    msg('Damage {damage}: {force} against {resistance}', { damage, force: force.total, resistance: resistance.total }),
  );
  return { d4: force.face, damage };
}

function exchange(
  play: Play<Principiantes>,
  attacking: Hand,
  defending: Hand,
  { strike, damageModifier = 0 }: Blow,
): GameEvent[] {
  const [attacker, defender] = [attacking.person, defending.person];
  const d10 = attacking.roll('attack', 10, [], [1, 10]).total;
  const reaction = allowsReaction(d10)
    ? defending.roll('reaction', 4, reactionTerms(d10, defending), [1, 5]).total
    : undefined;
  const outcome = outcomeOf(d10, reaction);
  const resolved = (critical: boolean, next: string): GameEvent[] => [
    attackResolved({ attacker: attacker.id, target: defender.id, result: d10, outcome, critical, next }),
    ...attacking.paid(),
    ...defending.paid(),
  ];

  if (outcome === 'hit') {
    const { d4, damage } = rollDamage(play, attacking, defending, reaction === 1, damageModifier);
    const critical = d10 >= DIRECT && d4 === 4;
    const hit = { d10, d4, damage, critical, direct: d10 >= DIRECT || reaction === 1 };
    return [
      ...resolved(critical, attacker.id),
      ...(damage > 0 ? harm(defender, damage, attacker) : [damageAvoided({ character: defender.id })]),
      ...landStrike(defender.id, strike, hit),
    ];
  }
  const swaps = defender.effects.lostTurns.length === 0;
  const riposte = outcome === 'dodge' ? [] : harm(attacker, 1, defender);
  const [due, other] = swaps ? [defender, attacker] : [attacker, defender];
  // Version 1 gave the next attack even to the dead.
  const next = play.version >= 2 && isDead(play.from(riposte).character(due.id)) ? other : due;
  return [
    ...resolved(false, next.id),
    ...riposte,
    ...(outcome === 'counter' ? [caughtOffBalance({ character: attacker.id })] : []),
    ...(swaps ? [] : [turnLost({ character: defender.id })]),
  ];
}

/** One exchange between two whom the rules have allowed to fight. */
export function exchangeBlows(play: Play<Principiantes>, attacker: Person, defender: Person, blow: Blow): GameEvent[] {
  const [attacking, defending] = [new Hand(play, attacker, true), new Hand(play, defender, true)];
  const isHampered = defending.penalty > 0 || defender.effects.countered;
  play.odds(isHampered ? [attacker, defender] : [attacker], oddsOf(attacking, defending));
  return exchange(play, attacking, defending, blow);
}

export const MELEE_ROLLS = ['attack', 'reaction', 'damage', 'resist'];

export const meleeAttack = rule({
  type: 'MeleeAttack',
  label: msg('Exchange blows'),
  data: Exchange,
  rolls: MELEE_ROLLS,
  player: ({ attacker, damageModifier }) => !damageModifier && [attacker.character],
  decide(play, data) {
    const [attacker, defender] = [living(play, data.attacker.character), living(play, data.defender.character)];
    refuseSelfTarget(attacker, defender);
    return exchangeBlows(play, attacker, defender, data);
  },
});
