import type { AnyRule } from '#ruleset';
import { advance, awardExperience } from './characters/advancement.js';
import { createCharacter } from './characters/creation.js';
import { endChase, startChase } from './chases/chase.js';
import { keepCard, manoeuvre } from './chases/manoeuvre.js';
import { meleeAttack } from './fights/attack.js';
import { rangedAttack, reload } from './fights/ranged.js';
import { endFight, nextRound, recover, startFight } from './fights/rounds.js';
import { rollBleeding, rollIncapacitation } from './harm/dying.js';
import { applyDamage, applyWounds, fall, rollDamage } from './harm/hazards.js';
import { applyHealing, heal, healNaturally } from './harm/healing.js';
import { distract, suppressiveFire } from './house/distract.js';
import { dieAHero, makePact, stageLastScene } from './house/epic-death.js';
import { rollFear } from './house/fear.js';
import { lead } from './house/leadership.js';
import { nameNeurosis, rollTherapy } from './house/sanity.js';
import { throwAreaWeapon } from './house/scatter.js';
import { answerTemptation, offerTemptation } from './house/temptation.js';
import { awardBenny, spendBenny } from './traits/bennies.js';
import { rollOpposed, rollTest } from './traits/test.js';
import type { SavageWorlds } from './game.js';

export const rules: AnyRule<SavageWorlds>[] = [
  createCharacter,
  rollTest,
  rollOpposed,
  awardBenny,
  spendBenny,
  startFight,
  nextRound,
  endFight,
  recover,
  meleeAttack,
  rangedAttack,
  reload,
  applyDamage,
  applyWounds,
  rollDamage,
  fall,
  rollIncapacitation,
  rollBleeding,
  heal,
  healNaturally,
  applyHealing,
  startChase,
  endChase,
  manoeuvre,
  keepCard,
  awardExperience,
  advance,
  rollFear,
  nameNeurosis,
  rollTherapy,
  distract,
  suppressiveFire,
  throwAreaWeapon,
  offerTemptation,
  answerTemptation,
  makePact,
  stageLastScene,
  dieAHero,
  lead,
];
