import type { RollRequest } from '#dice';
import { msg } from './locales/index.js';
import type { Words } from './words.js';

/** In HTTP: 400, 403, 404, 409, 412, 413 and 422. */
export type RefusalKind = 'malformed' | 'forbidden' | 'missing' | 'conflict' | 'stale' | 'tooLarge' | 'refused';

/** The characters whose sheets some words disclose. Words about an NPC's sheet reach only a GM. */
export type About = readonly { kind: 'pc' | 'npc' }[];

export interface RefusalDetails {
  /** What the table is told instead, when `words` are for a GM only. */
  forTable?: Words;
  /** The path of the field at fault, such as `data.attacker.character`. */
  field?: string;
  needed?: RollRequest[];
  /** The line at fault, in a file. */
  line?: number;
  /** A GM may send the command again with `waive`. */
  waivable?: boolean;
}

/** A "no" that a user can act on. `code` is stable; the words may change. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    readonly code: string,
    readonly words: Words,
    readonly details: RefusalDetails = {},
  ) {
    super(words.en);
    this.name = 'Refusal';
  }
}

export const ASK_THE_GM: Words = msg('The rules refuse this for a reason that only the GM can see. Ask the GM.');

export function disclosesNpc(about: About): boolean {
  return about.some(({ kind }) => kind === 'npc');
}

/** The rules' refusal. Say which rule refuses and what would be allowed. */
export function refuse(code: string, about: About, words: Words, details?: RefusalDetails): never {
  throw new Refusal('refused', code, words, disclosesNpc(about) ? { ...details, forTable: ASK_THE_GM } : details);
}

export function malformed(field: string, words: Words, code = 'invalid-field'): never {
  throw new Refusal('malformed', code, words, { field });
}

export function forbid(code: string, words: Words): never {
  throw new Refusal('forbidden', code, words);
}
