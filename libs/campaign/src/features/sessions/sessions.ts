import { CharacterId, copy, excerpt, Int, kit, listed, Name, Nothing, refuse, type RuleSet } from '#ruleset';
import { msg } from '../../locales/index.js';
import type { SharedRule } from '../../state/feature.js';

const { rule, event } = kit();

class StartSession {
  @Name({ optional: true }) title?: string;
  @CharacterId({ list: { unique: true }, optional: true, description: 'Everyone, when left out.' }) present?: string[];
}

class StartedSession extends StartSession {
  @Int({ min: 1 }) number!: number;
}

class EndedSession {
  @Int({ min: 1 }) number!: number;
}

export const sessionStarted = event({
  type: 'SessionStarted',
  data: StartedSession,
  evolve(state, session) {
    state.session = copy(session);
    state.sessions = session.number;
  },
  words({ number, title, present }, { name }) {
    const called = title ? `: ${excerpt(title, 200)}` : '';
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
  words: ({ number }) => msg('Session {number} ends.', { number }),
});

export const START_SESSION = 'StartSession';
export const END_SESSION = 'EndSession';

export function sessionRules({ sessionStart, sessionEnd }: RuleSet): SharedRule[] {
  const start = rule({
    type: START_SESSION,
    label: msg('Start a session'),
    data: StartSession,
    rolls: sessionStart?.rolls,
    decide(play, { title, present }) {
      const running = play.state.session?.number;
      if (running) {
        refuse(
          'session-running',
          [],
          msg('Session {running} is still running. End it before starting the next.', { running }),
        );
      }
      present?.forEach((id) => play.character(id));
      const started = sessionStarted({ number: play.state.sessions + 1, title, present });
      return [started, ...(sessionStart?.decide(play.from([started])) ?? [])];
    },
  });
  const end = rule({
    type: END_SESSION,
    label: msg('End the session'),
    data: Nothing,
    rolls: sessionEnd?.rolls,
    decide(play) {
      const { number } = play.state.session ?? refuse('no-session', [], msg('No session is running. Start one first.'));
      return [...(sessionEnd?.decide(play) ?? []), sessionEnded({ number })];
    },
  });
  return [start, end].map((each) => ({ ...each, alwaysPublic: true }));
}
