import { defineEvent, EntrySeq, shorten } from '#ruleset';
import { msg } from '../../locales/index.js';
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
  words: ({ entry, reason }) => msg('Entry {entry} is disputed: {reason}', { entry, reason: shorten(reason) }),
});

export const disputeCommented = defineEvent({
  type: 'DisputeCommented',
  data: CommentOnDispute,
  words: ({ dispute, text }) => msg('On dispute {dispute}: {text}', { dispute, text: shorten(text) }),
});

export const disputeRuled = defineEvent({
  type: 'DisputeRuled',
  data: Verdict,
  evolve(state, { dispute }) {
    delete campaignStateOf(state).openDisputes[dispute];
  },
  words: ({ dispute, verdict, reason }) =>
    msg('Dispute {dispute} is {verdict, select, upheld {upheld} other {rejected}}: {reason}', {
      dispute,
      verdict,
      reason: shorten(reason),
    }),
  turningPoint: () => true,
});
