import { fits, type Roll } from '#dice';
import type { Played, Replacement } from '#ledger';
import { type AnyRule, type Earlier, type Game, overlay, refuse } from '#ruleset';
import type { History } from '../history/history.js';
import { type Standing, standingBackwards } from '../history/standing.js';
import { msg } from '../locales/index.js';
import type { Edition } from '../state/edition.js';
import type { GameDefinition } from '../state/game-definition.js';
import type { CampaignState } from '../state/state.js';
import type { RollSource } from './rolls/roll-source.js';
import { trialRollers } from './rolls/trial-rollers.js';
import { runRule } from './run-rule.js';
import { Trace } from './trace.js';

export interface RedoContext {
  definition: GameDefinition;
  /** That of the entry which corrects or answers, not of the one that is decided again. */
  edition: Edition;
  standing: Standing;
  /** The state just before its place. */
  state: CampaignState;
  rollSource: RollSource;
  trace: Trace;
}

export function ruleOf(definition: GameDefinition, { played }: Standing): AnyRule {
  return definition.rules.get(played.command.type)!;
}

/** Decides what stands at a place again, keeping each roll that still fits unless `isRolledAgain` says otherwise. */
export function redo(
  { definition, edition, standing, state, rollSource, trace }: RedoContext,
  change: Omit<Played, 'rolls'>,
  isRolledAgain: (name: string) => boolean,
): Replacement {
  const { place, played } = standing;
  const keptRoll = (name: string): Roll | undefined =>
    isRolledAgain(name) ? undefined : played.rolls.find((roll) => roll.name === name);
  const kept = new Set<string>();
  const { events, rolls } = runRule(
    {
      definition,
      edition,
      state,
      place,
      trace,
      kept,
      take(request) {
        const earlier = keptRoll(request.name);
        if (!earlier || !fits(earlier, request)) return rollSource.take(request);
        kept.add(request.name);
        return { ...earlier, ...request };
      },
    },
    ruleOf(definition, standing),
    change,
  );
  return { entry: standing.entry.seq, place, events, played: { ...change, rolls } };
}

/** The latest rules entry that stands, or the latest that involves a character. */
export async function latestRulesEntry(history: History, involving?: string): Promise<Standing | undefined> {
  const { definition } = history;
  for await (const standing of standingBackwards(history)) {
    const { command } = standing.played;
    if (definition.isGameRule(command) && (!involving || definition.named(command, standing.events).has(involving)))
      return standing;
  }
  return undefined;
}

/** An entry as the rule that answers it sees it. The replacement that the rule makes goes to `replaces`. */
export function asEarlier(redoContext: RedoContext, replaces: Replacement[]): Earlier<Game> {
  const { standing, state } = redoContext;
  const { command, rolls, twist, waive } = standing.played;
  return {
    seq: standing.entry.seq,
    command,
    rolls,
    twist: twist ?? {},
    events: standing.events,
    state,
    table: state,
    redo({ again = [], twist: more }) {
      const change = { command, waive, twist: more ? overlay(twist ?? {}, more) : twist };
      replaces[0] = redo(redoContext, change, (name) => again.includes(name));
      return replaces[0].events;
    },
  };
}

/** A correction may have made the command impossible where it stands. That must show before the ledger rolls. */
export function checkStillPlayable({
  definition,
  edition,
  standing,
  state,
}: Omit<RedoContext, 'rollSource' | 'trace'>): void {
  try {
    runRule(
      { definition, edition, state, place: standing.place, trace: new Trace(), take: trialRollers()[0]! },
      ruleOf(definition, standing),
      standing.played,
    );
  } catch {
    const { seq } = standing.entry;
    refuse(
      'cannot-be-answered',
      [],
      msg(
        'After a correction the rules would no longer allow entry {seq}, so it cannot be answered. The GM can void or amend it.',
        { seq },
      ),
    );
  }
}
