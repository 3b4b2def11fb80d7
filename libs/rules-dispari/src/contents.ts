import { damageAvoided } from '#ruleset';
import { createCharacter } from './characters/create.js';
import { characterCreated } from './characters/created.js';
import { gearGiven, giveGear } from './characters/give-gear.js';
import { addNpcs } from './characters/npcs.js';
import { applyDamage } from './damage/apply-damage.js';
import { giveFirstAid, woundsDressed } from './damage/first-aid.js';
import { damageTaken } from './damage/harm.js';
import { applyHealing, healed } from './damage/apply-healing.js';
import { characterWoken, recover, recovered, wakeCharacter } from './damage/recovery.js';
import { nameTrauma, traumaNamed } from './damage/trauma.js';
import { luckGained, luckSpent } from './experience/luck.js';
import { learningGained, professionAdvanced, professionPractised } from './experience/practice.js';
import { spendLuck } from './experience/spend-luck.js';
import { characteristicRaised, raiseCharacteristic, train, trainingCompleted } from './experience/training.js';
import { abilityDescribed, describeAbility } from './loot/ability.js';
import { appraiseLoot, lootAppraised } from './loot/appraise.js';
import { chargeSpent, spendCharge } from './loot/charges.js';
import { declareLoot, lootDeclared } from './loot/declare.js';
import { lootChosen, voteOnLoot } from './loot/vote.js';
import { resistanceRolled } from './magic/resistance.js';
import { castSpell, spellWorked } from './magic/spell.js';
import { persuade, persuasionResolved, reactionRolled, rollReaction } from './rest/attitudes.js';
import { chaseAdvanced, chaseEnded, chaseStarted, endChase, runChase, startChase } from './rest/chase.js';
import { applyFatigue } from './rest/fatigue.js';
import { describeSystem, hack, systemDescribed, systemResponded } from './rest/hacking.js';
import { luckTested, rollLuck } from './rolls/luck-test.js';
import { rollOpposedTest } from './rolls/opposed.js';
import { testResolved } from './rolls/resolved.js';
import { rollTest } from './rolls/test.js';
import { answerAttack, attackAnswered, attackDeclared, declareAttack } from './scenes/declared.js';
import { endGrapple, grappleEnded, grappleStarted, runGrapple, weaponDropped } from './scenes/grapple.js';
import { initiativeRolled, rollInitiative } from './scenes/initiative.js';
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
import { setStance, stanceTaken } from './scenes/stance.js';
import { attackResolved } from './scenes/strike.js';
import { faceFear, fearPrevailed } from './talents/fear.js';

/** In the order of the book's chapters. */
export const RULES = [
  createCharacter,
  rollTest,
  giveGear,
  addNpcs,
  rollLuck,
  rollOpposedTest,
  applyDamage,
  giveFirstAid,
  recover,
  applyHealing,
  wakeCharacter,
  nameTrauma,
  declareAttack,
  answerAttack,
  runGrapple,
  endGrapple,
  rollInitiative,
  meleeAttack,
  rangedAttack,
  areaAttack,
  reload,
  startScene,
  joinScene,
  nextRound,
  endScene,
  setStance,
  spendLuck,
  train,
  raiseCharacteristic,
  faceFear,
  castSpell,
  describeAbility,
  spendCharge,
  declareLoot,
  appraiseLoot,
  voteOnLoot,
  rollReaction,
  persuade,
  startChase,
  runChase,
  endChase,
  applyFatigue,
  describeSystem,
  hack,
];

export const EVENTS = [
  characterCreated,
  gearGiven,
  luckTested,
  testResolved,
  woundsDressed,
  damageTaken,
  damageAvoided,
  recovered,
  healed,
  characterWoken,
  traumaNamed,
  attackDeclared,
  attackAnswered,
  grappleStarted,
  grappleEnded,
  weaponDropped,
  initiativeRolled,
  weaponUnloaded,
  weaponReloaded,
  diceSpent,
  sceneStarted,
  sceneJoined,
  roundStarted,
  sceneEnded,
  stanceTaken,
  attackResolved,
  luckSpent,
  luckGained,
  professionPractised,
  professionAdvanced,
  learningGained,
  trainingCompleted,
  characteristicRaised,
  fearPrevailed,
  resistanceRolled,
  spellWorked,
  abilityDescribed,
  lootAppraised,
  chargeSpent,
  lootDeclared,
  lootChosen,
  reactionRolled,
  persuasionResolved,
  chaseStarted,
  chaseAdvanced,
  chaseEnded,
  systemDescribed,
  systemResponded,
];
