import { CharacterId, copy, excerpt, Int, kit, listed, Name, Nothing, refuse, type RuleSet } from '#ruleset';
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
    return {
      en: `Session ${number} begins${called}${who ? `, with ${who.en}` : ''}.`,
      it: `Comincia la sessione ${number}${called}${who ? `, con ${who.it}` : ''}.`,
    };
  },
});

export const sessionEnded = event({
  type: 'SessionEnded',
  data: EndedSession,
  evolve(state) {
    state.session = null;
  },
  words: ({ number }) => ({ en: `Session ${number} ends.`, it: `Finisce la sessione ${number}.` }),
});

export const START_SESSION = 'StartSession';
export const END_SESSION = 'EndSession';

export function sessionRules({ sessionStart, sessionEnd }: RuleSet): SharedRule[] {
  const start = rule({
    type: START_SESSION,
    label: { en: 'Start a session', it: 'Inizia una sessione' },
    data: StartSession,
    rolls: sessionStart?.rolls,
    decide(play, { title, present }) {
      const running = play.state.session?.number;
      if (running) {
        refuse('session-running', [], {
          en: `Session ${running} is still running. End it before starting the next.`,
          it: `La sessione ${running} è ancora in corso. Chiudila prima di iniziare la prossima.`,
        });
      }
      present?.forEach((id) => play.character(id));
      const started = sessionStarted({ number: play.state.sessions + 1, title, present });
      return [started, ...(sessionStart?.decide(play.from([started])) ?? [])];
    },
  });
  const end = rule({
    type: END_SESSION,
    label: { en: 'End the session', it: 'Chiudi la sessione' },
    data: Nothing,
    rolls: sessionEnd?.rolls,
    decide(play) {
      const { number } =
        play.state.session ??
        refuse('no-session', [], {
          en: 'No session is running. Start one first.',
          it: 'Non c’è una sessione in corso. Prima iniziane una.',
        });
      return [...(sessionEnd?.decide(play) ?? []), sessionEnded({ number })];
    },
  });
  return [start, end].map((each) => ({ ...each, alwaysPublic: true }));
}
