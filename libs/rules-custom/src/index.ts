import { damageAvoided, defineRuleSet } from '#ruleset';
import { advance, advanced } from './characters/advance.js';
import { clearCondition, conditionCleared, conditionSet, setCondition } from './characters/conditions.js';
import { characterCreated, createCharacter, createNpcs } from './characters/creation.js';
import { adjust, adjustmentFor, fillNewStats, sheet, SheetAdjustment } from './characters/sheet.js';
import { applyDamage, damageTaken, heal, healed, rest, rested } from './characters/tracks.js';
import { OwnSettings, settle } from './definition/settings.js';
import {
  endFight,
  fightEnded,
  fightJoined,
  fightStarted,
  joinFight,
  nextRound,
  roundStarted,
  scene,
  startFight,
} from './fight.js';
import { type Custom, Gear } from './game.js';
import { labels } from './labels.js';
import { msg } from './locales/index.js';
import { describe } from './presentation.js';
import { PRESETS } from './presets/index.js';
import { rollTest, testResolved } from './rolls/roll-test.js';

const { layout, actions } = describe({ game: PRESETS.blank, former: [] });

export const custom = defineRuleSet<Custom>({
  id: 'custom',
  name: 'Another game',
  version: 1,
  pitch: msg('Whatever you play. Start from a preset for its dice, or describe your own stats, tracks and rolls.'),
  credit: msg(
    'A game as its GM describes it. The presets hold common mechanics only, and belong to no published game.',
  ),
  settings: OwnSettings,
  item: Gear,
  adjustment: SheetAdjustment,
  rules: [
    createCharacter,
    createNpcs,
    rollTest,
    applyDamage,
    heal,
    rest,
    setCondition,
    clearCondition,
    advance,
    startFight,
    joinFight,
    nextRound,
    endFight,
  ],
  events: [
    characterCreated,
    testResolved,
    damageTaken,
    damageAvoided,
    healed,
    rested,
    conditionSet,
    conditionCleared,
    advanced,
    fightStarted,
    fightJoined,
    roundStarted,
    fightEnded,
  ],
  initial: () => ({}),
  sheet,
  scene,
  adjust,
  adjustmentFor,
  settle,
  reactions: { SettingsChanged: fillNewStats },
  labels,
  layout,
  actions,
  describe,
});

// What the browser's editor needs to check a game and try it out.
export { Figures } from './characters/figures.js';
export { MOST } from './definition/fields.js';
export { problemsOf } from './definition/problems.js';
export { type GameRoll, type Named, type Outcome, OwnGame } from './definition/shapes.js';
export { PRESET_NAMES, type PresetName, PRESETS } from './presets/index.js';
export { presetIn } from './presets/translated.js';
export { Attempt, type Circumstances } from './rolls/attempt.js';
export { choicesFor, needsOf } from './rolls/needs.js';
export { describe, sheet };
