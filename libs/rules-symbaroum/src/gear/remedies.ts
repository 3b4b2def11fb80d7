import { idFromName } from '#ruleset';
import type { Gear } from './items.js';

/** Whole words of a name, without accents, in English, Italian and Spanish. */
const REMEDY =
  /\b(herb(s|al|ales)?|remed(y|ies|ios?)|poultices?|erb([ae]|al[ei]|oristic(a|he|o|i))|rimedio?|impacc(o|hi)|hierbas?|cataplasmas?)\b/;

/** Something to fight with, which nobody swallows. */
export function isArms({ weapon, armour, shield, projectile }: Gear): boolean {
  return (weapon ?? armour ?? shield ?? projectile) !== undefined;
}

/** A herbal remedy says so, or is named like one: those made before `remedy` existed have only their name. */
export function isRemedy(item: Gear): boolean {
  return item.remedy ?? (!isArms(item) && REMEDY.test(idFromName(item.name, item.id)));
}
