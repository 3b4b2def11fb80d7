import { defineEvent, EntrySeq, excerpt, type GameEvent, listed, Text } from '#ruleset';
import { msg } from '../../locales/index.js';
import { UndoEntry, VoidEntries } from './shapes.js';

/** True when the correction is part of a ruling, whose own event has given the reason already. */
const repeatsReason = (data: { reason: string }, [first]: readonly GameEvent[]): boolean =>
  first?.data !== data && first?.data.reason === data.reason;

export const entriesVoided = defineEvent({
  type: 'EntriesVoided',
  data: VoidEntries,
  goesWithoutSaying: repeatsReason,
  words({ entries, reason }) {
    const which = listed(entries.map(String));
    const why = excerpt(reason);
    if (entries.length === 1) return msg('Entry {which} is voided: {why}', { which, why });
    return msg('Entries {which} are voided: {why}', { which, why });
  },
});

class AmendedEntry {
  @EntrySeq() entry!: number;
  @Text() reason!: string;
}

export const entryAmended = defineEvent({
  type: 'EntryAmended',
  data: AmendedEntry,
  goesWithoutSaying: repeatsReason,
  words: ({ entry, reason }) => msg('Entry {entry} is amended: {reason}', { entry, reason: excerpt(reason) }),
});

export const entryUndone = defineEvent({
  type: 'EntryUndone',
  data: UndoEntry,
  words: ({ entry, reason }) =>
    reason
      ? msg('Entry {entry} is undone: {reason}', { entry, reason: excerpt(reason) })
      : msg('Entry {entry} is undone.', { entry }),
});
