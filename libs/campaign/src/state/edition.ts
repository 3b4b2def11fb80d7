import { type Entry, FORMAT } from '#ledger';
import type { RuleSet } from '#ruleset';

/** Which release's behaviour decides a command. A new command gets today's, and a recorded one gets its own again. */
export interface Edition {
  /** Of the game's rule set. */
  version: number;
  /** Of the entry, which also dates the commands that every game shares. */
  format: number;
}

export function currentEdition({ version }: RuleSet): Edition {
  return { version, format: FORMAT };
}

export function editionOf({ body, format }: Entry): Edition {
  return { version: body.rules, format };
}

/** Whether this build can decide an entry of that version of the rules again. */
export function knowsVersion(ruleSet: RuleSet, version: number): boolean {
  return version >= (ruleSet.earliestVersion ?? ruleSet.version) && version <= ruleSet.version;
}
