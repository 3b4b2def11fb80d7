import { type AnyEventType, type AnyRule, type RuleSet, timeAdvanced } from '#ruleset';
import { itemTransferred, moneyTransferred } from './belongings.js';
import { adjusting, characterRetired, retireCharacter } from './characters.js';
import { advanceTime } from './clock.js';
import { equipping, unequipping } from './equipment.js';
import { campaignCreated } from './founding.js';
import { addNote, diceRolled, noteAdded, rollDice } from './notes.js';
import { sessionEnded, sessionRules, sessionStarted } from './sessions.js';
import { changingSettings } from './settings.js';
import { transferRule } from './transfer.js';
import { ruleWaived } from './waiver.js';

/** The commands that every game has, and their events. Some take their shape from the game's sheet, items or settings. */
export function commonTo(ruleSet: RuleSet): { rules: AnyRule[]; events: AnyEventType[] } {
  const pairs = [adjusting(ruleSet), changingSettings(ruleSet), equipping, unequipping];
  return {
    rules: [
      ...sessionRules(ruleSet),
      addNote,
      rollDice,
      advanceTime,
      retireCharacter,
      transferRule(ruleSet),
      ...pairs.map(({ rule }) => rule),
    ],
    events: [
      campaignCreated,
      sessionStarted,
      sessionEnded,
      noteAdded,
      diceRolled,
      timeAdvanced,
      characterRetired,
      moneyTransferred,
      itemTransferred,
      ruleWaived,
      ...pairs.map(({ event }) => event),
    ],
  };
}
