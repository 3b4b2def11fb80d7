import type { Feature } from '../../state/feature.js';
import { entryStarred, starEntry } from './stars.js';

export const stars: Feature = { rules: [starEntry], events: [entryStarred] };
