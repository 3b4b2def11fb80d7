import { damageAvoided, defineRuleSet, dropAttacks, dropAttacksOfRetired } from '#ruleset';
import { attackResolved } from './attack.js';
import { characterCreated, createCharacter } from './characters/creation.js';
import { applyDamage, damageTaken, heal, healed, killedOutright } from './characters/damage.js';
import { adjust, sheet, SheetAdjustment } from './characters/sheet.js';
import { answerAttack, attackAnswered, attackDeclared, declareAttack, waitingAttacks } from './declared.js';
import { Gear, type Principiantes, TableSettings } from './game.js';
import { labels } from './labels.js';
import { msg } from './locales/index.js';
import { caughtOffBalance, penaltyPaid, turnLost } from './melee/effects.js';
import { meleeAttack } from './melee/exchange.js';
import { endFight, fightEnded, fightStarted, scene, startFight } from './melee/fight.js';
import { strikeLanded } from './melee/strikes.js';
import { actions, layout } from './presentation.js';
import { judgeTest, rollTest, testResolved, verdictGiven } from './rolls/test.js';
import { rangedAttack } from './shooting/shot.js';

export const principiantes = defineRuleSet<Principiantes>({
  id: 'principiantes',
  name: 'Rol Para Principiantes',
  version: 2,
  earliestVersion: 1,
  pitch: msg(
    'For a first game. Three characteristics, a die for each kind of situation, and quick brawls and shoot-outs.',
  ),
  credit: msg(
    'A short home-made game in Spanish, whose text names no author. This support is unofficial and holds mechanics only.',
  ),
  settings: TableSettings,
  item: Gear,
  adjustment: SheetAdjustment,
  rules: [
    createCharacter,
    rollTest,
    judgeTest,
    startFight,
    meleeAttack,
    rangedAttack,
    declareAttack,
    answerAttack,
    endFight,
    applyDamage,
    heal,
  ],
  events: [
    characterCreated,
    testResolved,
    verdictGiven,
    fightStarted,
    fightEnded,
    attackDeclared,
    attackAnswered,
    attackResolved,
    strikeLanded,
    caughtOffBalance,
    turnLost,
    penaltyPaid,
    damageTaken,
    damageAvoided,
    killedOutright,
    healed,
  ],
  initial: () => ({}),
  sheet,
  scene,
  waitingAttacks,
  adjust,
  reactions: { CharacterRetired: dropAttacksOfRetired, SessionEnded: (state) => dropAttacks(state) },
  labels,
  layout,
  actions,
});
