import { type GivenRoll, type Roll, scoreOf } from '#dice';
import { allEvents, type Link, linkOf, type Role } from '#ledger';
import { type Command, DAY, type GameEvent, HOUR, translate } from '#ruleset';
import type { TraceLine } from '../engine/trace.js';
import { termsOf } from '../features/imports/messages.js';
import { addedLaterTo } from '../features/notes/notes.js';
import { standingOf } from '../history/standing.js';
import type { Transition } from '../history/transition.js';
import type { GameDefinition } from '../state/game-definition.js';
import type { CampaignState, Change } from '../state/state.js';
import type { Reader } from '../visibility/reader.js';
import { isDiary, isRevealed } from '../visibility/secrets.js';
import { changesOf } from './changes.js';
import { explanationOf } from './explanation.js';
import { rollTitle, speechOf, summaryOf } from './wording.js';

export interface RedactedEntry extends Link {
  redacted: true;
}

export interface RollView extends Roll {
  title: string;
  /** An amendment's roll that was made for the entry that it replaces. */
  kept?: boolean;
  /** With `scoring`: what the roll is worth, and the indexes of the faces that do not count. */
  value?: number;
  dropped?: number[];
}

/** The game's own clock. The campaign begins at 0:00 on day 1. */
export interface GameTime {
  day: number;
  hour: number;
  minute: number;
}

export interface EntryView extends Link {
  recordedAt: string;
  playedAt: string | null;
  gameTime: GameTime;
  session: number | null;
  /** Whether it was added to its session after that had ended. */
  addedLater: boolean;
  actor: { id: string; name: string; role: Role };
  command: Command;
  note: string | null;
  /** Whether it was sent as a secret; `revealed` says if the table can read it since. */
  secret: boolean;
  revealed: boolean;
  /** Whether it is a player's secret note, which they read too. */
  diary: boolean;
  starred: boolean;
  waive?: string;
  nonce?: string;
  rolls: RollView[];
  setAside?: Record<string, GivenRoll>;
  events: GameEvent[];
  /** The characters that it names. */
  characters: { id: string; name: string }[];
  summary: string;
  explanation: string[];
  changes: Change[];
  /** The entries that it replaces. */
  replaces: number[];
  /** For an undo: the entries that count again. */
  restores: number[];
  /** For an amendment or a reroll: the command that was decided again. */
  redone?: Command;
  /** For a reroll or another answer, such as a Soak: every roll of that command, which is what an amendment can change. */
  redoneRolls?: RollView[];
  /** The seq at which it counts: its own or, for an amendment or a reroll, that of the entry first made there. */
  place: number;
  voidedBy: number | null;
}

/** What an entry's view needs from outside the entry. */
export interface ViewContext {
  now: Pick<CampaignState, 'revealed'>;
  voidedBy: (seq: number) => number | undefined;
  memberName: (id: string) => string;
  /** Each entry's session today: an undo may have taken back the one in which it was made. */
  sessions?: ReadonlyMap<number, number | null>;
  /** The entries that have a star, as far as the reader knows. */
  starred?: ReadonlySet<number>;
}

export function gameTimeOf(clock: number): GameTime {
  return { day: Math.floor(clock / DAY) + 1, hour: Math.floor((clock % DAY) / HOUR), minute: clock % HOUR };
}

/** A session's last entry still belongs to it, and so does a note that was added to it later. */
export function sessionOf({ entry, before, after }: Transition): number | null {
  return addedLaterTo(standingOf(entry).events) ?? (after.session ?? before.session)?.number ?? null;
}

export function viewEntry(
  definition: GameDefinition,
  transition: Transition & { trace?: readonly TraceLine[] },
  reader: Reader,
  { now, voidedBy, memberName, sessions, starred }: ViewContext,
): EntryView | RedactedEntry {
  const { entry, before, after } = transition;
  if (!reader.seesEntry(entry, now)) return { ...linkOf(entry), redacted: true };
  const { seq, body } = entry;
  const speech = speechOf(definition, after, before);
  const { played, events, place } = standingOf(entry);
  const isAmendment = transition.stood && !definition.isGameRule(body.command);
  const imported = body.rolls[0]?.source === 'imported' ? termsOf(body.command.data as never) : undefined;
  const rolls = (isAmendment ? played.rolls : body.rolls).map((roll, index): RollView => {
    const kept = isAmendment && !body.rolls.some(({ name }) => name === roll.name) ? true : undefined;
    return Object.assign(
      { title: rollTitle(roll, speech, reader.language), kept },
      roll,
      roll.scoring && scoreOf(roll, roll.faces as number[]),
      imported?.[index]?.dropped && { dropped: imported[index].dropped },
    );
  });
  // Spelt out: a spread followed by this many fields is ten times slower.
  return {
    format: entry.format,
    seq,
    prevHash: entry.prevHash,
    bodyHash: entry.bodyHash,
    nextSeedHash: entry.nextSeedHash,
    hash: entry.hash,
    recordedAt: body.recordedAt,
    playedAt: body.playedAt ?? null,
    gameTime: gameTimeOf(after.clock),
    session: sessions?.has(seq) ? (sessions.get(seq) ?? null) : sessionOf(transition),
    addedLater: addedLaterTo(events) !== undefined,
    actor: { id: body.actor.id, name: memberName(body.actor.id), role: body.actor.role },
    command: body.command,
    note: body.note ?? null,
    secret: body.secret === true,
    revealed: body.secret === true && isRevealed(now, seq),
    diary: isDiary(entry),
    starred: starred?.has(seq) ?? false,
    waive: body.waive,
    nonce: body.nonce,
    rolls,
    setAside: body.setAside,
    events: allEvents(body),
    characters: [...definition.namedIn(body)].map((id) => ({ id, name: speech.name(id) })),
    summary: translate(summaryOf(definition, transition), reader.language),
    explanation: explanationOf(definition, transition, reader, transition.trace),
    changes: changesOf(definition, transition, reader),
    replaces: [...new Set(body.replaces?.map((replacement) => replacement.entry))],
    restores: [...new Set(body.replaces?.flatMap((replacement) => replacement.restores ?? []))],
    redone: transition.stood && played.command,
    redoneRolls:
      transition.stood && !isAmendment
        ? played.rolls.map((roll) => ({ title: rollTitle(roll, speech, reader.language), ...roll }))
        : undefined,
    place,
    voidedBy: voidedBy(seq) ?? null,
  };
}
