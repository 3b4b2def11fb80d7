import { createCharacter } from './characters/create.js';
import { characterCreated } from './characters/created.js';
import { applyDamage } from './damage/apply-damage.js';
import { giveFirstAid, woundsDressed } from './damage/first-aid.js';
import { damageAvoided, damageTaken } from './damage/harm.js';
import { characterWoken, recover, recovered, wakeCharacter } from './damage/recovery.js';
import { luckGained, luckSpent } from './experience/luck.js';
import { learningGained, professionAdvanced, professionPractised } from './experience/practice.js';
import { spendLuck } from './experience/spend-luck.js';
import { characteristicRaised, raiseCharacteristic, train, trainingCompleted } from './experience/training.js';
import { lootAppraised } from './loot/appraise.js';
import { chargeSpent, spendCharge } from './loot/charges.js';
import { declareLoot, lootDeclared } from './loot/declare.js';
import { resistanceRolled } from './magic/resistance.js';
import { rollOpposedTest } from './rolls/opposed.js';
import { testResolved } from './rolls/resolved.js';
import { rollTest } from './rolls/test.js';
import { answerAttack, attackAnswered, attackDeclared, declareAttack } from './scenes/declared.js';
import { endGrapple, grappleEnded, grappleStarted, runGrapple, weaponDropped } from './scenes/grapple.js';
import { meleeAttack } from './scenes/melee.js';
import { areaAttack, rangedAttack } from './scenes/ranged.js';
import { reload, weaponReloaded, weaponUnloaded } from './scenes/reload.js';
import { diceSpent } from './scenes/round.js';
import {
  endScene,
  joinScene,
  nextRound,
  roundStarted,
  sceneEnded,
  sceneJoined,
  sceneStarted,
  startScene,
} from './scenes/scene.js';
import { attackResolved } from './scenes/strike.js';

/** In the order of the book's chapters. */
export const RULES = [
  createCharacter,
  rollTest,
  rollOpposedTest,
  applyDamage,
  giveFirstAid,
  recover,
  wakeCharacter,
  declareAttack,
  answerAttack,
  runGrapple,
  endGrapple,
  meleeAttack,
  rangedAttack,
  areaAttack,
  reload,
  startScene,
  joinScene,
  nextRound,
  endScene,
  spendLuck,
  train,
  raiseCharacteristic,
  spendCharge,
  declareLoot,
];

export const EVENTS = [
  characterCreated,
  testResolved,
  woundsDressed,
  damageTaken,
  damageAvoided,
  recovered,
  characterWoken,
  attackDeclared,
  attackAnswered,
  grappleStarted,
  grappleEnded,
  weaponDropped,
  weaponUnloaded,
  weaponReloaded,
  diceSpent,
  sceneStarted,
  sceneJoined,
  roundStarted,
  sceneEnded,
  attackResolved,
  luckSpent,
  luckGained,
  professionPractised,
  professionAdvanced,
  learningGained,
  trainingCompleted,
  characteristicRaised,
  resistanceRolled,
  lootAppraised,
  chargeSpent,
  lootDeclared,
];
