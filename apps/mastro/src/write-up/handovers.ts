import { holderOn } from '#campaign';
import { characterOn, idFromName, type Item, joined, type JsonObject, PARTY, type Words } from '#ruleset';
import { msg } from '../locales/index.js';
import { Doubt } from './doubt.js';
import { readSum } from './money.js';
import { keysOf, type Phrase } from './phrase.js';
import { type Context, oneThingALine, type Reading, type Shape, startsAside, withAside } from './reading.js';
import { AND, CURRENCIES, EXPERIENCE, FROM, HEALTH, POINTS, THE, TO } from './vocabulary.js';

/** More words than this are a sentence, and not a thing's name. */
const LONGEST_ITEM = 6;

interface Receiver {
  character?: string;
  aside: Phrase;
  remark?: Words;
}

function transfer(
  from: string | undefined,
  share: JsonObject,
  { character, aside, remark }: Receiver,
  more?: Words,
): Reading {
  const command = { type: 'Transfer', data: { from, to: [{ character, ...share }] } };
  const remarks = remark && more ? joined([more, remark]) : (remark ?? more);
  return withAside({ command, remark: remarks, saysMore: remarks !== undefined }, aside);
}

/** Reads "to Zeno, for the map". What goes to someone with no sheet is spent. */
function readReceiver(words: Phrase, { cast }: Context): Receiver | Doubt {
  const after = words.after(TO);
  if (!after) return { aside: words };
  const whole = cast.find(after);
  const [name, aside] = whole ? [after, after.slice(after.length)] : after.splitAt(startsAside);
  const character = whole ?? cast.find(name);
  if (character instanceof Doubt) return character;
  if (character) return { character, aside };
  if (name.keys.some((key) => /\d/.test(key))) return oneThingALine();
  return { aside, remark: joined([cast.unknown(name).words, msg('So it is spent, and goes on nobody’s sheet.')]) };
}

/** "pays Zeno 50" and "gives Ada the rope" name the receiver first. */
function receiverFirst(words: Phrase, { cast }: Context): { character: string | Doubt; rest: Phrase } | undefined {
  const named = words.after(TO) ?? words;
  for (let length = named.length - 1; length > 0; length--) {
    const rest = named.slice(length);
    const character = (rest.counted() ?? rest.after(THE)) && cast.find(named.slice(0, length));
    if (character) return { character, rest };
  }
  return undefined;
}

/** The items that go by this name, or by the game's name for them in another language. */
function heldAs({ presentation }: Context, items: readonly Item[], { key }: Phrase): Item[] {
  const fitting = (test: (name: string) => boolean): Item[] =>
    items.filter(({ name }) => keysOf(presentation.called(name)).some(test));
  // "rope" and "ropes", "torcia" and "torce", "poción" and "pociones".
  const stem = (name: string): string => name.replace(/(?:es|s|i?[aeio])\b/g, '');
  const exact = fitting((name) => name === key);
  return exact.length > 0 ? exact : fitting((name) => stem(name) === stem(key));
}

function readThing(words: Phrase): { quantity?: number; name: Phrase } | undefined {
  const counted = words.counted();
  const name = counted?.rest ?? words.after(THE);
  return name && name.length > 0 ? { quantity: counted?.count, name } : undefined;
}

function heldItem(holder: string, name: Phrase, context: Context): Item | Doubt {
  const [item, other] = heldAs(context, holderOn(context.state, holder)?.items ?? [], name);
  if (item && !other) return item;
  const who = characterOn(context.state, holder)?.name ?? context.presentation.label(PARTY);
  return new Doubt(
    item
      ? msg('{who} has several things called “{item}”.', { who, item: name.typed })
      : msg('{who} has nothing called “{item}”.', { who, item: name.typed }),
  );
}

const notASum = ({ typed }: Phrase): Doubt =>
  new Doubt(msg('“{what}” is not a sum in this campaign’s money.', { what: typed }));

export const readPayment: Shape = (from, words, context) => {
  const first = receiverFirst(words, context);
  const sum = readSum(first?.rest ?? words, context);
  if (!sum) {
    const amount = (first?.rest ?? words).splitAt((key) => TO.has(key) || startsAside(key))[0];
    const isMeant = amount.keys.some((key) => /^\d/.test(key));
    return isMeant ? notASum(amount) : undefined;
  }
  if (first?.character instanceof Doubt) return first.character;
  const receiver = first ? { character: first.character, aside: sum.rest } : readReceiver(sum.rest, context);
  return receiver instanceof Doubt ? receiver : transfer(from, { money: sum.money }, receiver, sum.remark);
};

