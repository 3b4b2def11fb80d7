import { type GameEvent, OneCharacter, own } from '#ruleset';
import { event, type Playing } from '../game.js';
import { msg } from '../locales/index.js';
import { spendActions } from '../turns/actions.js';
import { ACTIONS, fighterOf } from '../turns/fighters.js';
import { freeAttackTaken, movementStopped } from '../turns/free-attacks.js';
import { type Movement, MOVEMENTS } from '../turns/movements.js';
import type { Strike } from './strike.js';

export const momentSeized = event({
  type: 'MomentSeized',
  data: OneCharacter,
  evolve(state, { character }) {
    delete fighterOf(state, character)?.waitingSince;
  },
  words: ({ character }, { name }) => msg('{character} makes the timed attack.', { character: name(character) }),
  minor: true,
});

/** What an attack uses up, and what else follows if it hits. */
export interface Timing {
  spent: GameEvent[];
  onHit?: GameEvent;
}

/** Free attacks are melee, except after a fumble. */
function freeAttack(play: Playing, { attacker, target, ranged }: Strike): Timing {
  const offers = (play.state.game.fight?.freeAttacks ?? []).filter(
    (offer) => offer.character === attacker.id && offer.target === target.id && (!ranged || offer.cause === 'fumble'),
  );
  const offer = offers.at(-1);
  play.limit(
    offer !== undefined,
    'no-free-attack',
    [],
    ranged
      ? msg('{attacker} has no free attack on {target} in this turn that may be ranged.', {
          attacker: attacker.name,
          target: target.name,
        })
      : msg('{attacker} has no free attack on {target} in this turn.', {
          attacker: attacker.name,
          target: target.name,
        }),
  );
  if (!offer) return { spent: [] };
  const stops = own<Movement>(MOVEMENTS, offer.cause)?.stoppable;
  return {
    spent: [freeAttackTaken({ ...offer })],
    onHit: stops ? movementStopped({ character: target.id }) : undefined,
  };
}

/** An attack is the turn's combat action, unless it is a reaction. An aimed strike is the whole turn. */
export function timeStrike(play: Playing, strike: Strike): Timing {
  const { attacker, reaction, surprise, aim } = strike;
  const fighter = fighterOf(play.state, attacker.id);
  if (!fighter || surprise) return { spent: [] };
  if (!reaction) return { spent: spendActions(play, attacker, aim ? ACTIONS : 1, true) };
  play.limit(
    !aim,
    'aimed-reaction',
    [],
    msg('An aimed strike takes one’s own whole turn, so it cannot be a reaction.'),
  );
  if (reaction === 'free') return freeAttack(play, strike);
  play.limit(
    fighter.waitingSince !== undefined,
    'not-waiting',
    [],
    msg('{attacker} is not waiting for the moment. That is a movement, made in one’s own turn.', {
      attacker: attacker.name,
    }),
  );
  return { spent: [momentSeized({ character: attacker.id })] };
}
