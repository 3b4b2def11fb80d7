import { type Element, parseHtml, takeAll, TooDeep } from '../html/tree.js';
import type { Content, LoggedRoll } from '../message.js';
import type { Reading } from '../reading.js';
import { at, type Fields, fieldsOf, isFields, listOf, numberOf, textOf } from '../values.js';
import { drawnRolls, dropDrawings, inlineRolls, isGmOnly, wordsIn } from './content.js';
import { flavorOf, rollOf, rollsWithin } from './rolls.js';

/** The names of a world's actors and users, by id. */
export type Names = ReadonlyMap<string, string>;

const hasDice = (rolls: readonly LoggedRoll[]): boolean => rolls.some(({ dice }) => dice.length > 0);
const facesOf = ({ dice }: LoggedRoll): string => JSON.stringify(dice);

/** An archive made by DF Chat Enhancements keeps the true id apart. */
export const idOf = (document: unknown): string | undefined =>
  textOf(at(document, 'originalID') ?? at(document, '_id'));

export const isMessage = (document: unknown): document is Fields =>
  isFields(document) && ['timestamp', 'speaker', 'whisper'].some((field) => field in document);

/** Each of `rolls` that does not repeat one of `others`. */
function without(rolls: LoggedRoll[], others: readonly LoggedRoll[]): LoggedRoll[] {
  const known = new Set(others.map(facesOf));
  return rolls.filter((roll) => !known.has(facesOf(roll)));
}

function contentOf(document: Fields, isPrivate: boolean, reading: Reading): Content & { gmOnly?: Content } {
  const stored = listOf(document.rolls).length > 0 ? listOf(document.rolls) : [document.roll];
  const heading = parseHtml(textOf(document.flavor) ?? flavorOf(stored[0]) ?? '');
  const body = parseHtml(textOf(document.content) ?? '');
  const parts = isPrivate ? [] : [...takeAll(heading, isGmOnly), ...takeAll(body, isGmOnly)];
  const hidden: Element = { ...body, children: parts.map((part) => ({ ...body, children: [part] })) };

  // Better Rolls stores a roll of "0" in place of the real ones.
  const own = stored.flatMap((roll) => rollOf(roll, reading)).filter(({ formula }) => formula !== '0');
  const rollsIn = (root: Element): LoggedRoll[] => [
    ...(hasDice(own) ? [] : drawnRolls(root, reading)),
    ...without(inlineRolls(root, reading), own),
  ];
  const [rolls, hiddenRolls] = [[...own, ...rollsIn(heading), ...rollsIn(body)], rollsIn(hidden)];
  if (!hasDice(rolls) && !hasDice(hiddenRolls)) {
    const { system, flags } = document;
    const elsewhere =
      at(system, 'rolls') ?? at(flags, 'pf1', 'metadata', 'rolls') ?? at(flags, 'betterrolls5e', 'entries');
    for (const roll of rollsWithin(elsewhere, reading)) rolls.push(roll);
  }
  dropDrawings(body, rolls);
  dropDrawings(hidden, hiddenRolls);

  const [text, hiddenText] = [wordsIn(body), wordsIn(hidden)];
  const repeatsRoll = own.some(({ formula, total }) =>
    [formula, String(total)].some((each) => each?.replaceAll(' ', '') === text.replaceAll(' ', '')),
  );
  return {
    title: wordsIn(heading) || textOf(at(document.flags, 'dnd5e', 'roll', 'type')),
    text: (!repeatsRoll && text) || undefined,
    rolls,
    gmOnly: hiddenText || hiddenRolls.length > 0 ? { text: hiddenText || undefined, rolls: hiddenRolls } : undefined,
  };
}

/** Old messages keep their shape in an upgraded world, so nothing here goes by the world's version. */
export function addMessage(document: unknown, names: Names, reading: Reading): void {
  const id = idOf(document);
  if (!id || !isMessage(document)) return reading.skip('unreadable');
  const { whisper, blind, timestamp, author, user } = document;
  const { alias, actor } = fieldsOf(document.speaker);
  const isPrivate = Boolean(blind) || (Array.isArray(whisper) ? whisper.length > 0 : Boolean(whisper));
  const speaker = textOf(alias) ?? names.get(textOf(actor) ?? '') ?? names.get(textOf(author ?? user) ?? '');
  try {
    const content = contentOf(document, isPrivate, reading);
    reading.add({ source: 'foundry', id, time: numberOf(timestamp), speaker, isPrivate, ...content });
  } catch (error) {
    if (!(error instanceof TooDeep)) throw error;
    // An earlier version of it may have been public.
    reading.spool.delete(id);
    reading.skip('unreadable');
  }
}
