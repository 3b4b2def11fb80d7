import type { RollRequest, GivenRoll } from '#api';

export type Face = number | string;

const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const SUITS = { S: '♠', H: '♥', D: '♦', C: '♣' };
export const JOKERS = ['red-joker', 'black-joker'] as const;
export const CARDS = [...Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => rank + suit)), ...JOKERS];

export const isRed = (card: Face): boolean => /^red|[HD]$/.test(String(card));

/** "10♥" for `10H`. Anything else stays as it is. */
export function faceText(face: Face): string {
  return String(face).replace(
    /^(\d+|[JQKA])([SHDC])$/,
    (_, rank: string, suit: keyof typeof SUITS) => rank + SUITS[suit],
  );
}

/** More keys than this are slower than typing. */
const MOST_KEYS = 30;

/** What can be tapped for a roll: each face, each card, or for odd dice each number of them. */
export function keysFor({ kind, count, sides }: RollRequest): Face[] {
  if (kind === 'cards') return CARDS;
  const [first, last] = kind === 'odd' ? [0, count] : [1, sides];
  return last > MOST_KEYS ? [] : Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** A Fate die's faces 1, 2 and 3. */
export const FATE_SIGNS = ['−', '0', '+'];

/** Whether `faces` are those of exactly `count` dice, once every explosion and reroll has been followed up. */
function isWhole({ kind, count, sides, scoring }: RollRequest, faces: readonly Face[]): boolean {
  const again = scoring?.reroll ?? (kind === 'exploding' ? { min: sides, max: sides, once: false } : undefined);
  let [settled, isOpen] = [0, false];
  for (const face of faces as number[]) {
    isOpen = again !== undefined && face >= again.min && face <= again.max && !(again.once && isOpen);
    if (!isOpen) settled++;
  }
  return settled === count && !isOpen;
}

/** The roll, once these faces complete it. A real d10 shows 0 for 10, and percentile dice 00 for 100. */
export function rollOf(request: RollRequest, given: readonly Face[]): GivenRoll | undefined {
  const { kind, count, sides } = request;
  const faces = given.map((face) => (face === 0 && (sides === 10 || sides === 100) ? sides : face));
  const isFrom = (min: number, max: number): boolean =>
    faces.every((face) => Number.isInteger(face) && Number(face) >= min && Number(face) <= max);
  if (kind === 'odd' && faces.length === 1) return isFrom(0, count) ? (faces[0] as number) : undefined;
  if (kind !== 'cards' && !isFrom(1, sides)) return undefined;
  return isWhole(request, faces) ? (faces as GivenRoll) : undefined;
}

export const typedParts = (text: string): string[] => text.split(/[\s,;+.]+/).filter(Boolean);

export const typedFaces = (text: string): number[] => typedParts(text).map(Number);

/** Fate dice are typed as they look: "+ - 0 +". */
export const typedFateFaces = (text: string): number[] =>
  [...text.replace(/[\s,;]/g, '')].map((sign) => FATE_SIGNS.indexOf(sign.replace(/[-–]/, '−')) + 1);
