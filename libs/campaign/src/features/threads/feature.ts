import type { Feature } from '../../state/feature.js';
import { THREAD_EVENTS } from './events.js';
import { closeThread, openThread, updateThread } from './threads.js';

export const threads: Feature = { rules: [openThread, updateThread, closeThread], events: THREAD_EVENTS };
