import type { RuleSet } from '#ruleset';
import { ruleWaived } from '../engine/waiver.js';
import { campaignCreated } from '../state/founding.js';
import { GameDefinition } from '../state/game-definition.js';
import { belongings } from './belongings/feature.js';
import { characters } from './characters/feature.js';
import { corrections } from './corrections/feature.js';
import { disputes } from './disputes/feature.js';
import { freeRolls } from './free-rolls/feature.js';
import { imports } from './imports/feature.js';
import { COMMON_LABELS } from './labels.js';
import { lore } from './lore/feature.js';
import { notes } from './notes/feature.js';
import { secrets } from './secrets/feature.js';
import { sessions } from './sessions/feature.js';
import { settings } from './settings/feature.js';
import { stage } from './stage/feature.js';
import { threads } from './threads/feature.js';
import { stars } from './stars/feature.js';
import { undo } from './undo/feature.js';

/** Joins a rule set with what every game has. Some features take their shapes from its sheet, items or settings. */
export function defineGame(ruleSet: RuleSet): GameDefinition {
  const features = [
    { events: [campaignCreated, ruleWaived] },
    sessions(ruleSet),
    notes,
    stars,
    freeRolls,
    lore,
    threads,
    characters(ruleSet),
    stage,
    belongings(ruleSet),
    settings(ruleSet),
    corrections,
    undo,
    disputes,
    secrets,
    imports,
  ];
  return new GameDefinition(ruleSet, features, COMMON_LABELS);
}
