import { characterOn, defineRuleSet, dropAttacksOfRetired } from '#ruleset';
import { adjust, SheetAdjustment } from './characters/adjust.js';
import { Gear } from './characters/gear.js';
import { sheetOf } from './characters/sheet.js';
import { EVENTS, RULES } from './contents.js';
import { letGo } from './damage/tracks.js';
import { awardExperience } from './experience/awards.js';
import { forgetPractice } from './experience/practice.js';
import type { Dispari } from './game.js';
import { msg } from './locales/index.js';
import { appraiseOpenLoot, recallSecretLoot, revealFinds } from './loot/appraise.js';
import { shareSpecial } from './loot/charges.js';
import { ACTIONS } from './presentation/actions.js';
import { LABELS } from './presentation/labels.js';
import { LAYOUT } from './presentation/layout.js';
import { viewScene } from './scenes/view.js';
import { DispariSettings } from './settings.js';

export const dispari = defineRuleSet<Dispari>({
  id: 'dispari',
  name: 'Dispari RpG',
  version: 2,
  earliestVersion: 1,
  pitch: msg(
    'Any setting. Throw a handful of six-sided dice and count the odd ones; split them between attack and defence, and learn by doing.',
  ),
  credit: msg(
    'Dispari RpG (2012) is by Marco Rossi, disparirpg.blogspot.com, under a Creative Commons attribution licence. He does not endorse this product.',
  ),
  settings: DispariSettings,
  item: Gear,
  adjustment: SheetAdjustment,
  rules: RULES,
  events: EVENTS,
  initial: () => ({ scene: null, declarations: [], chases: [], finds: [], systems: [] }),
  sheet: sheetOf,
  scene: viewScene,
  declaresLoot: true,
  // A played sheet's characteristics already count its talents, and its language and gear are in its lists.
  existingCharacter: { adjusted: ['professions', 'items', 'talents', 'people'], without: ['language', 'gear'] },
  byAmount: { heal: 'ApplyHealing' },
  adjust,
  sessionEnd: {
    rolls: ['experience', 'loot', 'bonus'],
    decide(play) {
      recallSecretLoot(play);
      return [...awardExperience(play), ...appraiseOpenLoot(play)];
    },
  },
  reactions: {
    SessionStarted: forgetPractice,
    EntryRevealed: revealFinds,
    ItemTransferred: shareSpecial,
    ItemEquipped(state, { character, item }) {
      for (const held of characterOn(state, character as string)?.items ?? [])
        if (held.id === item) delete held.dropped;
    },
    CharacterRetired(state, { character }) {
      const { game } = state;
      const person = characterOn(state, character as string);
      if (person) letGo(state, person);
      game.chases = game.chases.filter(({ pursuer, quarry }) => pursuer !== character && quarry !== character);
      dropAttacksOfRetired(state, { character });
    },
  },
  labels: LABELS,
  layout: LAYOUT,
  actions: ACTIONS,
});
