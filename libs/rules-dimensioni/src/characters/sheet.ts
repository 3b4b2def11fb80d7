import { adjustFields, type GameSheet, type JsonObject } from '#ruleset';
import { unspent } from '../experience/awards.js';
import type { Hero } from '../game.js';
import { conditionsOf, woundPenalty } from '../wounds/thresholds.js';
import { armourOf, bareDefence, hindrance } from './armour.js';

/** In metres. */
export function grenadeRange({ characteristics }: Hero): number {
  return characteristics.strength * 5;
}

export function sheet(hero: Hero): GameSheet {
  const { strength, dexterity, will, perception } = hero.characteristics;
  const { vitality, maxVitality, defence, initiative, magicEnergy, magicResistance, aquatic } = hero;
  return {
    characteristics: { ...hero.characteristics },
    uses: { ...hero.uses },
    skills: hero.skills.map((skill) => ({ ...skill, uses: skill.uses ?? 0 })),
    vitality,
    maxVitality,
    penalty: woundPenalty(hero),
    defence,
    bareDefence: bareDefence(hero),
    armour: armourOf(hero),
    initiative,
    movement: Math.max(0, Math.floor((strength + dexterity) / 2) + hindrance(hero, 'agility')),
    shock: Math.floor((will + 20 - perception) / 2),
    grenadeRange: grenadeRange(hero),
    magicEnergy,
    magicResistance,
    aquatic,
    experience: unspent(hero),
    conditions: conditionsOf(hero),
  };
}

export function adjust(hero: Hero, { experience, ...set }: JsonObject): void {
  adjustFields(hero, set);
  hero.vitality = Math.min(hero.vitality, hero.maxVitality);
  if (hero.vitality > 0) hero.dead = false;
  if (typeof experience === 'number') hero.awards = experience > 0 ? [{ left: experience, spent: {} }] : [];
}
