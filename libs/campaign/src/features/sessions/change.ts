import { CharacterId, copy, excerpt, Int, kit, listed, lowerCase, Name, refuse, Text } from '#ruleset';
import { msg } from '../../locales/index.js';
import { findCharacter } from '../../state/lookups.js';
import { campaignStateOf } from '../../state/state.js';
import { checkSessionExists, sessionDate } from './sessions.js';

const { rule, event } = kit();

class ChangeSession {
  @Int({ min: 1 }) session!: number;
  @Name({ optional: true, mayBeBlank: true, description: 'Empty, to remove it.' }) title?: string;
  @Name({ optional: true, description: 'When it was played, written as for playedAt.' }) date?: string;
  @CharacterId({ list: { unique: true }, optional: true }) present?: string[];
  @Text({ optional: true, mayBeBlank: true, description: 'Empty, to remove it.' }) summary?: string;
}

const FIELDS = ['title', 'date', 'present', 'summary'] as const;

export const sessionChanged = event({
  type: 'SessionChanged',
  data: ChangeSession,
  evolve(state, { session, title, present }) {
    const running = state.session ?? campaignStateOf(state).pausedSession;
    if (running?.number !== session) return;
    if (title) running.title = title;
    else if (title !== undefined) delete running.title;
    if (present) running.present = copy(present);
  },
  words(change, { label }) {
    const { session, title } = change;
    const changed = FIELDS.filter((field) => change[field] !== undefined);
    if (title && changed.length === 1)
      return msg('Session {session} is now called “{title}”.', { session, title: excerpt(title, 200) });
    const which = listed(changed.map((field) => lowerCase(label(field))));
    return msg('Session {session} is updated: {which}.', { session, which });
  },
});

export const changeSession = rule({
  type: 'ChangeSession',
  label: msg('Change a session'),
  data: ChangeSession,
  decide({ state }, change) {
    const { session, title, date, present, summary } = change;
    const played = sessionDate(state, date);
    checkSessionExists(state, session);
    if (FIELDS.every((field) => change[field] === undefined))
      refuse('nothing-to-change', [], msg('Give a title, a date, who was present or a summary.'));
    present?.forEach((id) => findCharacter(state, id));
    return [sessionChanged({ session, title: title?.trim(), date: played, present, summary: summary?.trim() })];
  },
});
