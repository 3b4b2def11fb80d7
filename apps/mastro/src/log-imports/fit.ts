import type { ImportedMessage, ImportedRoll } from '#campaign';
import { MAX_DICE } from '#dice';
import type { Content, LoggedRoll } from '#importers';
import { MAX_LIST, MAX_NAME, MAX_TEXT } from '#ruleset';

// Together these keep any message well inside an entry's 1 MiB.
const MAX_TITLE = 2000;
const MAX_FORMULA = 500;
const MAX_TERMS = 500;
const MAX_FACES = 10_000;

/** Without what a database cannot hold, and no longer than `most`. */
function fitted(text: string | undefined, most: number): string | undefined {
  const short = text && text.length > most ? `${text.slice(0, most - 1)}…` : text;
  return short?.replace(/[\0\p{Cs}]/gu, '\uFFFD').trim() || undefined;
}

export const fitName = (name: string | undefined): string | undefined => fitted(name?.replace(/\s+/g, ' '), MAX_NAME);

/** A message's words and dice as an entry can hold them. It is marked if anything had to go. */
export function fitContent({ title, text, rolls }: Content): Pick<ImportedMessage, 'title' | 'text' | 'rolls' | 'cut'> {
  let isCut = false;
  const room = { terms: MAX_TERMS, faces: MAX_FACES };
  const words = (given: string | undefined, most: number): string | undefined => {
    isCut ||= (given?.length ?? 0) > most;
    return fitted(given, most);
  };
  const first = <T>(list: readonly T[], most: number): T[] => {
    isCut ||= list.length > most;
    return list.slice(0, most);
  };
  const fitRoll = ({ formula, total, dice }: LoggedRoll): ImportedRoll => {
    const terms = first(dice, Math.min(MAX_LIST, room.terms)).flatMap((term) => {
      const faces = first(term.faces, Math.min(MAX_DICE, room.faces));
      room.terms--;
      room.faces -= faces.length;
      return faces.length > 0 ? { ...term, faces, dropped: term.dropped?.filter((index) => index < faces.length) } : [];
    });
    return {
      formula: words(formula, MAX_FORMULA),
      total: Math.abs(total ?? Infinity) <= Number.MAX_SAFE_INTEGER ? total : undefined,
      dice: terms.length > 0 ? terms : undefined,
    };
  };
  return {
    title: words(title, MAX_TITLE),
    text: words(text, MAX_TEXT),
    rolls: rolls.length > 0 ? first(rolls, MAX_LIST).map(fitRoll) : undefined,
    cut: isCut || undefined,
  };
}
