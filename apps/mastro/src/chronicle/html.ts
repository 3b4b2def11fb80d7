import { micromark } from 'micromark';
import { type Layout, withoutControls } from './layout.js';
import { STYLE } from './style.js';

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const plain = (text: string): string => withoutControls(text).replace(/[&<>"]/g, (mark) => ESCAPES[mark]!);

const tag = (name: string, className: string, text?: string): string =>
  text ? `<${name} class="${className}">${plain(text)}</${name}>` : '';

/** micromark escapes all HTML that was typed, so the only tags here are its own. */
function prose(markdown: string): string {
  return micromark(withoutControls(markdown), { extensions: [{ disable: { null: ['htmlFlow', 'htmlText'] } }] })
    .replace(/<img src="[^"]*" alt="([^"]*)"[^>]*>/g, '$1')
    .replace(/<h[1-6]>/g, '<p class="heading">')
    .replace(/<\/h[1-6]>/g, '</p>')
    .replace(/<a href="(?!https?:|mailto:)[^"]*"/g, '<a')
    .replaceAll('<br />\n', '<br />');
}

export const HTML: Layout = {
  open: ({ language, title, lines, warning }) => `<!doctype html>
<html lang="${language}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="referrer" content="no-referrer"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${plain(title)}</title><style>${STYLE}</style></head><body><main>
<header class="title-page"><h1>${plain(title)}</h1>${lines.map((line) => tag('p', 'line', line)).join('')}${tag('p', 'warning', warning)}</header>\n`,

  contents(name, headings) {
    const lines = headings.map(
      ({ id, eyebrow, title, date }) =>
        `<li><a href="#${id}">${tag('span', 'eyebrow', eyebrow)}${tag('span', 'name', title)}${tag('span', 'date', date)}</a></li>`,
    );
    return `<nav><h2>${plain(name)}</h2><ol>\n${lines.join('\n')}</ol></nav>\n`;
  },

  begin: ({ id, eyebrow, title, date }) =>
    id
      ? `<section class="chapter" id="${id}"><header>${tag('p', 'eyebrow', eyebrow)}<h2>${plain(title)}</h2>${tag('p', 'date', date)}</header>\n`
      : `<section class="interlude"><h2>${plain(title)}</h2>\n`,

  summary: (markdown) => `<div class="summary">${prose(markdown)}</div>\n`,

  passage(passage, marks, fight) {
    if (passage.kind === 'fightBegins') return `<div class="fight">${tag('h3', 'eyebrow', fight)}\n`;
    if (passage.kind === 'fightEnds') return `${tag('p', 'toll', passage.text)}</div>\n`;
    const body =
      passage.kind === 'note'
        ? prose(passage.text)
        : passage.kind === 'chat'
          ? `<p>${tag('b', 'speaker', passage.speaker)} ${plain(passage.text)}</p>`
          : tag('p', 'remark', passage.remark) + tag('p', 'fact', passage.text) + tag('p', 'dice', passage.dice);
    const classes = [passage.kind, passage.isStarred && 'starred', passage.isSecret && 'secret'].filter(Boolean);
    return `<div class="${classes.join(' ')}">${tag('p', 'mark', marks.join(' · '))}${body}</div>\n`;
  },

  beginCast: (title) => `<h3>${plain(title)}</h3><div class="cast">\n`,
  castEntry({ name, aliases, texts, appears }) {
    const links = appears.map(({ id, text }) => `<a href="#${id}">${plain(text)}</a>`).join(', ');
    return `<div class="entry"><p><b>${plain(name)}</b> ${tag('i', 'aliases', aliases)} <span class="appears">${links}</span></p>${texts.map(prose).join('')}</div>\n`;
  },
  endCast: () => '</div>\n',

  sheet(name, parts) {
    const rows = parts.map(([label, text]) => `<dt>${plain(label)}</dt><dd>${plain(text)}</dd>`);
    return `<article class="sheet"><h3>${plain(name)}</h3><dl>${rows.join('')}</dl></article>\n`;
  },

  receipt: (explanation, receipt) => `${tag('p', 'fact', explanation)}${tag('p', 'receipt', receipt)}\n`,
  end: () => '</section>\n',
  close: () => '</main></body></html>\n',
};
