import { AttackResult, CharacterId, characterOn, Flag, OneOf, type Words } from '#ruleset';
import { event } from './game.js';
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
  if (spoiledBy === 'cover') return { en: `${a} fires, but ${b} finds cover.`, it: `${a} spara, ma ${b} si ripara.` };
  if (spoiledBy) return { en: `${a} is too slow to fire at ${b}.`, it: `${a} non fa in tempo a sparare a ${b}.` };
  if (critical) return { en: `${a} lands a critical on ${b}.`, it: `${a} mette a segno un critico su ${b}.` };
  if (shot === 'head' && outcome !== 'miss')
    return { en: `${a} shoots ${b} in the head.`, it: `${a} colpisce ${b} alla testa.` };
  switch (outcome) {
    case 'dodge':
      return { en: `${b} dodges ${a}.`, it: `${b} schiva il colpo di ${a}.` };
    case 'block':
      return { en: `${b} blocks ${a} and hits back.`, it: `${b} para il colpo di ${a} e risponde.` };
    case 'counter':
      return { en: `${b} counters ${a}.`, it: `${b} anticipa ${a} e contrattacca.` };
    case 'miss':
      return { en: `${a} fires at ${b} and misses.`, it: `${a} spara a ${b} e manca il colpo.` };
    case 'graze':
      return { en: `${a} grazes ${b}.`, it: `${a} colpisce ${b} di striscio.` };
    default:
      return { en: `${a} ${shot ? 'shoots' : 'hits'} ${b}.`, it: `${a} ${shot ? 'spara e ' : ''}colpisce ${b}.` };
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
    const { en, it } = deed(attack, name(attack.attacker), name(attack.target));
    if (attack.next !== attack.target) return { en, it };
    return { en: `${en} ${name(attack.target)} attacks next.`, it: `${it} L’attacco passa a ${name(attack.target)}.` };
  },
  turningPoint: ({ critical }) => critical === true,
});
