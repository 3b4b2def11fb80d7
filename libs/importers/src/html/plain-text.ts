import type { Element } from './tree.js';

const UNSEEN = new Set(['script', 'style', 'template', 'svg', 'select', 'title', 'iframe', 'noscript']);
const BLOCKS =
  /^(div|p|br|hr|h[1-6]|li|[uod]l|d[td]|tr|table|section|header|footer|article|blockquote|pre|details|summary|figure|form)$/;
/** Set apart by style sheets, so that their words would otherwise run together. */
const SPACED = /^(td|th|button|label)$/;

function write({ children }: Element, parts: string[]): void {
  children.forEach((child, index) => {
    if (typeof child === 'string') return void parts.push(child.replace(/\s+/g, ' '));
    if (UNSEEN.has(child.tag)) return;
    const before = children[index - 1];
    const followsSpan = child.tag === 'span' && typeof before === 'object' && before.tag === 'span';
    const edge = BLOCKS.test(child.tag) ? '\n' : SPACED.test(child.tag) ? ' ' : '';
    parts.push(followsSpan ? ' ' : edge);
    write(child, parts);
    parts.push(edge);
  });
}

/** What a reader would see, a line for each block. */
export function plainText(element: Element | undefined): string {
  const parts: string[] = [];
  if (element) write(element, parts);
  return parts
    .join('')
    .split('\n')
    .map((line) => line.replace(/ +/g, ' ').trim())
    .filter(Boolean)
    .join('\n');
}
