import { type AnyEventType, type AnyRule, type RuleSet, timeAdvanced } from '#ruleset';
import { itemTransferred, moneyTransferred } from './belongings/belongings.js';
import { adjusting, characterRetired, retireCharacter } from './characters/characters.js';
import { advanceTime } from './sessions/clock.js';
import { equipping, unequipping } from './belongings/equipment.js';
import { campaignCreated } from '../state/founding.js';
import { addNote, diceRolled, noteAdded, rollDice } from './notes/notes.js';
import { sessionEnded, sessionRules, sessionStarted } from './sessions/sessions.js';
import { changingSettings } from './campaigns/settings.js';
import { transferRule } from './belongings/transfer.js';
import { ruleWaived } from '../engine/waiver.js';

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
