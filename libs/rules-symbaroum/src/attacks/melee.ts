import { Flag, type GameEvent } from '#ruleset';
import { toughness } from '../characters/figures.js';
import { type Playing, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { reach } from '../turns/free-attacks.js';
import { ATTACK_ROLLS, resolveStrike } from './resolve.js';
import { Attack, declareStrike, ownAttacker, type Strike } from './strike.js';
import { timeStrike, type Timing } from './timing.js';
import { checkSomeoneRolls, rollToHit } from './to-hit.js';

class MeleeAttack extends Attack {
  @Flag({ description: 'For a heavy or long weapon.' }) oneHanded?: boolean;
}

/** A melee blow that has been paid for with `spent`. */
export function swing(play: Playing, strike: Strike, { spent, onHit }: Timing): GameEvent[] {
  const { attacker, target, reaction, surprise } = strike;
  const toHit = rollToHit(play, strike);
  const events = [...spent, ...resolveStrike(play, strike, toHit), ...(toHit.hit && onHit ? [onHit] : [])];
  const isMeeting = !reaction && !surprise && toughness(play.from(events).character(target.id)) > 0;
  return isMeeting ? [...events, ...reach(play, attacker, target)] : events;
}

export const meleeAttack = rule({
  type: 'MeleeAttack',
  label: msg('Attack in melee'),
  data: MeleeAttack,
  rolls: ATTACK_ROLLS,
  player: ownAttacker,
  decide(play, data) {
    const strike = declareStrike(play, data, false);
    checkSomeoneRolls(strike);
    return swing(play, strike, timeStrike(play, strike));
  },
});