export const readGiving: Shape = (from, words, context) => {
  const first = receiverFirst(words, context);
  if (readSum(first?.rest ?? words, context)) return readPayment(from, words, context);
  const thing = readThing(first?.rest ?? words);
  if (!thing) return undefined;
  const [name, rest] = thing.name.splitAt((key) => (first ? startsAside(key) : TO.has(key)));
  if (name.length === 0 || name.length > LONGEST_ITEM || (!first && rest.length === 0)) return undefined;
  if (first?.character instanceof Doubt) return first.character;
  const item = heldItem(from, name, context);
  if (item instanceof Doubt) return item;
  const receiver = first ? { character: first.character, aside: rest } : readReceiver(rest, context);
  return receiver instanceof Doubt ? receiver : transfer(from, { item: item.id, quantity: thing.quantity }, receiver);
};

/** Splits off "from Bruno". A player character or the party parts with it; an NPC's sheet seldom lists all that they own. */
function readGiver(words: Phrase, { cast, state }: Context): { from?: string | Doubt; what: Phrase; aside: Phrase } {
  for (let at = 0; at < words.length; at++) {
    const [name, aside] = words.slice(at).after(FROM)?.splitAt(startsAside) ?? [];
    const from = name && cast.find(name);
    if (!from || !aside) continue;
    const isNpc = typeof from === 'string' && characterOn(state, from)?.kind === 'npc';
    return isNpc ? { what: words.slice(0, at), aside: words.slice(at) } : { from, what: words.slice(0, at), aside };
  }
  const [what, aside] = words.splitAt(startsAside);
  return { what, aside };
}

/** "a rope and a lamp", "a rope, 2 torches". */
function listsAnother(words: Phrase): boolean {
  return words.keys.some((key, index) => AND.has(key) && readThing(words.slice(index + 1)) !== undefined);
}

function isFigure(name: Phrase, { presentation: { layout, label } }: Context): boolean {
  const figures = [...layout.counters, ...layout.tracks.map(({ field }) => field)].flatMap((each) =>
    keysOf(label(each)),
  );
  const isKnown = (key: string): boolean => [EXPERIENCE, HEALTH, POINTS].some((terms) => terms.has(key));
  return figures.includes(name.key) || figures.includes(name.key.replace(/y$/, 'ies')) || name.keys.some(isKnown);
}

export const readGain: Shape = (character, words, context) => {
  const sum = readSum(words, context);
  if (sum) {
    const { from, what } = readGiver(sum.rest, context);
    if (from instanceof Doubt) return from;
    return transfer(
      what.length === 0 ? from : undefined,
      { money: sum.money },
      { character, aside: sum.rest },
      sum.remark,
    );
  }
  const thing = readThing(words);
  if (!thing) return undefined;
  const { from, what: name, aside } = readGiver(thing.name, context);
  if (name.length === 0 || name.length > LONGEST_ITEM) return undefined;
  if (from instanceof Doubt) return from;
  if (listsAnother(thing.name)) return oneThingALine();
  if (CURRENCIES.has(name.key)) return notASum(words.slice(0, name.length + 1));
  if (isFigure(name, context))
    return new Doubt(
      msg('“{what}” is a figure of the sheet, and not an item. Enter it at the table.', { what: name.typed }),
    );
  const { quantity = 1 } = thing;
  if (from) {
    const item = heldItem(from, name, context);
    return item instanceof Doubt ? item : transfer(from, { item: item.id, quantity }, { character, aside });
  }
  // More of what a player character has goes on the same pile.
  const mayStack = characterOn(context.state, character)?.kind !== 'npc';
  const [held, other] = mayStack ? heldAs(context, holderOn(context.state, character)?.items ?? [], name) : [];
  const called = name.typed.replace(/^./u, (letter) => letter.toUpperCase());
  const item = held && !other ? held.id : { id: idFromName(called, 'item'), name: called };
  return transfer(undefined, { item, quantity }, { character, aside });
};
