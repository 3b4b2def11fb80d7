import type { JsonObject, Locale } from '#api';
import { presetIn as translated, type PresetName } from '#rules-custom';

/** For the page of a new campaign, which fetches the rules only when it needs a preset. */
export const presetIn = (preset: PresetName, language: Locale): JsonObject =>
  translated(preset, language) as unknown as JsonObject;
