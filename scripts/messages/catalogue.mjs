// A catalogue is a `locales` folder: one .po file for each language, and the index.ts that is compiled from them.
import { existsSync, readFileSync } from 'node:fs';
import { po } from 'gettext-parser';

/** How a message is named in lists and in the file that `--fill` reads. */
export const keyOf = ({ context, english }) => (context ? `${context}::${english}` : english);

const compare = (a, b) => Number(a > b) - Number(a < b);
export const byEnglish = (a, b) => compare(a.english, b.english) || compare(a.context, b.context);

/** The entries of a .po file, by key. `comments` holds a translator's notes and flags. */
export function readPo(path) {
  if (!existsSync(path)) return new Map();
  let translations;
  try {
    ({ translations } = po.parse(readFileSync(path)));
  } catch (error) {
    throw new Error(`${path} is not a valid .po file: ${error.message}`, { cause: error });
  }
  const entries = Object.values(translations)
    .flatMap((inContext) => Object.values(inContext))
    .filter(({ msgid }) => msgid)
    .map(({ msgctxt = '', msgid, msgstr, comments }) => ({
      context: msgctxt,
      english: msgid,
      text: msgstr[0],
      comments,
    }));
  return new Map(entries.map((entry) => [keyOf(entry), entry]));
}

/** Sorted, unwrapped and without line numbers or dates, so that it changes only where a message does. */
export function poText(locale, entries) {
  const translations = Object.create(null);
  for (const { context, english, text, comments } of entries) {
    translations[context] ??= Object.create(null);
    translations[context][english] = { msgctxt: context, msgid: english, msgstr: [text], comments };
  }
  const headers = { Language: locale, 'MIME-Version': '1.0', 'Content-Type': 'text/plain; charset=utf-8' };
  const sort = (a, b) => compare(a.msgid, b.msgid) || compare(a.msgctxt, b.msgctxt);
  return po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0, sort }).toString();
}

/** One translation a line, so that two branches' additions merge. */
export function moduleText(entriesByLocale) {
  const row = ({ english, text, context }) => `    ${JSON.stringify([english, text, ...(context ? [context] : [])])},`;
  return [
    '// Compiled from the .po files beside it by `npm run messages`. Do not edit.',
    "import { messagesOf } from '#i18n';",
    '',
    'export const msg = messagesOf({',
    ...Object.entries(entriesByLocale).flatMap(([locale, entries]) => [`  ${locale}: [`, ...entries.map(row), '  ],']),
    '});',
    '',
  ].join('\n');
}
