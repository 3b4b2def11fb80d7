import {
  adjustFields,
  Adjustment,
  copy,
  Flag,
  type GameSheet,
  Int,
  type JsonObject,
  Nested,
  OneOf,
  type GameState,
  thoseThatHold,
} from '#ruleset';
import type { Hero, SavageWorlds } from '../game.js';
import { wound } from '../harm/wounds.js';
import type { TableSettings } from '../settings.js';
import { advancesEarned, rankOf } from './advancement.js';
import { attributeDie, isActive, isDead, MOST_WOUNDS, parryOf, SANITY_LEVELS, toughnessOf } from './figures.js';
import { ATTRIBUTES, DICE, Edge, Gear, Injury, Named, Neurosis, Skill } from './shapes.js';

const PACE = 6;
const optional = true;

class SomeAttributes {
  @OneOf(DICE, { optional }) agility?: number;
  @OneOf(DICE, { optional }) smarts?: number;
  @OneOf(DICE, { optional }) spirit?: number;
  @OneOf(DICE, { optional }) strength?: number;
  @OneOf(DICE, { optional }) vigor?: number;
}

export class SheetAdjustment extends Adjustment {
  @Flag() wildCard?: boolean;
  @Nested(SomeAttributes, { optional, description: 'Before injuries.' }) attributes?: SomeAttributes;
  @Nested(Skill, { list: true, optional }) skills?: Skill[];
  @Nested(Edge, { list: true, optional }) edges?: Edge[];
  @Nested(Named, { list: true, optional }) hindrances?: Named[];
  @Nested(Named, { list: true, optional }) powers?: Named[];
  @Nested(Gear, { list: true, optional }) items?: Gear[];
  @Nested(Neurosis, { list: true, optional }) neuroses?: Neurosis[];
  @Nested(Injury, { list: true, optional }) injuries?: Injury[];
  @Int({ min: 0, optional }) bennies?: number;
  @Int({ min: 0, optional }) experience?: number;
  @Int({ min: 0, optional }) advances?: number;
  @Int({ min: 0, max: MOST_WOUNDS + 1, optional, description: '4 incapacitates a Wild Card.' }) wounds?: number;
  @Int({ min: 0, max: SANITY_LEVELS, optional }) sanity?: number;
  @Flag() shaken?: boolean;
}

export function adjust(hero: Hero, set: JsonObject, { clock }: GameState<SavageWorlds>): void {
  const { wounds, injuries, ...stored } = set as SheetAdjustment;
  adjustFields(hero, stored as JsonObject);
  if (injuries) hero.injuries = injuries.map((injury) => ({ ...injury, since: clock }));
  if (wounds === undefined) return;
  hero.wounds = 0;
  delete hero.down;
  if (wounds > 0) wound(hero, wounds, clock);
}

function conditionsOf(hero: Hero, settings: TableSettings): string[] {
  if (isDead(hero)) return ['dead'];
  const conditions = {
    shaken: hero.shaken,
    incapacitated: !isActive(hero, settings),
    knockedOut: hero.down?.knockedOutUntil !== undefined,
    bleeding: hero.down?.bleeding,
  };
  return thoseThatHold(conditions);
}

export function sheet(hero: Hero, settings: TableSettings): GameSheet {
  const { wildCard, skills, edges, hindrances, powers, bennies, wounds, sanity, experience, advances } = hero;
  return {
    wildCard,
    attributes: Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, attributeDie(hero, attribute)])),
    ...(copy({ skills, edges, hindrances, powers }) as object),
    pace: PACE - wounds,
    parry: parryOf(hero),
    toughness: toughnessOf(hero),
    bennies,
    wounds,
    maxWounds: wildCard ? MOST_WOUNDS : 1,
    injuries: hero.injuries.map(({ injury, lasts }) => ({ injury, lasts })),
    sanity,
    neuroses: hero.neuroses.map(({ name, severity, permanent = false }) => ({ name, severity, permanent })),
    adrenaline: hero.adrenaline,
    distracted: hero.distracted,
    temptation: hero.offer?.hindrance ?? null,
    pact: hero.pact?.stage ?? null,
    experience,
    rank: rankOf(experience),
    advances,
    advancesDue: Math.max(0, advancesEarned(experience) - advances),
    conditions: conditionsOf(hero, settings),
  };
}
