import { defineRuleSet } from '#ruleset';
import { Gear } from './characters/shapes.js';
import { adjust, sheet, SheetAdjustment } from './characters/sheet.js';
import { chaseScene } from './chases/chase.js';
import { events } from './events.js';
import { fightScene } from './fights/rounds.js';
import type { SavageWorlds } from './game.js';
import { timePasses } from './harm/healing.js';
import { pactReminders } from './house/epic-death.js';
import { labels } from './labels.js';
import { msg } from './locales/index.js';
import { actions, layout } from './presentation.js';
import { rules } from './rules.js';
import { settingLabels } from './setting-labels.js';
import { TableSettings } from './settings.js';
import { benniesDealt } from './traits/bennies.js';

export const savageWorlds = defineRuleSet<SavageWorlds>({
  id: 'savage-worlds',
  name: 'Savage Worlds',
  version: 2,
  earliestVersion: 1,
  pitch: msg('Fast pulp action. Dice that explode, a Wild Die, cards for initiative, and Bennies to turn bad luck.'),
  credit: msg(
    'A game by Pinnacle Entertainment Group, in its Deluxe edition, with house rules by Richard Mardoc, Antonio Rossetti and Stefano Buscio. This support is unofficial and holds mechanics only.',
  ),
  settings: TableSettings,
  item: Gear,
  adjustment: SheetAdjustment,
  rules,
  events,
  initial: () => ({ gmBenniesSpent: 0 }),
  sheet,
  scene: (state) => fightScene(state) ?? chaseScene(state),
  adjust,
  byAmount: { harm: 'ApplyWounds', heal: 'ApplyHealing' },
  sessionStart: { decide: (play) => [benniesDealt({}), ...pactReminders(play)] },
  reactions: { TimeAdvanced: timePasses },
  labels: { ...labels, ...settingLabels },
  layout,
  actions,
});
