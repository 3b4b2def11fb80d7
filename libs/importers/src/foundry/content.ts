import { unescape } from 'node:querystring';
import { plainText } from '../html/plain-text.js';
import { type Element, findAll, sidesIn, takeAll, type Test, withClass } from '../html/tree.js';
import type { LoggedRoll, Term } from '../message.js';
import type { Reading } from '../reading.js';
import { numberOf } from '../values.js';
import { rollOf } from './rolls.js';

const isMarkedForGm = withClass('gm-only', 'midi-qol-target-npc-GM', 'midi-qol-gmTokenName');

/** Whether Foundry hides an element from the table. An unknown audience counts as hidden. */
export const isGmOnly: Test = (element) => {
  const { attributes, classes } = element;
  const shownTo = attributes['data-visibility']?.toLowerCase();
  if (shownTo && shownTo !== 'all') return true;
  return (classes.includes('secret') && !classes.includes('revealed')) || isMarkedForGm(element);
};

/** `@UUID[Actor.x]{Ada}` and `[[/r 1d6]]{fire}` are shown as their labels. */
const LINK = /@(\w{1,40})\[((?:[^[\]]|\[[^[\]]{0,200}\]){0,500})\](?:\{([^{}]{0,500})\})?/g;
const BUTTON = /\[\[\/\w{1,40} ((?:[^[\]]|\[[^[\]]{0,200}\]){0,500})\]\](?:\{([^{}]{0,500})\})?/g;

export function wordsIn(element: Element): string {
  return plainText(element)
    .replace(
      LINK,
      (_, kind: string, target: string, label?: string) =>
        label ?? (kind === 'UUID' || kind === 'Compendium' ? target.split('.').at(-1)! : target),
    )
    .replace(BUTTON, (_, formula: string, label?: string) => label ?? formula);
}

const isFace: Test = (element) => element.tag === 'li' && element.classes.includes('roll') && !!sidesIn(element);
const holdsFaces: Test = ({ children }) => children.some((child) => typeof child !== 'string' && isFace(child));
const FATE_FACES = new Map([
  ['+', 1],
  ['', 0],
  ['-', -1],
]);

function termsIn(list: Element, reading: Reading): Term[] {
  const faces = findAll(list, isFace);
  return [...new Set(faces.map(sidesIn))].flatMap((sides) => {
    const own = faces.filter((face) => sidesIn(face) === sides);
    const isFate = own.every(withClass('fatedie'));
    const thrown = own.map((face) => ({
      face: isFate ? FATE_FACES.get(plainText(face)) : numberOf(plainText(face)),
      isDropped: withClass('discarded', 'rerolled')(face),
    }));
    return reading.term(sides, thrown, isFate);
  });
}

const formulaIn = (box: Element): string => plainText(findAll(box, withClass('dice-formula'))[0]);
const isBox: Test = (element) =>
  element.classes.includes('dice-roll') && findAll(element, withClass('dice-roll')).length === 0;

/** The rolls that are drawn in a message, with their faces in tooltips. */
export function drawnRolls(root: Element, reading: Reading): LoggedRoll[] {
  return findAll(root, (each) => isBox(each) || holdsFaces(each)).flatMap((box) => {
    const dice = (holdsFaces(box) ? [box] : findAll(box, holdsFaces)).flatMap((list) => termsIn(list, reading));
    const totals = findAll(box, withClass('dice-total'));
    const total = totals.length === 1 ? numberOf(plainText(totals[0])) : undefined;
    return dice.length > 0 ? [{ formula: formulaIn(box) || undefined, total, dice }] : [];
  });
}

export function inlineRolls(root: Element, reading: Reading): LoggedRoll[] {
  return findAll(root, ({ attributes, classes }) => classes.includes('inline-roll') && !!attributes['data-roll'])
    .map(({ attributes }) => unescape(attributes['data-roll']!))
    .flatMap((roll) => (roll.startsWith('{') ? rollOf(roll, reading) : []))
    .filter(({ dice }) => dice.length > 0);
}

/** Takes out of the text what `rolls` say already. */
export function dropDrawings(root: Element, rolls: readonly LoggedRoll[]): void {
  for (const box of findAll(root, isBox)) {
    const drawn = formulaIn(box);
    if (rolls.some(({ formula, total }) => formula === drawn && total !== undefined))
      takeAll(box, withClass('dice-formula', 'dice-total'));
  }
  takeAll(root, (each) => holdsFaces(each) || withClass('tooltip-part')(each));
}
