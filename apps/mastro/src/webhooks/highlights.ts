import { type EntryView, type GameDefinition, sessionStarted } from '#campaign';

/** The entry to which this one gives a star, if it does. */
export function starredBy({ command: { type, data } }: EntryView): number | undefined {
  return type === 'StarEntry' && data.starred !== false ? Number(data.entry) : undefined;
}

/** A session's start, a turning point, a rise or a find, or a player character's fall. */
export function isHighlight(definition: GameDefinition, { events, changes }: EntryView): boolean {
  const isNotable = events.some((event) => {
    const { turningPoint, facts } = definition.eventType(event);
    const data = event.data as never;
    return event.type === sessionStarted.type || turningPoint?.(data) || facts?.(data).length;
  });
  const falls = changes.some(({ field, to }) => field === 'conditions' && Array.isArray(to) && to.includes('dead'));
  return isNotable || falls;
}
