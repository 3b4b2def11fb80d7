import { fits, type Roll } from '#dice';
import type { Played, Replacement } from '#ledger';
import { type AnyRule, type Earlier, type Game, overlay, refuse } from '#ruleset';
import type { Book } from '../book.js';
import type { History } from '../history/history.js';
import { type Standing, standingBackwards } from '../history/standing.js';
import type { CampaignState } from '../state.js';
import type { Cup } from './cup.js';
import { Notes, sit } from './sitting.js';
import { standIns } from './stand-ins.js';

export interface Redoing {
  book: Book;
  standing: Standing;
  /** The state just before its place. */
  state: CampaignState;
  cup: Cup;
  notes: Notes;
}

export function ruleOf(book: Book, { played }: Standing): AnyRule {
  return book.rules.get(played.command.type)!;
}

/** Decides what stands at a place again, keeping each roll that still fits unless `isRolledAgain` says otherwise. */
export function redo(
  { book, standing, state, cup, notes }: Redoing,
  change: Omit<Played, 'rolls'>,
  isRolledAgain: (name: string) => boolean,
): Replacement {
  const { place, played } = standing;
  const keptRoll = (name: string): Roll | undefined =>
    isRolledAgain(name) ? undefined : played.rolls.find((roll) => roll.name === name);
  const { events, rolls } = sit(
    {
      book,
      state,
      place,
      notes,
      keeps: (name) => keptRoll(name) !== undefined,
      take(request) {
        const kept = keptRoll(request.name);
        return kept && fits(kept, request) ? { ...kept, ...request } : cup.take(request);
      },
    },
    ruleOf(book, standing),
    change,
  );
  return { entry: standing.entry.seq, place, events, played: { ...change, rolls } };
}

/** The latest rules entry that stands, or the latest that involves a character. */
export async function latestRulesEntry(history: History, involving?: string): Promise<Standing | undefined> {
  const { book } = history;
  for await (const standing of standingBackwards(history)) {
    const { command } = standing.played;
    if (book.isGameRule(command) && (!involving || book.named(command, standing.events).has(involving)))
      return standing;
  }
  return undefined;
}

/** An entry as the rule that answers it sees it. The replacement that the rule makes goes to `replaces`. */
export function asEarlier(redoing: Redoing, replaces: Replacement[]): Earlier<Game> {
  const { standing, state } = redoing;
  const { command, rolls, twist, waive } = standing.played;
  return {
    seq: standing.entry.seq,
    command,
    rolls,
    twist: twist ?? {},
    events: standing.events,
    table: state,
    redo({ again = [], twist: more }) {
      const change = { command, waive, twist: more ? overlay(twist ?? {}, more) : twist };
      replaces[0] = redo(redoing, change, (name) => again.includes(name));
      return replaces[0].events;
    },
  };
}

/** A correction may have made the command impossible where it stands. That must show before the ledger rolls. */
export function checkStillPlayable({ book, standing, state }: Omit<Redoing, 'cup' | 'notes'>): void {
  try {
    sit(
      { book, state, place: standing.place, notes: new Notes(), take: standIns()[0]! },
      ruleOf(book, standing),
      standing.played,
    );
  } catch {
    const { seq } = standing.entry;
    refuse('cannot-be-answered', [], {
      en: `After a correction the rules would no longer allow entry ${seq}, so it cannot be answered. The GM can void or amend it.`,
      it: `Dopo una correzione le regole non permetterebbero più la voce ${seq}, quindi non si può risponderle. Il master può annullarla o rettificarla.`,
    });
  }
}
