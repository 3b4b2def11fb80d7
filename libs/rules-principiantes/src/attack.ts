import { AttackResult, CharacterId, characterOn, Flag, joined, OneOf, type Words } from '#ruleset';
import { event } from './game.js';
import { msg } from './locales/index.js';
import { wearOff } from './melee/effects.js';

export const SHOTS = ['normal', 'head'] as const;
export type Shot = (typeof SHOTS)[number];
export type Spoiler = 'cover' | 'outdrawn';

class Attack extends AttackResult {
  @Flag({ description: 'Melee only.' }) critical?: boolean;
  @CharacterId({ optional: true, description: 'Melee only: who attacks next.' }) next?: string;
  @OneOf(SHOTS, { optional: true }) shot?: Shot;
  @OneOf(['cover', 'outdrawn'], { optional: true, description: 'Why a good shot missed.' }) spoiledBy?: Spoiler;
}

function deed({ outcome, critical, shot, spoiledBy }: Attack, a: string, b: string): Words {
  if (spoiledBy === 'cover') return msg('{attacker} fires, but {target} finds cover.', { attacker: a, target: b });
  if (spoiledBy) return msg('{attacker} is too slow to fire at {target}.', { attacker: a, target: b });
  if (critical) return msg('{attacker} lands a critical on {target}.', { attacker: a, target: b });
  if (shot === 'head' && outcome !== 'miss')
    return msg('{attacker} shoots {target} in the head.', { attacker: a, target: b });
  switch (outcome) {
    case 'dodge':
      return msg('{target} dodges {attacker}.', { target: b, attacker: a });
    case 'block':
      return msg('{target} blocks {attacker} and hits back.', { target: b, attacker: a });
    case 'counter':
      return msg('{target} counters {attacker}.', { target: b, attacker: a });
    case 'miss':
      return msg('{attacker} fires at {target} and misses.', { attacker: a, target: b });
    case 'graze':
      return msg('{attacker} grazes {target}.', { attacker: a, target: b });
    default:
      return shot
        ? msg('{attacker} shoots {target}.', { attacker: a, target: b })
        : msg('{attacker} hits {target}.', { attacker: a, target: b });
  }
}

export const attackResolved = event({
  type: 'AttackResolved',
  data: Attack,
  evolve(state, { attacker, target, next }) {
    const { fight } = state.game;
    for (const id of [attacker, target]) {
      const person = characterOn(state, id);
      if (person && next) wearOff(person.effects);
      if (fight && !fight.fighters.includes(id)) fight.fighters.push(id);
    }
    if (fight && next) Object.assign(fight, { next, exchanges: fight.exchanges + 1 });
  },
  words(attack, { name }) {
    const done = deed(attack, name(attack.attacker), name(attack.target));
    if (attack.next !== attack.target) return done;
    return joined([done, msg('{target} attacks next.', { target: name(attack.target) })]);
  },
  turningPoint: ({ critical }) => critical === true,
});
