import { adjustFields, copy, type GameSheet, type JsonObject } from '#ruleset';
import type { Hero, Playing } from '../game.js';
import { bestArmour } from '../gear/armour.js';
import { loadOf } from '../gear/load.js';
import { coinsOf } from '../gear/supplies.js';
import { withRange } from '../gear/weapons.js';
import { setToughness } from '../harm/toughness.js';
import { conditionsOf } from './conditions.js';
import { corruptionThreshold, defenceOf, maxToughness, painThreshold, toughness } from './figures.js';
import { MOV } from './shapes.js';

export function sheet(hero: Hero): GameSheet {
  const { experience, deathFailures, body, folk, defenceBonus, damage, armour } = hero;
  return {
    attributes: { ...hero.attributes },
    toughness: toughness(hero),
    maxToughness: maxToughness(hero),
    painThreshold: painThreshold(hero),
    corruptionThreshold: corruptionThreshold(hero),
    corruption: { ...hero.corruption },
    defence: defenceOf(hero),
    defenceBonus,
    damage,
    armour,
    armourDie: bestArmour(hero)?.die,
    body,
    mov: MOV[body],
    folk,
    abilities: hero.abilities.map(({ name, level = 'novice', kind = 'ability' }) => ({ name, level, kind })),
    boons: [...hero.boons],
    burdens: [...hero.burdens],
    experience,
    deathFailures,
    load: loadOf(hero),
    shot: { ...hero.shot },
    coins: coinsOf(hero.money),
    items: hero.items.map(withRange) as unknown as JsonObject[],
    conditions: conditionsOf(hero),
  };
}

export function adjust(hero: Hero, { toughness: left, defence, damage, armour, ...set }: JsonObject): void {
  const wasDown = toughness(hero) === 0;
  adjustFields(hero, set);
  // A player character has no final figures: a new Defence becomes a bonus, so that gear still moves it.
  if (hero.kind === 'pc') hero.defenceBonus += typeof defence === 'number' ? defence - defenceOf(hero, 1) : 0;
  else {
    const finals = Object.entries({ defence, damage, armour }).filter(([, value]) => value !== undefined);
    adjustFields(hero, Object.fromEntries(finals));
  }
  const usual = { ...hero, painThreshold: undefined, corruptionThreshold: undefined };
  if (set.painThreshold === painThreshold(usual)) delete hero.painThreshold;
  if (set.corruptionThreshold === corruptionThreshold(usual)) delete hero.corruptionThreshold;
  if (set.deathFailures !== undefined) hero.slain = false;
  setToughness(hero, typeof left === 'number' ? left : wasDown ? 0 : toughness(hero));
}

/** `adjust` works a Defence into a bonus as version 1 did. Where that overlooks a quality, the bonus is recorded instead. */
export function adjustmentFor({ version }: Playing, hero: Hero, set: JsonObject): JsonObject {
  const { defence, ...rest } = set;
  if (version < 2 || hero.kind !== 'pc' || typeof defence !== 'number') return set;
  const adjusted = copy(hero);
  adjust(adjusted, copy(set));
  const shortfall = defence - defenceOf(adjusted, version);
  return shortfall === 0 ? set : { ...rest, defenceBonus: adjusted.defenceBonus + shortfall };
}
