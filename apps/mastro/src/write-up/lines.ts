export interface Line {
  /** From 1. */
  number: number;
  /** Without its bullet or its "Secret:". */
  text: string;
  startsParagraph: boolean;
  secret: boolean;
}

const BULLET = /^(?:[•◦▪●○■‣⁃·\uf0b7\uf0a7] ?|[-*+–—>] |-(?=\p{L})|\d{1,3}[.)] )(?:\[[ x]\] )?/u;
const SECRET_WORD = '(?:secrets?|segret[oai]|secret[oa]s?|gm only|solo m[aá]ster)';
const SECRET = new RegExp(
  `^[*_"“«]{0,2}(?:${SECRET_WORD}[*_]{0,2}(?: ?:| [-–—](?= |$))|[[(]${SECRET_WORD}[\\])]:?)[*_]{0,2} ?`,
  'iu',
);
const SECRET_INSIDE = new RegExp(`(?<!\\p{L})${SECRET_WORD} ?:`, 'iu');
/** A horizontal rule, or a bullet with nothing after it. */
const NO_TEXT = /^[-–—_*=•· ]*$/;
/** A line this long that stops in the middle of a sentence was wrapped by the program that it came from. */
const WRAPPED = 50;

export const hasSecretInside = (text: string): boolean => SECRET_INSIDE.test(text);

const tidied = (line: string): string =>
  line
    .replace(/[\u200b\ufeff\u00ad]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

const isWrapped = (before: string, line: string): boolean =>
  !/[.!?…]["”»)]?$/.test(before) && (before.endsWith(',') || (before.length >= WRAPPED && /^[^\p{Lu}]/u.test(line)));

/**
 * The lines of pasted text. A blank line or a bullet starts a paragraph. Word processors paste paragraphs with no blank
 * line between them, so in text that has none each line is one.
 */
export function linesOf(pasted: string): Line[] {
  const raw = pasted.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
  const all = raw.map(tidied).map((line) => (NO_TEXT.test(line) ? '' : line));
  const hasBlankLines = all.slice(all.findIndex(Boolean), all.findLastIndex(Boolean)).includes('');
  const lines: Line[] = [];
  let secret: { indent: number; isBullet: boolean; isHeading: boolean; isEmpty: boolean } | undefined;
  for (const [index, line] of all.entries()) {
    if (!line) {
      if (!secret?.isEmpty) secret = undefined;
      continue;
    }
    const [before, indent, isBullet] = [all[index - 1], raw[index]!.search(/\S/), BULLET.test(line)];
    const body = line.replace(BULLET, '').trim();
    const [isMarked, text] = [SECRET.test(body), body.replace(SECRET, '').trim()];
    const starts = !before || isBullet || isMarked || !(hasBlankLines || isWrapped(before, line));
    const isUnderSecret = secret && (secret.isHeading || indent > secret.indent || (isBullet && !secret.isBullet));
    if (starts && !isUnderSecret) secret = undefined;
    const followsBareMark = secret?.isEmpty === true;
    if (isMarked) secret ??= { indent, isBullet, isHeading: !text || text.endsWith(':'), isEmpty: !text };
    if (!text) continue;
    if (secret) secret.isEmpty = false;
    lines.push({ number: index + 1, text, startsParagraph: starts || followsBareMark, secret: secret !== undefined });
  }
  return lines;
}
