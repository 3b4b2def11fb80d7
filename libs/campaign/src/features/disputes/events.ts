import { defineEvent, EntrySeq, excerpt } from '#ruleset';
import { campaignStateOf } from '../../state/state.js';
import { CommentOnDispute, OpenDispute, Verdict } from './shapes.js';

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
