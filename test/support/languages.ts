import { readdirSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { type Locale, type NameList } from '#i18n';
import { readPo } from '../../scripts/messages/catalogue.mjs';

// What the catalogues say, for tests that use the screens in another language.

const FILES = ['apps', 'libs'].flatMap((top) =>
  readdirSync(top, { recursive: true, encoding: 'utf8' }).map((path) => `${top}/${path.replaceAll('\\', '/')}`),
);

function messagesIn(language: Locale): { english: string; text: string }[] {
  return FILES.filter((path) => path.endsWith(`/${language}.po`)).flatMap((path) => [...readPo(path).values()]);
}

/** Gives what a screen says for an English message, whose parameters are all plain. */
export function translator(language: Locale) {
  const texts = new Map(messagesIn(language).map(({ english, text }) => [english, text]));
  return (english: string, values: Record<string, string | number> = {}) =>
    (texts.get(english) || english).replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}

const ICU = /\{\w+(, \w+,)?|[\w=]+ \{(?=[^}]*\}\s*([\w=]+ \{|\}))/g;
const wordsOf = (text: string): string[] => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

/** Finds, on a page, the words that the English messages and known names have and those of `language` never do. */
export function englishFinder(language: Locale, lists: NameList[]) {
  const names = lists.flatMap((list) => list.names);
  const pairs = [
    ...messagesIn(language),
    ...names.map(({ spellings }) => ({ english: spellings.en.join(' '), text: spellings[language].join(' ') })),
  ];
  const wordsIn = (side: 'english' | 'text') => new Set(pairs.flatMap((pair) => wordsOf(pair[side].replace(ICU, ' '))));
  const [english, native] = [wordsIn('english'), wordsIn('text')];
  return async (page: Page): Promise<string[]> => {
    const lines = await page.evaluate<string[]>(`[
      ...document.body.innerText.split('\\n'),
      ...[...document.querySelectorAll('input:not([type=radio], [type=checkbox]), datalist option')].map((each) => each.value),
      ...['aria-label', 'placeholder', 'title'].flatMap((name) =>
        [...document.querySelectorAll('[' + name + ']')].map((each) => each.getAttribute(name))),
    ]`);
    return [...new Set(lines)].filter((line) => wordsOf(line).some((word) => english.has(word) && !native.has(word)));
  };
}

/** Gives every command that the page sends the same real dice and cards as any other page that sends the same. */
export async function withFixedDice(page: Page) {
  let turn = 0;
  await page.route('**/commands', async (route) => {
    const sent = { ...route.request().postDataJSON(), rollMissing: false, dice: {} };
    for (;;) {
      const response = await route.fetch({ postData: sent });
      const { code, needed } = await response.json();
      if (code !== 'roll-needed') return route.fulfill({ response });
      const { name, kind, count, sides = 6 } = needed[0];
      // No die shows its highest face, so none explodes.
      const face = () => (kind === 'cards' ? `${2 + (turn++ % 9)}C` : 1 + ((7 * turn++ + 2) % (sides - 1)));
      sent.dice[name] = Array.from({ length: count }, face);
    }
  });
}
