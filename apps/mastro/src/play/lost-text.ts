// YAML gives some signs a meaning of their own, and silently drops what a person meant as text.

import { type Event, EVENT_ID, getScalarValue, SCALAR_STYLE, type ScalarEvent } from 'js-yaml';
import { excerpt, type Words } from '#ruleset';
import { msg } from '../locales/index.js';

/** The fields that hold people's own words. */
const PROSE = /^(note|text|title|name|reason|summary|story|waive|ruling|outcome|description|label)$/i;

/** What the value of `key` loses, if anything. `aliases` are the anchors that the file goes on to use. */
function lossIn(source: string, key: ScalarEvent, value: ScalarEvent, aliases: ReadonlySet<string>): Words | undefined {
  const anchor = value.anchorStart >= 0 ? source.slice(value.anchorStart, value.anchorEnd) : undefined;
  const isBareTag = value.tagStart >= 0 && source.slice(value.tagStart, value.tagEnd) === '!';
  const sign = isBareTag ? '!' : anchor !== undefined && !aliases.has(anchor) ? `&${anchor}` : undefined;
  if (value.style !== SCALAR_STYLE.PLAIN) return undefined;
  if (sign)
    return msg('YAML drops the {sign} at the start of this text. To keep it, put the text in quotes.', { sign });

  const isProse = key.style === SCALAR_STYLE.PLAIN && PROSE.test(getScalarValue(source, key));
  const text = value.valueStart < 0 ? '' : source.slice(value.valueStart, value.valueEnd);
  if (/^(Null|NULL)$/.test(text) || (isProse && /^(null|~)$/.test(text)))
    return msg('YAML reads {text} as no value at all. If it is a word, put it in quotes.', { text });

  const rest = /:?[ \t]+(#.*)/y;
  rest.lastIndex = text ? value.valueEnd : key.valueEnd;
  const comment = rest.exec(source)?.[1];
  if (!comment || !(isProse || (/^#\S/.test(comment) && /\p{L}/u.test(text)))) return undefined;
  return msg('“{comment}” is read as a comment and left out. To keep it, put the whole text in quotes.', {
    comment: excerpt(comment),
  });
}

/** The places in a file, as offsets, where text may have been lost. */
export function lostText(events: readonly Event[], source: string): { offset: number; words: Words }[] {
  const aliases = new Set<string>();
  for (const event of events)
    if (event.type === EVENT_ID.ALIAS) aliases.add(source.slice(event.anchorStart, event.anchorEnd));
  const losses: { offset: number; words: Words }[] = [];
  const open: { isMapping: boolean; nodes: number }[] = [];
  events.forEach((event, index) => {
    if (event.type === EVENT_ID.POP) return void open.pop();
    const parent = open.at(-1);
    const isKey = parent?.isMapping && parent.nodes % 2 === 0;
    if (parent) parent.nodes++;
    if (event.type === EVENT_ID.SCALAR && !isKey) {
      // An element of a list has no key, and stands in for its own.
      const before = events[index - 1];
      const key = parent?.isMapping && before?.type === EVENT_ID.SCALAR ? before : event;
      const words = lossIn(source, key, event, aliases);
      if (words)
        losses.push({ offset: Math.max(event.valueStart, event.anchorStart, event.tagStart, key.valueStart), words });
    } else if (event.type !== EVENT_ID.SCALAR && event.type !== EVENT_ID.ALIAS) {
      open.push({ isMapping: event.type === EVENT_ID.MAPPING, nodes: 0 });
    }
  });
  return losses;
}
