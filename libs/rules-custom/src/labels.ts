import type { Words } from '#ruleset';
import { msg } from './locales/index.js';

const THE_GAME = msg('The game');

export const labels: Record<string, Words> = {
  stat: msg('Stat'),
  stats: msg('Stats'),
  derived: msg('Derived figures'),
  track: msg('Track'),
  tracks: msg('Tracks'),
  'CreateCharacter.tracks': msg('Tracks, if not fresh'),
  max: msg('Maximum'),
  condition: msg('Condition'),
  bonus: msg('Bonus'),
  by: msg('By how much'),
  edge: msg('One more die'),
  advantage: msg('Advantage'),
  disadvantage: msg('Disadvantage'),
  tie: msg('In between'),
  template: msg('Template'),
  'CreateNpcs.template.help': msg('They get this character’s stats, skills and equipment, and start unhurt.'),
  count: msg('How many'),

  preset: msg('Preset'),
  game: THE_GAME,
  // The ledger keeps this list by itself, so to the table it is part of the game.
  former: THE_GAME,
};
