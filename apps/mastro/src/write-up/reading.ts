import type { CampaignState, GameDefinition, Presentation } from '#campaign';
import type { Command, Words } from '#ruleset';
import { msg } from '../locales/index.js';
import type { Cast } from './cast.js';
import { Doubt } from './doubt.js';
import type { Phrase } from './phrase.js';
import { FOR, FROM, VERBS } from './vocabulary.js';

/** What a line is read against. */
export interface Context {
  definition: GameDefinition;
  presentation: Presentation;
  state: CampaignState;
  cast: Cast;
}

/** The entry that a line stands for. */
export interface Proposal {
  command: Command;
  dice?: Record<string, number[]>;
  /** The line says more than the command holds, so it goes with the entry as its note. */
  saysMore?: boolean;
  /** Something that was assumed. */
  remark?: Words;
}

/** Nothing, for a line that is only story. */
export type Reading = Proposal | Doubt | undefined;

/** Reads what follows a verb. `who` is a character's id or the party. */
export type Shape = (who: string, rest: Phrase, context: Context) => Reading;

export const startsAside = (key: string): boolean => FOR.has(key) || /^[,;:.(-]$/.test(key);

/** Whether these last words of a line can be left to its note: "from the troll", "(for the map)". */
export const isAside = ({ keys: [first] }: Phrase): boolean =>
  first === undefined || startsAside(first) || FROM.has(first);

/** An aside must not swallow a second entry: "Bruno takes 4, Ada heals 2". */
export function withAside(proposal: Proposal, aside: Phrase): Reading {
  if (aside.length === 0) return proposal;
  const isVerb = (key: string): boolean => !FROM.has(key) && Object.values(VERBS).some((verbs) => verbs.has(key));
  return aside.keys.some((key) => /\d/.test(key) || isVerb(key)) ? oneThingALine() : { ...proposal, saysMore: true };
}

export function oneThingALine(): Doubt {
  return new Doubt(msg('This seems to say more than one thing. Give each a line of its own.'));
}
