import { type AnyEventType, defineEvent, EntrySeq, excerpt, type GameEvent, listed, Text } from '#ruleset';
import { campaignStateOf } from '../../state/state.js';
import { CommentOnDispute, OpenDispute, RevealEntry, Verdict, VoidEntries } from './shapes.js';

/** A ruling has given the reason already. */
const isPartOfRuling = (_data: object, events: readonly GameEvent[]): boolean => disputeRuled.in(events).length > 0;

export const entriesVoided = defineEvent({
  type: 'EntriesVoided',
  data: VoidEntries,
  goesWithoutSaying: isPartOfRuling,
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
  goesWithoutSaying: isPartOfRuling,
  words: ({ entry, reason }) => ({
    en: `Entry ${entry} is amended: ${excerpt(reason)}`,
    it: `La voce ${entry} è rettificata: ${excerpt(reason)}`,
  }),
});

class OpenedDispute extends OpenDispute {
  @EntrySeq() dispute!: number;
}

export const disputeOpened = defineEvent({
  type: 'DisputeOpened',
  data: OpenedDispute,
  evolve(state, { dispute, entry }) {
    campaignStateOf(state).openDisputes[dispute] = entry;
  },
  words: ({ entry, reason }) => ({
    en: `Entry ${entry} is disputed: ${excerpt(reason)}`,
    it: `La voce ${entry} è contestata: ${excerpt(reason)}`,
  }),
});

export const disputeCommented = defineEvent({
  type: 'DisputeCommented',
  data: CommentOnDispute,
  words: ({ dispute, text }) => ({
    en: `On dispute ${dispute}: ${excerpt(text)}`,
    it: `Sulla contestazione ${dispute}: ${excerpt(text)}`,
  }),
});

export const disputeRuled = defineEvent({
  type: 'DisputeRuled',
  data: Verdict,
  evolve(state, { dispute }) {
    delete campaignStateOf(state).openDisputes[dispute];
  },
  words: ({ dispute, verdict, reason }) => ({
    en: `Dispute ${dispute} is ${verdict}: ${excerpt(reason)}`,
    it: `La contestazione ${dispute} è ${verdict === 'upheld' ? 'accolta' : 'respinta'}: ${excerpt(reason)}`,
  }),
  turningPoint: () => true,
});

export const entryRevealed = defineEvent({
  type: 'EntryRevealed',
  data: RevealEntry,
  evolve(state, { entry, upTo = 0 }) {
    const { revealed } = campaignStateOf(state);
    revealed.upTo = Math.max(revealed.upTo, upTo);
    revealed.entries = [...revealed.entries, ...(entry ? [entry] : [])].filter((seq) => seq > revealed.upTo);
  },
  words: ({ entry, upTo }) =>
    entry
      ? { en: `The secret of entry ${entry} is revealed.`, it: `Il segreto della voce ${entry} è svelato.` }
      : {
          en: `Every secret up to entry ${upTo} is revealed.`,
          it: `Tutti i segreti fino alla voce ${upTo} sono svelati.`,
        },
});

export const RECORD_EVENTS: readonly AnyEventType[] = [
  entriesVoided,
  entryAmended,
  disputeOpened,
  disputeCommented,
  disputeRuled,
  entryRevealed,
];
