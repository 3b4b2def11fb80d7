import type { Words } from '#ruleset';
import { COMMAND_LABELS } from './command-labels.js';
import { SETTING_LABELS } from './setting-labels.js';
import { SHEET_LABELS } from './sheet-labels.js';

export const LABELS: Record<string, Words> = { ...SHEET_LABELS, ...COMMAND_LABELS, ...SETTING_LABELS };
