import { damageAvoided, defineRuleSet, dropAttacks, dropAttacksOfRetired } from '#ruleset';
import { characterCreated, createCharacter } from './characters/create.js';
import { Gear, HeroAdjustment } from './characters/shapes.js';
import { adjust, sheet } from './characters/sheet.js';
import { rollTest, testResolved } from './checks/check.js';
import { rollOpposedTest } from './checks/opposed.js';
import { attackResolved } from './combat/attack.js';
import { specialEffectSuffered } from './combat/blow.js';
import { answerAttack, attackAnswered, attackDeclared, declareAttack, waitingAttacks } from './combat/declared.js';
import { fullDodgeMade, parryMade } from './combat/defence.js';
import { disarmed } from './combat/disarm.js';
import { meleeAttack } from './combat/melee.js';
import { grenadeThrown, rangedAttack } from './combat/ranged.js';
import { awardExperience, experienceAwarded, experienceSpent, spendExperience } from './experience/awards.js';
import { markUse, traitRaised, usesGained } from './experience/uses.js';
import { type Dimensioni, DimensioniSettings, noFight } from './game.js';
import { nextRound, rollInitiative } from './initiative/roll.js';
import { endFight, fightEnded, initiativeRolled, leaveFight, roundStarted, scene } from './initiative/round.js';
import { labels } from './labels.js';
import { msg } from './locales/index.js';
import { actions, layout } from './presentation.js';
import { applyDamage, damageTaken, knockedOut } from './wounds/damage.js';
import { confirmDeath, deathConfirmed, heal, healed, wakeUp, wokeUp } from './wounds/recovery.js';

export const dimensioni = defineRuleSet<Dimensioni>({
  id: 'dimensioni',
  name: 'Dimensioni',
  version: 2,
  earliestVersion: 1,
  pitch: msg('Any setting, in detail. Roll and add a skill, parry or dodge each blow, and see skills grow with use.'),
  credit: msg(
    'Dimensioni (second edition, 2003) is by Carlo Casagrande Raffi and others, for Ikuvium Games and Dragons’ Lair. This support is unofficial and holds mechanics only.',
  ),
  settings: DimensioniSettings,
  item: Gear,
  adjustment: HeroAdjustment,
  rules: [
    createCharacter,
    rollTest,
    rollOpposedTest,
    rollInitiative,
    nextRound,
    endFight,
    meleeAttack,
    rangedAttack,
    declareAttack,
    answerAttack,
    applyDamage,
    heal,
    wakeUp,
    confirmDeath,
    markUse,
    awardExperience,
    spendExperience,
  ],
  events: [
    characterCreated,
    testResolved,
    roundStarted,
    initiativeRolled,
    fightEnded,
    attackDeclared,
    attackAnswered,
    attackResolved,
    parryMade,
    fullDodgeMade,
    disarmed,
    grenadeThrown,
    specialEffectSuffered,
    damageTaken,
    damageAvoided,
    knockedOut,
    healed,
    wokeUp,
    deathConfirmed,
    usesGained,
    traitRaised,
    experienceAwarded,
    experienceSpent,
  ],
  initial: noFight,
  sheet,
  scene,
  waitingAttacks,
  adjust,
  reactions: {
    // A round is five seconds, so none outlasts a move of the clock.
    TimeAdvanced: leaveFight,
    CharacterRetired: dropAttacksOfRetired,
    SessionEnded: (state) => dropAttacks(state),
  },
  labels,
  layout,
  actions,
});
