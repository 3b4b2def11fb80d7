import { plainText } from '../html/plain-text.js';
import { type Element, findAll, parseHtml, sidesIn, takeAll, withClass } from '../html/tree.js';
import type { LoggedRoll, Term } from '../message.js';
import type { Reading, Thrown } from '../reading.js';
import { numberOf } from '../values.js';
import { timeInId } from './ids.js';
import { uncompounded } from './rolls.js';

const FATE_FACES = new Map([
  ['+', 1],
  ['-', -1],
]);

function thrownBy(die: Element, face = die): Thrown {
  const text = plainText(face);
  return { face: FATE_FACES.get(text) ?? numberOf(text), isDropped: die.classes.includes('dropped') };
}

/** The sizes of a formula's terms, in order; `F` for Fate dice. Labels are in square brackets. */
function sizesIn(formula: string): string[] {
  return [...formula.replace(/\[[^[\]]*\]/g, '').matchAll(/(?<![a-z\d])(\d*)d(\d+|f)/gi)]
    .filter(([, count]) => count !== '0')
    .map(([, , size]) => size!.toUpperCase());
}

function termOf(size: string | undefined, thrown: Thrown[], formula: string, reading: Reading): Term[] {
  if (size === 'F') return reading.term(3, thrown, true);
  const sides = numberOf(size);
  return reading.term(sides, formula.includes('!!') ? uncompounded(thrown, sides) : thrown);
}

/** Its tooltip is HTML: `Rolling 1d20+2 = (<span class="basicdiceroll">7</span>)+2`. */
function inlineRoll(element: Element, reading: Reading): LoggedRoll[] {
  const tooltip = parseHtml(element.attributes.title || element.attributes['original-title'] || '');
  const groups: Thrown[][] = [];
  let between = '(';
  for (const child of tooltip.children) {
    if (typeof child === 'string') between += child;
    else if (child.classes.includes('basicdiceroll')) {
      if (/[()]/.test(between)) groups.push([]);
      groups.at(-1)!.push(thrownBy(child));
      between = '';
    }
  }
  if (groups.length === 0) return [];
  const formula = plainText(tooltip)
    .split(' = ')[0]!
    .replace(/^Rolling /i, '');
  const sizes = sizesIn(formula);
  const dice = groups.flatMap((thrown, index) =>
    termOf(sizes.length === groups.length ? sizes[index] : undefined, thrown, formula, reading),
  );
  return [{ formula, total: numberOf(plainText(element)), dice }];
}

/** Takes a `/roll` out of its message. */
function takeRoll(message: Element, reading: Reading): LoggedRoll[] {
  const [rolled] = takeAll(message, withClass('rolled'));
  if (!rolled) return [];
  const parts = takeAll(message, withClass('formula'));
  takeAll(message, (each) => each.tag === 'strong' && plainText(each) === '=');
  const formula = plainText(parts[0]).replace(/^rolling /i, '');
  const dice = parts.flatMap((part) => {
    const groups = findAll(part, withClass('dicegrouping'));
    return (groups.length > 0 ? groups : [part]).flatMap((group) => {
      const all = findAll(group, withClass('diceroll'));
      const sizeOf = (die: Element): string | undefined =>
        withClass('dF', 'df')(die) ? 'F' : sidesIn(die)?.toString();
      return [...new Set(all.map(sizeOf))].flatMap((size) => {
        const thrown = all
          .filter((die) => sizeOf(die) === size)
          .map((die) => thrownBy(die, findAll(die, withClass('didroll'))[0]));
        return termOf(size, thrown, formula, reading);
      });
    });
  });
  return [{ formula: formula || undefined, total: numberOf(plainText(rolled)), dice }];
}

/** Reads the messages of one page, in the page's order: a message names its speaker only when that changes. */
export class RenderedMessages {
  private last: { speaker?: string; isWhisper: boolean } = { isWhisper: false };
  private readonly speakers = new Set<string>();
  /** The name under which whoever saved the page last spoke. */
  private saver?: string;

  constructor(private readonly reading: Reading) {}

  add(message: Element): void {
    const { reading } = this;
    const id = message.attributes['data-messageid']!;
    const by = plainText(takeAll(message, withClass('by'))[0])
      .replace(/:$/, '')
      .trim();
    takeAll(message, withClass('tstamp', 'avatar', 'flyout'));
    if (by) this.follow(by, message);
    const inline = findAll(message, withClass('inlinerollresult')).flatMap((each) => inlineRoll(each, reading));
    const rolls = [...takeRoll(message, reading), ...inline];
    const text = plainText(message);
    const standsAlone = withClass('emote', 'desc')(message);
    reading.add({
      source: 'roll20',
      id,
      time: timeInId(id),
      speaker: standsAlone ? this.actorOf(message, text) : this.last.speaker,
      isPrivate: withClass('private', 'whisper', 'gmrollresult')(message) || (Boolean(by) && this.last.isWhisper),
      text: text || undefined,
      rolls,
    });
  }

  private follow(by: string, message: Element): void {
    const [, direction, name] = /^\((To|From) (.*)\)$/.exec(by) ?? [];
    this.last = { speaker: direction === 'To' ? this.saver : (name ?? by), isWhisper: direction !== undefined };
    if (direction) return;
    if (this.speakers.size < 1000) this.speakers.add(by);
    if (message.classes.includes('you')) this.saver = by;
  }

  /** An emote begins with its speaker's name. */
  private actorOf({ classes }: Element, text: string): string | undefined {
    const named = classes.includes('emote') ? [...this.speakers] : [];
    return named
      .filter((name) => text.startsWith(`${name.replace(/ \(GM\)$/, '')} `))
      .sort((a, b) => b.length - a.length)[0];
  }
}
