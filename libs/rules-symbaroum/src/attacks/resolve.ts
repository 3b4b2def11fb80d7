import { AttackResult, CharacterId, Flag, type GameEvent, Int, Name } from '#ruleset';
import { painThreshold, toughness } from '../characters/figures.js';
import { event, type Hero, type Playing } from '../game.js';
import { hurt } from '../harm/toughness.js';
import { msg } from '../locales/index.js';
import { fighterOf } from '../turns/fighters.js';
import { openings, provoke } from '../turns/free-attacks.js';
import { engage } from '../turns/moved.js';
import { rollDamage } from './damage.js';
import type { Strike } from './strike.js';
import type { ToHit } from './to-hit.js';

export const ATTACK_ROLLS = ['attack', 'defence', 'damage', 'critical', 'advantage', 'armour'];

class Exchange extends AttackResult {
  @Int({ optional: true, description: 'Of whoever rolled.' }) successValue?: number;
  @Flag({ optional: false }) pain!: boolean;
  @CharacterId({ nullable: true, description: 'Who earned one by a 1 or a 20.' }) freeAttack!: string | null;
  @Flag() ranged?: boolean;
  @Flag({ description: 'A free attack, which does not draw the two into melee.' }) free?: boolean;
  @Name({ optional: true }) part?: string;
}

export const attackResolved = event({
  type: 'AttackResolved',
  data: Exchange,
  evolve(state, { attacker, target, pain, ranged, free }) {
    const { game } = state;
    game.pains = game.pains.filter(({ victim }) => victim !== target);
    if (pain) game.pains.push({ attacker, victim: target });
    const fighter = fighterOf(state, attacker);
    if (!game.fight || !fighter) return;
    fighter.seen = true;
    if (!ranged && !free) engage(game.fight, attacker, target);
  },
  words({ attacker, target, outcome, pain, part }, { name }) {
    const whom = part ? `${name(target)} (${part})` : name(target);
    return msg(
      '{attacker} {outcome, select, hit {hits} other {misses}} {whom}{pain, select, true {, past the pain threshold} other {}}.',
      { attacker: name(attacker), outcome, whom, pain },
    );
  },
});

/** A fumbled attack or a perfect defence gives the target a free attack. */
function riposteCause({ roll, die }: ToHit): string | undefined {
  if (roll === 'attack' && die === 20) return 'fumble';
  return roll === 'defence' && die === 1 ? 'perfectDefence' : undefined;
}

function causesPain(victim: Hero, damage: number): boolean {
  return damage > painThreshold(victim) && damage < toughness(victim);
}

export function resolveStrike(play: Playing, strike: Strike, toHit: ToHit): GameEvent[] {
  const { attacker, target, ranged, aim } = strike;
  const { hit, roll, die, successValue } = toHit;
  const damage = hit ? rollDamage(play, strike, toHit) : 0;
  const cause = riposteCause(toHit);
  const events = [
    attackResolved({
      attacker: attacker.id,
      target: target.id,
      outcome: hit ? 'hit' : 'miss',
      successValue,
      pain: causesPain(target, damage),
      freeAttack: cause ? target.id : null,
      ranged: ranged || undefined,
      free: strike.reaction === 'free' || undefined,
      part: aim?.part,
      skill: roll === 'attack' ? 'accurate' : roll,
      result: die,
      difficulty: successValue,
    }),
    ...(hit ? [hurt(target, damage, attacker)] : []),
    ...(cause ? openings([target], attacker, cause) : []),
  ];
  return aim ? [...events, ...provoke(play.from(events), attacker, 'aim')] : events;
}
