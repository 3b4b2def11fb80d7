import { Flag } from '#ruleset';
import { toughness } from '../characters/figures.js';
import { rule } from '../game.js';
import { msg } from '../locales/index.js';
import { reach } from '../turns/free-attacks.js';
import { ATTACK_ROLLS, resolveStrike } from './resolve.js';
import { Attack, declareStrike, ownAttacker } from './strike.js';
import { timeStrike } from './timing.js';
import { checkSomeoneRolls, rollToHit } from './to-hit.js';

class MeleeAttack extends Attack {
  @Flag({ description: 'For a heavy or long weapon.' }) oneHanded?: boolean;
}

export const meleeAttack = rule({
  type: 'MeleeAttack',
  label: msg('Attack in melee'),
  data: MeleeAttack,
  rolls: ATTACK_ROLLS,
  player: ownAttacker,
  decide(play, data) {
    const strike = declareStrike(play, data, false);
    const { attacker, target } = strike;
    checkSomeoneRolls(strike);
    const { spent, onHit } = timeStrike(play, strike);

    const toHit = rollToHit(play, strike);
    const events = [...spent, ...resolveStrike(play, strike, toHit), ...(toHit.hit && onHit ? [onHit] : [])];
    const isMeeting = !data.reaction && !data.surprise && toughness(play.from(events).character(target.id)) > 0;
    return isMeeting ? [...events, ...reach(play, attacker, target)] : events;
  },
});
