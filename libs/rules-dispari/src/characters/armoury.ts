import { freeId } from '#ruleset';
import type { Play } from '../game.js';
import { readyMadeName } from '../names.js';
import type { NewGear } from './gear.js';

const ARMOURY = {
  knife: { weapon: { offence: 1 } },
  sword: { weapon: { offence: 2 } },
  mace: { weapon: { offence: 2 } },
  cudgel: { weapon: { offence: 2, damage: 'stun' } },
  greatClub: { weapon: { offence: 2, damage: 'mixed' } },
  twoHandedSword: { weapon: { offence: 3 } },
  laserSword: { weapon: { offence: 3, muscle: false } },
  stone: { weapon: { offence: 1, range: 'stone' } },
  javelin: { weapon: { offence: 2, range: 'javelin' } },
  throwingKnife: { weapon: { offence: 1, range: 'throwingKnife' } },
  shuriken: { weapon: { offence: 1, range: 'throwingKnife' } },
  sling: { weapon: { offence: 1, range: 'sling' } },
  bow: { weapon: { offence: 2, range: 'bow' } },
  crossbow: { weapon: { offence: 2, muscle: false, range: 'crossbow' } },
  pistol: { weapon: { offence: 2, muscle: false, range: 'pistol', selfLoading: true } },
  huntingRifle: { weapon: { offence: 2, muscle: false, range: 'rifle' } },
  assaultRifle: { weapon: { offence: 3, muscle: false, range: 'rifle', selfLoading: true } },
  grenade: { weapon: { offence: 3, muscle: false, baseRange: 10 }, area: true, singleUse: true },
  lightArmour: { armour: 1 },
  heavyArmour: { armour: 2 },
  veryHeavyArmour: { armour: 3 },
  shield: { shield: true },
} satisfies Record<string, Partial<NewGear>>;

export type ReadyGear = keyof typeof ARMOURY;
export const READY_GEAR = Object.keys(ARMOURY);

/**
 * Common weapons and armour as items: `twoHandedSword` gets the id `two-handed-sword`, with a number if something that
 * is `held` has it. A bow is built for `cor`.
 */
export function fromArmoury(
  play: Play,
  keys: readonly ReadyGear[],
  cor: number,
  held: readonly NewGear[] = [],
): NewGear[] {
  const isTaken = (id: string): boolean => held.some((item) => item.id === id);
  return keys.map((key) => ({
    id: freeId(
      key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
      isTaken,
    ),
    name: readyMadeName(key, play.settings.readyMadeNames),
    ...(key === 'bow' ? { weapon: { ...ARMOURY.bow.weapon, builtFor: cor } } : ARMOURY[key]),
  }));
}
