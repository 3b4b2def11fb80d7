/** `odd` dice score 1 when odd; `exploding` dice are rolled again and added on their top face. */
export type RollKind = 'sum' | 'odd' | 'exploding' | 'cards';

export type Faces = number[] | string[];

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
}

/** A roll as the ledger keeps it. `faces` is empty when the table gave only how many odd dice came up odd. */
export interface Roll extends RollRequest {
  faces: Faces;
  total: number | null;
  source: 'table' | 'ledger';
}

/** What a table reports: the faces, or for odd dice how many came up odd. */
export type GivenRoll = Faces | number;

/** Gives a whole number from 1 to `sides`, each as likely as the others. */
export type Die = (sides: number) => number;

export const MAX_DICE = 1000;

export function totalOf(kind: RollKind, faces: Faces): number | null {
  if (kind === 'cards') return null;
  let total = 0;
  for (const face of faces as number[]) total += kind === 'odd' ? face % 2 : face;
  return total;
}

export function rollOf(request: RollRequest, faces: Faces, total: number | null, source: Roll['source']): Roll {
  const { name, kind, count, sides, character, out } = request;
  return { name, kind, count, sides, character, out, faces, total, source };
}

/** Whether a roll made earlier can stand for this request. */
export function fits(roll: Roll, request: RollRequest): boolean {
  if (roll.kind !== request.kind || roll.count !== request.count || roll.sides !== request.sides) return false;
  return !request.out?.some((card) => (roll.faces as string[]).includes(card));
}
