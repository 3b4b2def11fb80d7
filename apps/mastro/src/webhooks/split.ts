export interface Line {
  text: string;
  isHeading?: boolean;
}

/** How a chat wants its text. */
export interface Markup {
  /** The most UTF-16 units in a message, which is never fewer than the characters that a service counts. */
  limit: number;
  /** Makes one word, or a piece of one, plain text. */
  escape(word: string): string;
  /** What goes on both sides of a heading. */
  bold: string;
}

/** No escape makes a text more than this many times as long: `&` becomes `&amp;`. */
const GROWTH = 5;
const GRAPHEMES = new Intl.Segmenter();

/** A word that no message has room for, cut between its letters. */
function* piecesOf(word: string, { limit, escape }: Markup): Generator<string> {
  const most = Math.floor(limit / GROWTH);
  let piece = '';
  for (const { segment } of GRAPHEMES.segment(word)) {
    for (const letter of segment.length > most ? [...segment] : [segment]) {
      if (piece.length + letter.length > most) {
        yield escape(piece);
        piece = '';
      }
      piece += letter;
    }
  }
  yield escape(piece);
}

/** A line as escaped words and the spaces between them. */
function wordsOf({ text, isHeading }: Line, markup: Markup): string[] {
  const words = text
    .trim()
    .split(/(\s+)/)
    .flatMap((word) => {
      const escaped = markup.escape(word);
      return escaped.length <= markup.limit ? escaped : [...piecesOf(word, markup)];
    });
  const heading = `${markup.bold}${words.join('')}${markup.bold}`;
  return isHeading && heading.length <= markup.limit ? [heading] : words;
}

/** Puts lines into as few messages as it can. A line is split only if no message could hold it, and then between words. */
export function messagesOf(lines: readonly Line[], markup: Markup): string[] {
  const messages: string[] = [];
  let current = '';
  const add = (text: string, separator = ''): void => {
    if (current.length + separator.length + text.length > markup.limit) {
      messages.push(current);
      current = '';
    }
    current = current ? `${current}${separator}${text}` : text.trimStart();
  };
  for (const line of lines) {
    const words = wordsOf(line, markup);
    const whole = words.join('');
    if (whole.length <= markup.limit) add(whole, '\n');
    else words.forEach((word, index) => add(word, index === 0 ? '\n' : ''));
  }
  return [...messages, current].map((message) => message.trimEnd()).filter(Boolean);
}
