import { sumOf, type Term, totalOfTerms } from '#ruleset';
import { wornArmour } from '../characters/armour.js';
import type { Characteristic, Profession } from '../characters/figures.js';
import type { Gear } from '../characters/gear.js';
import { madnessStep, penaltyOf, STEPS } from '../damage/conditions.js';
import { divide, type Person, type Play } from '../game.js';
import { msg } from '../locales/index.js';
import { called } from '../names.js';
import { onSheet } from '../refusals.js';
import type { Attempt, Tag } from './attempt.js';

const LAST_ORDINARY_DIE = 7;

export const legendaryIn = (professionDice: number): number => Math.max(0, professionDice - LAST_ORDINARY_DIE);

export const professionOf = (play: Play, who: Person, name: string): Profession =>
  onSheet(play, who, who.professions, name, msg('profession'));

/** What the rule that calls for a test says of its pool. */
export interface PoolRules {
  characteristic: Characteristic;
  terms?: Term[];
  tags?: Tag[];
  /** Whether armour costs dice. Left out, it does on agility tests. */
  armoured?: boolean;
  weapon?: Gear;
}

function madnessEffect(who: Person, characteristic: Characteristic, tags: Tag[]): number {
  const step = madnessStep(who);
  const anxiety = step >= STEPS.anxious && characteristic === 'ego' && tags.includes('persuasion') ? -1 : 0;
  if (step < STEPS.overwrought) return anxiety;
  return anxiety + (tags.includes('perception') ? 1 : -1);
}

function bonuses(play: Play, who: Person, { talents = [], item }: Attempt, weapon?: Gear): Term[] {
  const applied = new Set(talents.map((name) => onSheet(play, who, who.talents, name, msg('talent'))));
  const used = [...(weapon ? [weapon] : []), ...(item && item !== weapon?.id ? [play.item(who, item)] : [])];
  return [
    ...[...applied].map(({ name, bonus = 0 }): Term => [called(name), bonus]),
    ...used.map(({ name, bonus = 0, special }): Term => [called(name), special === 0 ? 0 : bonus]),
  ];
}

/** The three steps of section 2. Penalties take the ordinary dice first. */
export function poolOf(
  play: Play,
  who: Person,
  attempt: Attempt,
  rules: PoolRules,
): { pool: number; legendary: number } {
  const { characteristic } = rules;
  const tags = [...(attempt.tags ?? []), ...(rules.tags ?? [])];
  const { name, level } = attempt.profession ? professionOf(play, who, attempt.profession) : { name: '', level: 0 };
  const trained = attempt.borderline ? divide(level, 2) : level;
  const base = who.characteristics[characteristic] + trained;
  const terms: Term[] = [
    [characteristic.toUpperCase(), who.characteristics[characteristic]],
    [attempt.borderline ? msg('half of {name}', { name: called(name) }) : called(name), trained],
    [msg('wound penalty'), -Math.min(penaltyOf(who), base - 1)],
    [msg('modifier'), attempt.modifier ?? 0],
    ...(rules.terms ?? []),
    [msg('madness'), madnessEffect(who, characteristic, tags)],
    [msg('armour'), (rules.armoured ?? tags.includes('agility')) ? -wornArmour(who) : 0],
    ...bonuses(play, who, attempt, rules.weapon),
  ];
  const pool = Math.max(0, totalOfTerms(terms));
  play.explain([who], () => {
    const sum = sumOf(terms);
    return msg('{who}: pool {pool} = {sum}', { who: who.name, pool, sum });
  });
  return { pool, legendary: Math.min(pool, legendaryIn(trained)) };
}
