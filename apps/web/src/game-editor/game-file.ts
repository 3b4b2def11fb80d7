import { dump, load, YAMLException } from 'js-yaml';
import type { Json, Words } from '#api';
import { OwnGame } from '#rules-custom';
import { check, Refusal } from '#ruleset';
import { freeId, valueAt } from '../forms/index.js';
import { saveFile } from '../ui/index.js';
import { msg } from './locales/index.js';

const MOST_BYTES = 1_000_000;

/** In the form that a play file's `settings` take, so that it can be pasted into one. */
export function saveGame(game: OwnGame): void {
  const text = dump({ game }, { noRefs: true, lineWidth: -1 });
  saveFile(`${freeId(game.name, [], 'game')}.game.yaml`, new Blob([text], { type: 'application/yaml' }));
}

/** The game in a YAML or JSON file, alone or in a play file; or why there is none. */
export async function readGame(file: File): Promise<{ game: OwnGame } | { why: Words | string }> {
  if (file.size > MOST_BYTES) return { why: msg('It is larger than 1 MB, which no game is.') };
  try {
    // A few aliases can stand for more text than the page could hold.
    const whole = load(await file.text(), { maxAliases: 0 }) as Json;
    const found = valueAt(whole, 'game') ?? valueAt(whole, 'campaign.settings.game') ?? whole;
    return { game: check(OwnGame, found, 'game') };
  } catch (error) {
    if (error instanceof Refusal) return { why: error.words };
    if (error instanceof YAMLException) return { why: `${error.reason}.` };
    throw error;
  }
}
