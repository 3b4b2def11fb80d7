import type { SessionView } from '#api';
import { type GameState, refuse } from '#ruleset';
import { msg } from '../locales/index.js';
import { HOUR_MS, type Sitting } from './survey.js';

export interface PlacedSitting extends Sitting {
  number: number;
  isNew: boolean;
}

/** A sitting joins the session that was played at its time, if the campaign has one. Any other becomes a new session. */
export function placeSittings(
  sittings: readonly Sitting[],
  sessions: readonly Pick<SessionView, 'number' | 'startedAt' | 'endedAt'>[],
  state: GameState,
  gap: number,
): PlacedSitting[] {
  const spans = sessions.map(({ number, startedAt, endedAt }) => ({
    number,
    from: Date.parse(startedAt),
    to: Date.parse(endedAt ?? startedAt),
  }));
  const running = state.session?.number;
  let last = state.sessions;
  return sittings.map((sitting) => {
    let nearest = { number: 0, distance: gap * HOUR_MS };
    for (const { number, from, to } of spans) {
      const distance = Math.max(from - sitting.to, sitting.from - to);
      if (distance <= nearest.distance) nearest = { number, distance };
    }
    if (nearest.number) return { ...sitting, number: nearest.number, isNew: false };
    if (!running) return { ...sitting, number: ++last, isNew: true };
    if (sittings.length === 1) return { ...sitting, number: running, isNew: false };
    return refuse(
      'session-running',
      [],
      msg('Session {running} is still running, and this log has other sessions. End it, then import the log.', {
        running,
      }),
    );
  });
}
