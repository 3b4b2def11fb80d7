import type { ReadModel } from '../read-model.js';
import { advancement } from './advancement/index.js';
import { attendance } from './attendance/index.js';
import { campaigns } from './campaigns/index.js';
import { characters } from './characters/index.js';
import { damage } from './damage/index.js';
import { disputes } from './disputes/index.js';
import { loot } from './loot/index.js';
import { lore } from './lore/index.js';
import { moments } from './moments/index.js';
import { rolls } from './rolls/index.js';
import { sessions } from './sessions/index.js';
import { settings } from './settings/index.js';
import { sheets } from './sheets/index.js';
import { stage } from './stage/index.js';
import { stars } from './stars/index.js';
import { tests } from './tests/index.js';
import { timeline } from './timeline/index.js';
import { transfers } from './transfers/index.js';

/** They are projected in this order, and their reports are listed in it. */
export const READ_MODELS: readonly ReadModel[] = [
  timeline,
  characters,
  stage,
  lore,
  settings,
  sessions,
  stars,
  moments,
  attendance,
  campaigns,
  sheets,
  damage,
  tests,
  rolls,
  advancement,
  loot,
  disputes,
  transfers,
];
