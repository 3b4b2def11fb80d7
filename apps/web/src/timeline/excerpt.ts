import { searchable } from '#i18n';

export interface Piece {
  text: string;
  isMatch: boolean;
}

/** How many letters are shown on each side of a match. */
const CONTEXT = 50;

/** Which of the letters are part of a match. Folding can change a text's length, so each folded letter keeps its origin. */
function matchesIn(letters: readonly string[], sought: readonly string[]): boolean[] {
  const parts = letters.map(searchable);
  const [plain, origins] = [parts.join(''), parts.flatMap((part, index) => Array<number>(part.length).fill(index))];
  const matches = letters.map(() => false);
  for (const text of sought) {
    for (let at = plain.indexOf(text); at >= 0; at = plain.indexOf(text, at + 1))
      matches.fill(true, origins[at], origins[at + text.length - 1]! + 1);
  }
  return matches;
}

/** A text in pieces, with what was sought picked out. With `isCut`, only the surroundings of each first match are kept. */
export function piecesOf(text: string, sought: readonly string[], isCut = false): Piece[] {
  const letters = text.replace(/\s+/g, ' ').match(/\P{M}\p{M}*/gu) ?? [];
  const matches = matchesIn(letters, sought);
  const spans = sought.map((each) => [matchesIn(letters, [each]).indexOf(true), each.length] as const);
  const isNear = (index: number): boolean =>
    spans.some(([first, length]) => first >= 0 && index >= first - CONTEXT && index < first + length + CONTEXT);
  const pieces: Piece[] = [];
  letters.forEach((letter, index) => {
    const isShown = !isCut || isNear(index);
    if (!isShown && index > 0 && !isNear(index - 1)) return;
    const [shown, isMatch, last] = [isShown ? letter : '…', isShown && matches[index]!, pieces.at(-1)];
    if (last?.isMatch === isMatch) last.text += shown;
    else pieces.push({ text: shown, isMatch });
  });
  return pieces;
}
