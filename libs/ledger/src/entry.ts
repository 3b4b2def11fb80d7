import type { Roll, GivenRoll } from '#dice';
import type { Command, GameEvent, JsonObject } from '#ruleset';

/** The version of the entry and archive format that this build writes, and the newest that it reads. */
export const FORMAT = 2;

export const isKnownFormat = (format: unknown): boolean => format === 1 || format === FORMAT;

export const NO_HASH = '0'.repeat(64);

export type Role = 'gm' | 'player' | 'viewer';

/** Members are named by a random id, so that a name can be erased without breaking the chain. */
export interface Actor {
  id: string;
  role: Role;
}

/** Everything needed to decide a command again. */
export interface Played {
  command: Command;
  rolls: Roll[];
  twist?: JsonObject;
  waive?: string;
}

/** A correction: from the entry that holds it onwards, `events` count in place of those of entry `place`. */
export interface Replacement {
  /** The entry that is replaced: the one at `place`, or an earlier replacement of it. */
  entry: number;
  place: number;
  events: GameEvent[];
  /** How the events were decided. A void has none. */
  played?: Played;
  /** For an undo: the entry that counts at this place again. `events` are those that it had put there. */
  restores?: number;
}

export interface Body {
  /** Random, so that a redacted body cannot be guessed from its hash. */
  salt: string;
  recordedAt: string;
  playedAt?: string;
  /** The version of the rule set that decided it. */
  rules: number;
  actor: Actor;
  command: Command;
  note?: string;
  secret?: true;
  waive?: string;
  nonce?: string;
  /** Hashes of the idempotency key with its sender, and of the request. */
  key?: string;
  request?: string;
  /** The seed of this entry's ledger rolls, when it has any. */
  seed?: string;
  /** The campaign has moved to a store that cannot know the seed that the previous entry committed to. */
  resumed?: true;
  rolls: Roll[];
  /** Table dice that no longer fitted once the ledger had rolled. */
  setAside?: Record<string, GivenRoll>;
  events: GameEvent[];
  replaces?: Replacement[];
}

/** An entry without its body: the fields of the hash chain. A redacted entry has only these. */
export interface Link {
  format: number;
  seq: number;
  prevHash: string;
  bodyHash: string;
  nextSeedHash: string;
  hash: string;
}

export interface Entry extends Link {
  body: Body;
}

export interface Head {
  seq: number;
  hash: string;
}

export const EMPTY_HEAD: Head = { seq: 0, hash: NO_HASH };

export function linkOf({ format, seq, prevHash, bodyHash, nextSeedHash, hash }: Link): Link {
  return { format, seq, prevHash, bodyHash, nextSeedHash, hash };
}

/** An entry's own events, then those that it puts in the place of others. */
export function allEvents({ events, replaces }: Body): GameEvent[] {
  return replaces ? [...events, ...replaces.flatMap((replacement) => replacement.events)] : events;
}
