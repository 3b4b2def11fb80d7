import { type Heading, type Layout, withoutControls } from './layout.js';

/** Text that makes no markup, link or list. Its lines are kept. */
function plain(text: string): string {
  return withoutControls(text)
    .trim()
    .replace(/[\\`*_~|[\]#&$]|%(?=%)/g, '\\$&')
    .replaceAll('<', '&lt;')
    .replace(/^[ \t]+/gm, '')
    .replace(/^[-+=>]|(?<=^\d{1,9})[.)]/gm, '\\$&')
    .replace(/\n+/g, '  \n');
}

const line = (text: string): string => plain(text.replace(/\s+/g, ' '));

/** A note keeps its Markdown, less what would fetch, run, hide the rest of the book or pass for a chapter. */
function prose(markdown: string): string {
  return withoutControls(markdown)
    .trim()
    .replaceAll('<', '&lt;')
    .replaceAll('![', '!&#91;')
    .replace(/\](?=:|\((?!https?:\/\/))/g, '&#93;')
    .replace(/`{3,}|~{3,}|%{2,}|\${2,}/g, (run) => run.replace(/./g, '\\$&'))
    .replace(/^ {0,3}#{1,3}(?=\s)/gm, '####')
    .replace(/^ {0,3}(?=(=+|-+) *$)/gm, '\n')
    .replace(/(?<=\S)\n(?=[^\n])/g, '  \n');
}

const paragraphs = (...parts: (string | false | undefined)[]): string =>
  parts.flatMap((part) => (part ? `${part}\n\n` : [])).join('');

const italic = (text?: string): string | undefined => text && `*${line(text)}*`;

const named = ({ eyebrow, title }: Heading): string => line(eyebrow ? `${eyebrow}: ${title}` : title);

export const MARKDOWN: Layout = {
  open: ({ title, lines, warning }) =>
    paragraphs(`# ${line(title)}`, ...lines.map(italic), warning && `**${line(warning)}**`),
  contents: (title, headings) => paragraphs(`## ${line(title)}`, headings.map((each) => `- ${named(each)}`).join('\n')),
  begin: (heading) => paragraphs(`## ${named(heading)}`, italic(heading.date)),
  summary: (markdown) => paragraphs(prose(markdown).replace(/^/gm, '> ')),

  passage(passage, marks, fight) {
    if (passage.kind === 'fightBegins') return paragraphs(`### ${line(fight)}`);
    if (passage.kind === 'fightEnds') return paragraphs(italic(passage.text), '---');
    const mark = marks.length > 0 && `**(${line(marks.join(' · '))})**`;
    if (passage.kind === 'note') return paragraphs(mark, prose(passage.text));
    if (passage.kind === 'chat')
      return paragraphs(mark, `${passage.speaker ? `**${line(passage.speaker)}:** ` : ''}${plain(passage.text)}`);
    const { remark, text, dice } = passage;
    return paragraphs(mark, [remark && plain(remark), italic(text), dice && line(dice)].filter(Boolean).join('  \n'));
  },

  beginCast: (title) => paragraphs(`### ${line(title)}`),
  castEntry: ({ name, aliases, texts, appears }) =>
    paragraphs(
      [`**${line(name)}**`, italic(aliases), appears.map(({ text }) => text).join(', ')].filter(Boolean).join(' · '),
      ...texts.map(prose),
    ),
  endCast: () => '',

  sheet: (name, parts) =>
    paragraphs(
      `### ${line(name)}`,
      parts.map(([label, text]) => `- ${label && `**${line(label)}:** `}${line(text)}`).join('\n'),
    ),
  receipt: (explanation, receipt) => paragraphs(plain(explanation), `\`${receipt}\``),
  end: () => '',
  close: () => '',
};
