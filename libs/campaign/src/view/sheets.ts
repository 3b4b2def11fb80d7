import { characterOn, didYouMean, excerpt, Refusal, type Sheet } from '#ruleset';
import type { Book } from '../book.js';
import type { CampaignState } from '../state.js';
import type { Reader } from './reader.js';

export function viewSheets(book: Book, state: CampaignState, reader: Reader): Sheet[] {
  const visible = Object.values(state.characters).filter((character) => reader.seesSheet(character));
  return visible.map((character) => book.sheet(character, state.settings));
}

/** For the table an NPC's sheet is missing in just the way that nobody's is. */
export function viewSheet(book: Book, state: CampaignState, id: string, reader: Reader): Sheet {
  const character = characterOn(state, id);
  if (character && reader.seesSheet(character)) return book.sheet(character, state.settings);
  const hint = didYouMean(
    id,
    viewSheets(book, state, reader).map((sheet) => sheet.id),
  );
  throw new Refusal('missing', 'no-such-character', {
    en: `There is no character ${excerpt(id)}${hint.en}`,
    it: `Il personaggio ${excerpt(id)} non esiste${hint.it}`,
  });
}
