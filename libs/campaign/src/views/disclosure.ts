import { characterOn, isSame } from '#ruleset';
import type { Decision } from '../engine/decision.js';
import type { CommandRequest } from '../engine/command-request.js';
import type { History } from '../history/history.js';
import { Reader } from '../visibility/reader.js';
import { changesBetween } from './changes.js';

/** What the table would get to see of a command, beyond what its sender may expect. */
export interface Disclosure {
  /** Whether its entry would be secret, on request or by the rules. */
  secret: boolean;
  /** The player characters whose sheets a secret entry may change. Sheets are always true, so the change shows. */
  sheets: string[];
  /** Likewise for the party's stash and the game's clock. */
  stash: boolean;
  clock: boolean;
  /** The NPCs whose names the table would read. */
  npcs: string[];
}

/** `decisions` are the ways in which the command went on trial. */
export async function disclosureOf(
  history: History,
  { command }: CommandRequest,
  decisions: readonly Decision[],
  reader: Reader,
): Promise<Disclosure> {
  const { definition, state } = history;
  const { secret, events } = decisions[0]!;
  if (!secret) {
    const npcs = [...definition.named(command, events)].filter((id) => {
      const character = characterOn(state, id);
      return character?.kind === 'npc' && reader.seesSheet(character);
    });
    return { secret, sheets: [], stash: false, clock: false, npcs };
  }
  const outcomes = await Promise.all(
    decisions.map(async ({ events: each, replaces }) =>
      definition.evolve(replaces ? await history.stateAt(history.seq, replaces) : state, each),
    ),
  );
  const changes = outcomes.flatMap((after) => changesBetween(definition, state, after, Reader.table()));
  return {
    secret,
    sheets: [...new Set(changes.map(({ character }) => character))],
    stash: outcomes.some(({ party }) => !isSame(party, state.party)),
    clock: outcomes.some(({ clock }) => clock !== state.clock),
    npcs: [],
  };
}
