import {
  CharacterId,
  copy,
  shorten,
  Int,
  kit,
  listed,
  Name,
  refuse,
  type RuleSet,
  Text,
  type GameState,
} from '#ruleset';
import { readPlayedAt } from '../../engine/played-at.js';
import { msg } from '../../locales/index.js';
import type { SharedRule } from '../../state/feature.js';
import { campaignStateOf } from '../../state/state.js';

const { rule, event } = kit();

class SessionOpening {
  @Name({ optional: true }) title?: string;
  @CharacterId({ list: { unique: true }, optional: true, description: 'Everyone, when left out.' }) present?: string[];
  @Name({ optional: true, description: 'When it was played, written as for playedAt.' }) date?: string;
}

class StartSession extends SessionOpening {
  @Int({ min: 1, optional: true, description: 'Any number above the last; the next, when left out.' }) number?: number;
}

class StartedSession extends SessionOpening {
  @Int({ min: 1 }) number!: number;
}

class EndSession {
  @Text({ optional: true, mayBeBlank: true }) summary?: string;
}

class EndedSession extends EndSession {
  @Int({ min: 1 }) number!: number;
}

export const sessionStarted = event({
  type: 'SessionStarted',
  data: StartedSession,
  evolve(state, { date: _date, ...session }) {
    if (session.number > state.sessions + 1)
      (campaignStateOf(state).skippedSessions ??= []).push({ from: state.sessions + 1, to: session.number - 1 });
    state.session = copy(session);
    state.sessions = session.number;
  },
  words({ number, title, present }, { name }) {
    const called = title ? `: ${shorten(title, 200)}` : '';
    const who = present?.length ? listed(present.map(name)) : undefined;
    return who
      ? msg('Session {number} begins{called}, with {who}.', { number, called, who })
      : msg('Session {number} begins{called}.', { number, called });
  },
});

export const sessionEnded = event({
  type: 'SessionEnded',
  data: EndedSession,
  evolve(state) {
    state.session = null;
  },
  words: ({ number, summary }) =>
    summary
      ? msg('Session {number} ends: {summary}', { number, summary: shorten(summary, 200) })
      : msg('Session {number} ends.', { number }),
});

export function checkSessionExists(state: GameState, session: number): void {
  const { sessions, skippedSessions = [] } = campaignStateOf(state);
  if (session <= sessions && !skippedSessions.some(({ from, to }) => from <= session && session <= to)) return;
  refuse('no-such-session', [], msg('This campaign has no session {session}.', { session }));
}

/** A command's `date` as a time in UTC. */
export function sessionDate(state: GameState, date: string | undefined): string | undefined {
  return date && readPlayedAt(date, campaignStateOf(state).campaign.timeZone, 'data.date');
}

export const START_SESSION = 'StartSession';
export const END_SESSION = 'EndSession';

export function sessionRules({ sessionStart, sessionEnd }: Pick<RuleSet, 'sessionStart' | 'sessionEnd'>): SharedRule[] {
  const start = rule({
    type: START_SESSION,
    label: msg('Start a session'),
    data: StartSession,
    rolls: sessionStart?.rolls,
    decide(play, { title, present, date, number = play.state.sessions + 1 }) {
      const played = sessionDate(play.state, date);
      const running = play.state.session?.number;
      if (running) {
        refuse(
          'session-running',
          [],
          msg('Session {running} is still running. End it before starting the next.', { running }),
        );
      }
      const last = play.state.sessions;
      if (number <= last) {
        refuse(
          'session-number-taken',
          [],
          msg('The last session was {last}, so the next needs a higher number.', { last }),
        );
      }
      present?.forEach((id) => play.character(id));
      const started = sessionStarted({ number, title, present, date: played });
      return [started, ...(sessionStart?.decide(play.from([started])) ?? [])];
    },
  });
  const end = rule({
    type: END_SESSION,
    label: msg('End the session'),
    data: EndSession,
    rolls: sessionEnd?.rolls,
    decide(play, { summary }) {
      const { number } = play.state.session ?? refuse('no-session', [], msg('No session is running. Start one first.'));
      return [...(sessionEnd?.decide(play) ?? []), sessionEnded({ number, summary: summary?.trim() || undefined })];
    },
  });
  return [start, end].map((each) => ({ ...each, alwaysPublic: true }));
}

export const IMPORT_SESSION_START = 'ImportSessionStart';
export const IMPORT_SESSION_END = 'ImportSessionEnd';

/** For a session that was played in another program: no game's rules run at its start or its end. */
export function importedSessionRules(): SharedRule[] {
  const [start, end] = sessionRules({});
  return [
    { ...start!, type: IMPORT_SESSION_START, label: msg('Start an imported session') },
    { ...end!, type: IMPORT_SESSION_END, label: msg('End an imported session') },
  ];
}
