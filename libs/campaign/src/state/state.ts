import type { Entry } from '#ledger';
import {
  type Character,
  characterOn,
  didYouMean,
  type Game,
  type Json,
  Refusal,
  type GameState,
  type Words,
} from '#ruleset';

/** The rules' table, and what only the campaign around it knows. */
export interface CampaignState extends GameState {
  campaign: { id: string; name: string; ruleset: string; timeZone: string };
  /** The disputed entry, by the seq of the entry that opened the dispute. */
  openDisputes: Record<string, number>;
  revealed: { upTo: number; entries: number[] };
}

/** The types for commands and events that see the whole state. */
export type Common = Game;

export function campaignStateOf(state: GameState): CampaignState {
  return state as CampaignState;
}

export function isRevealed({ revealed }: Pick<CampaignState, 'revealed'>, seq: number): boolean {
  return seq <= revealed.upTo || revealed.entries.includes(seq);
}

/** Whether the table may not read this entry, given the campaign as it is now. */
export function isHidden(now: Pick<CampaignState, 'revealed'>, { seq, body }: Entry): boolean {
  return body.secret === true && !isRevealed(now, seq);
}

/** Finds anyone, retired or not. The table is never offered an NPC as the near miss. */
export function findCharacter(state: GameState, id: string): Character {
  const character = characterOn(state, id);
  if (character) return character;
  const everyone = Object.values(state.characters);
  const among = (some: Character[]): Words => {
    const hint = didYouMean(
      id,
      some.map((each) => each.id),
    );
    return { en: `There is no character ${id}${hint.en}`, it: `Il personaggio ${id} non esiste${hint.it}` };
  };
  throw new Refusal('refused', 'no-such-character', among(everyone), {
    forTable: among(everyone.filter(({ kind }) => kind === 'pc')),
  });
}

/** One figure of one sheet moving. `null` is a figure that is not there. */
export interface Change {
  character: string;
  field: string;
  from: Json;
  to: Json;
}
