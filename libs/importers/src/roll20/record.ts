import { isUtf8 } from 'node:buffer';
import { plainText } from '../html/plain-text.js';
import { parseHtml, TooDeep } from '../html/tree.js';
import type { Content } from '../message.js';
import type { Reading } from '../reading.js';
import { at, type Fields, isFields, listOf, numberOf, parsed, textOf } from '../values.js';
import { timeInId } from './ids.js';
import { rollOf } from './rolls.js';

/** Roll20 shows a `!command` to nobody, so it counts as private too. */
const PRIVATE = /^(whisper|api|(gm|secret|supersecret)rollresult)$/;
const FIELD = /\{\{([^={}]{0,200})(?:=((?:(?!\}\}(?!\})|\{\{)[^])*))?\}\}/g;
const TITLES = ['rname', 'name', 'title'];

/** Mends UTF-8 that was read as Latin-1, as in `Ã¨` for `è`. Text that is right is left alone. */
export function mended(value: unknown): string | undefined {
  const mend = (run: string): string => {
    const bytes = Buffer.from(run, 'latin1');
    return isUtf8(bytes) ? bytes.toString() : run;
  };
  return textOf(typeof value === 'string' ? value.replace(/[\x80-\xff]+/g, mend) : value);
}

/** Chat is plain text, but scripts send HTML, and sheets send links and keys of translations. */
function plain(text: string): string {
  const isHtml = /<\/[a-z]+\d?>|<(br|hr|img)\b/i.test(text);
  return (isHtml ? plainText(parseHtml(text)) : text)
    .replace(/\[([^[\]]{0,500})\]\([~!][^()]{0,500}\)/g, '$1')
    .replace(/\^\{([^{}]{1,100}?)(?:-u)?\}/g, '$1')
    .trim();
}

/** A sheet's card: `{{rname=Axe}} {{r1=17}}`. Its keys are the sheet's own, so each field becomes a line. */
function templateOf(content: string): Omit<Content, 'rolls'> {
  const fields = [...content.matchAll(FIELD)].map(([, key, value]) => ({
    key: key!.trim(),
    value: value && plain(value),
  }));
  const title = TITLES.flatMap((name) => fields.filter(({ key, value }) => key === name && value))[0];
  const lines = fields
    .filter((field) => field !== title && field.value !== '')
    .map(({ key, value }) => (value ? `${key}: ${value}` : key));
  return { title: title?.value, text: [...lines, plain(content.replace(FIELD, ''))].join('\n').trim() || undefined };
}

function contentOf(record: Fields, reading: Reading): Content {
  const inline = listOf(record.inlinerolls).map((each) =>
    rollOf(mended(at(each, 'expression')), at(each, 'results'), reading),
  );
  const filled = (text: string): string =>
    text.replace(/\$\[\[(\d+)(?:\.computed)?\]\]/g, (mark, index: string) =>
      String(inline[Number(index)]?.total ?? mark),
    );
  const rolls = inline.filter(({ dice }) => dice.length > 0);
  const content = mended(record.content) ?? '';
  if (textOf(record.type)?.endsWith('rollresult')) {
    const result = parsed(content);
    if (!isFields(result)) reading.skip('dice');
    const comments = listOf(at(result, 'rolls')).flatMap(
      (part) => (at(part, 'type') === 'C' && textOf(at(part, 'text'))) || [],
    );
    const formula = filled(mended(record.origRoll) ?? '') || undefined;
    return { title: comments.join(' ') || undefined, rolls: [rollOf(formula, result, reading), ...rolls] };
  }
  return {
    ...(record.rolltemplate ? templateOf(filled(content)) : { text: plain(filled(content)) || undefined }),
    rolls,
  };
}

/** One message of a page's `msgdata`, or of R20Exporter's copy of it. */
export function addRecord(record: unknown, id: string, reading: Reading): void {
  if (!isFields(record) || !('type' in record || 'content' in record)) return reading.skip('unreadable');
  try {
    reading.add({
      source: 'roll20',
      id,
      time: numberOf(record['.priority']) ?? timeInId(id),
      speaker: mended(record.who),
      isPrivate: PRIVATE.test(textOf(record.type) ?? '') || Boolean(record.target) || record.secret === true,
      ...contentOf(record, reading),
    });
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error;
    reading.skip('unreadable');
  }
}
