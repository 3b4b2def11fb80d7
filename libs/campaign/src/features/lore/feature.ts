import type { Feature } from '../../state/feature.js';
import { LORE_EVENTS } from './events.js';
import { addLore, changeLore, dismissMention, mergeLore } from './lore.js';

export const lore: Feature = { rules: [addLore, changeLore, mergeLore, dismissMention], events: LORE_EVENTS };
