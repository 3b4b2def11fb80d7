import { type EntryView, type GameDefinition, sessionStarted, threadOf } from '#campaign';
import { isDeath } from '#projections';

/** A session's start, a turning point, a rise, a find, news of a thread, or a death that the reader sees. */
export function isHighlight(definition: GameDefinition, { events, changes }: EntryView): boolean {
  const isNotable = events.some((event) => {
    const { turningPoint, facts } = definition.eventType(event);
    const data = event.data as never;
    return event.type === sessionStarted.type || turningPoint?.(data) || facts?.(data).length;
  });
  const isDead = (conditions: unknown): boolean => Array.isArray(conditions) && conditions.some(isDeath);
  const dies = changes.some(({ field, from, to }) => field === 'conditions' && isDead(to) && !isDead(from));
  return isNotable || dies || threadOf(events) !== undefined;
}
