import {
  adjustFields,
  Adjustment,
  Figures,
  type GameSheet,
  Int,
  type JsonObject,
  MAX_LIST,
  Nested,
  thoseThatHold,
} from '#ruleset';
import { Gear, type Person, POOLS, Skill } from '../game.js';
import { BONUS } from './creation.js';
import { isDead, leftIn, setPool, startOf } from './pools.js';

export class SheetAdjustment extends Adjustment {
  @Figures({ ...BONUS, optional: true }) characteristics?: Record<string, number>;
  @Nested(Skill, { list: true, optional: true }) skills?: Skill[];
  @Nested(Gear, { list: true, optional: true }) items?: Gear[];
  @Int({ min: 0, optional: true }) woundPoints?: number;
  @Int({ min: 0, optional: true }) lifePoints?: number;
  @Int({ min: 0, max: MAX_LIST, optional: true }) lostTurns?: number;
  @Int({ min: 0, max: MAX_LIST, optional: true }) nextRollPenalty?: number;
}

export function adjust(person: Person, set: JsonObject): void {
  const { woundPoints, lifePoints, lostTurns, nextRollPenalty, ...stored } = set as SheetAdjustment;
  const { effects } = person;
  adjustFields(person, stored as JsonObject);
  for (const pool of POOLS) {
    const left = { woundPoints, lifePoints }[pool];
    if (left !== undefined) setPool(pool, person, left);
  }
  if (lostTurns !== undefined)
    effects.lostTurns = Array.from({ length: lostTurns }, (_, index) => effects.lostTurns[index] ?? 'turn');
  effects.nextRoll = nextRollPenalty ?? effects.nextRoll;
}

export function sheet(person: Person): GameSheet {
  const { characteristics, skills, effects } = person;
  const woundPoints = leftIn('woundPoints', person);
  const conditions = { badlyHurt: woundPoints === 0, dead: isDead(person), prone: effects.lostTurns.includes('fall') };
  return {
    characteristics,
    skills: skills.map((skill) => ({ ...skill })),
    woundPoints,
    lifePoints: leftIn('lifePoints', person),
    maxWoundPoints: startOf('woundPoints', person),
    maxLifePoints: startOf('lifePoints', person),
    lostTurns: effects.lostTurns.length,
    nextRollPenalty: effects.nextRoll,
    eyesPenalty: effects.eyes.length,
    reactionPenalty: Number(effects.countered),
    conditions: thoseThatHold(conditions),
  };
}
