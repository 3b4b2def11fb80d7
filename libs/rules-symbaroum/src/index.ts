import { damageAvoided, defineRuleSet, dropAttacks, dropAttacksOfRetired } from '#ruleset';
import { answerAttack, attackAnswered, attackDeclared, declareAttack, waitingAttacks } from './attacks/declared.js';
import { meleeAttack } from './attacks/melee.js';
import { choosePain, painChosen } from './attacks/pain.js';
import { rangedAttack } from './attacks/ranged.js';
import { attackResolved } from './attacks/resolve.js';
import { rollSurprise, surpriseResolved } from './attacks/surprise.js';
import { momentSeized } from './attacks/timing.js';
import {
  abilityLearned,
  awardExperience,
  boon,
  burden,
  experienceAwarded,
  learnAbility,
} from './characters/advancement.js';
import { characterCreated, createCharacter, rollCharacter } from './characters/create.js';
import { endScene, sceneEnded, sceneStarted, startScene } from './characters/scenes.js';
import { HeroAdjustment } from './characters/shapes.js';
import { adjust, adjustmentFor, sheet } from './characters/sheet.js';
import { type Symbaroum, SymbaroumSettings } from './game.js';
import { Gear } from './gear/items.js';
import { projectileShot, projectilesRecovered, recoverProjectiles } from './gear/projectiles.js';
import { buyFood, eat, foodBought, itemConsumed } from './gear/supplies.js';
import { corruptionGained, gainCorruption } from './harm/corruption.js';
import { deathTestRolled, rollDeathTest } from './harm/death.js';
import { fall } from './harm/fall.js';
import { firstAidGiven, giveFirstAid } from './harm/first-aid.js';
import { applyDamage, damageTaken, heal, healed, healWithTime } from './harm/toughness.js';
import { labels } from './labels.js';
import { msg } from './locales/index.js';
import { actions, layout } from './presentation.js';
import { calm } from './story.js';
import { challengeAdvanced, challengeEnded, challengeStarted, startChallenge } from './tests/challenge.js';
import { abandonChase, chaseAdvanced, chaseEnded, chaseStarted, rollChase, startChase } from './tests/chase.js';
import { reroll, rerollBought } from './tests/reroll.js';
import { rollTest } from './tests/roll-test.js';
import { testResolved } from './tests/test.js';
import { abilityUsed, elixirGiven, giveElixir, useAbility } from './turns/abilities.js';
import { actionsSpent } from './turns/actions.js';
import * as fight from './turns/fight.js';
import { freeAttackEarned, freeAttackTaken, movementStopped } from './turns/free-attacks.js';
import { move } from './turns/move.js';
import { moved } from './turns/moved.js';
import { scene } from './turns/scene.js';

export const symbaroum = defineRuleSet<Symbaroum>({
  id: 'symbaroum',
  name: 'Symbaroum',
  version: 2,
  earliestVersion: 1,
  pitch: msg(
    'Dark fantasy. The players roll a d20 under an attribute, fights are short and deadly, and magic corrupts.',
  ),
  credit: msg(
    'Symbaroum is by Järnringen and Free League Publishing. This support is unofficial, holds mechanics only, and follows one table’s rules sheet.',
  ),
  settings: SymbaroumSettings,
  item: Gear,
  adjustment: HeroAdjustment,
  rules: [
    ...[createCharacter, rollCharacter, awardExperience, learnAbility, boon.take, burden.take, startScene, endScene],
    ...[rollTest, reroll, startChallenge, startChase, rollChase, abandonChase],
    ...[fight.startFight, fight.joinFight, fight.delay, fight.nextTurn, fight.endFight, move, useAbility, giveElixir],
    ...[meleeAttack, rangedAttack, declareAttack, answerAttack, rollSurprise, choosePain],
    ...[applyDamage, rollDeathTest, giveFirstAid, heal, fall, gainCorruption],
    ...[recoverProjectiles, buyFood, eat],
  ],
  events: [
    ...[characterCreated, experienceAwarded, abilityLearned, boon.taken, burden.taken, sceneStarted, sceneEnded],
    ...[testResolved, rerollBought, challengeStarted, challengeAdvanced, challengeEnded],
    ...[chaseStarted, chaseAdvanced, chaseEnded],
    ...[fight.fightStarted, fight.fightJoined, fight.turnDelayed, fight.turnStarted, fight.fightEnded],
    ...[actionsSpent, moved, movementStopped, freeAttackEarned, freeAttackTaken, abilityUsed, elixirGiven],
    ...[attackDeclared, attackAnswered, attackResolved, momentSeized, surpriseResolved, painChosen],
    ...[damageTaken, damageAvoided, deathTestRolled, firstAidGiven, healed, corruptionGained],
    ...[projectileShot, projectilesRecovered, foodBought, itemConsumed],
  ],
  initial: calm,
  sheet,
  scene,
  waitingAttacks,
  adjust,
  adjustmentFor,
  reactions: {
    TimeAdvanced: healWithTime,
    CharacterRetired: dropAttacksOfRetired,
    SessionEnded: (state) => dropAttacks(state),
  },
  labels,
  layout,
  actions,
});
