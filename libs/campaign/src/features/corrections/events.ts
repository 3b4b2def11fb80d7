import { defineEvent, EntrySeq, excerpt, type GameEvent, listed, Text } from '#ruleset';
import { VoidEntries } from './shapes.js';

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
    if (entries.length === 1)
      return { en: `Entry ${which.en} is voided: ${why}`, it: `La voce ${which.it} è annullata: ${why}` };
    return { en: `Entries ${which.en} are voided: ${why}`, it: `Le voci ${which.it} sono annullate: ${why}` };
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
  words: ({ entry, reason }) => ({
    en: `Entry ${entry} is amended: ${excerpt(reason)}`,
    it: `La voce ${entry} è rettificata: ${excerpt(reason)}`,
  }),
});
