// Undoing a session's end puts a pause in its place, and resumes the session at the head of the ledger. So the entries
// that were made in between stay outside the session, for the rules too.

import { defineEvent, Int } from '#ruleset';
import { msg } from '../../locales/index.js';
import { campaignStateOf } from '../../state/state.js';

class NumberedSession {
  @Int({ min: 1 }) number!: number;
}

export const sessionPaused = defineEvent({
  type: 'SessionPaused',
  data: NumberedSession,
  minor: true,
  evolve(state) {
    if (state.session) campaignStateOf(state).pausedSession = state.session;
    state.session = null;
  },
  words: ({ number }) => msg('The end of session {number} counts as a pause.', { number }),
});

export const sessionResumed = defineEvent({
  type: 'SessionResumed',
  data: NumberedSession,
  evolve(game) {
    const state = campaignStateOf(game);
    state.session = state.pausedSession ?? null;
    delete state.pausedSession;
  },
  words: ({ number }) => msg('Session {number} goes on.', { number }),
});
