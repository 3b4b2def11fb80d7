/** `odd` dice score 1 when odd; `exploding` dice are rolled again and added on their top face. */
export type RollKind = 'sum' | 'odd' | 'exploding' | 'cards';

export type Faces = number[] | string[];

/** The faces from `min` to `max`; none if `max` is the smaller. */
export interface FaceRange {
  min: number;
  max: number;
}

/** How notation such as `4d6kh3` turns faces into a value. A roll's `total` ignores it, and covers every face thrown. */
export interface Scoring {
  /** A die that shows one of these is thrown again, and its new face follows the old one. */
  reroll?: FaceRange & { once?: true };
  keep?: { end: 'highest' | 'lowest'; count: number };
  /** Each of these faces is worth 1, and the others nothing. */
  successes?: FaceRange;
  /** The faces 1, 2 and 3 are worth -1, 0 and +1. */
  fate?: true;
}

/** A roll that a rule asks for. */
export interface RollRequest {
  name: string;
  kind: RollKind;
  count: number;
  sides: number;
  /** Whose dice these are. Without it they are the GM's. */
  character?: string;
  /** Cards only: those that are not in the deck. */
  out?: string[];
  scoring?: Scoring;
}

/** A roll as the ledger keeps it. `faces` is empty when the table gave only how many odd dice came up odd. */
export interface Roll extends RollRequest {
  faces: Faces;
  total: number | null;
  /** `imported` dice come from another program's log, and nobody can vouch for them. */
  source: 'table' | 'ledger' | 'imported';
}

/** What a table reports: the faces, or for odd dice how many came up odd. */
export type GivenRoll = Faces | number;

/** Gives a whole number from 1 to `sides`, each as likely as the others. */
export type Die = (sides: number) => number;

export const MAX_DICE = 1000;
export const MAX_SIDES = 1_000_000;

export function isAmong({ min, max }: FaceRange, face: number): boolean {
  return face >= min && face <= max;
}

export function totalOf(kind: RollKind, faces: Faces): number | null {
  if (kind === 'cards') return null;
  let total = 0;
  for (const face of faces as number[]) total += kind === 'odd' ? face % 2 : face;
  return total;
}

export function rollOf(request: RollRequest, faces: Faces, total: number | null, source: Roll['source']): Roll {
  const { name, kind, count, sides, character, out, scoring } = request;
  return { name, kind, count, sides, character, out, scoring, faces, total, source };
}

/** Whether a roll made earlier can stand for this request. */
export function fits(roll: Roll, request: RollRequest): boolean {
  if (roll.kind !== request.kind || roll.count !== request.count || roll.sides !== request.sides) return false;
  const [was, is] = [roll.scoring?.reroll, request.scoring?.reroll];
  if (was?.min !== is?.min || was?.max !== is?.max || was?.once !== is?.once) return false;
  return !request.out?.some((card) => (roll.faces as string[]).includes(card));
}
