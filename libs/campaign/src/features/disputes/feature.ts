import { historyCommand } from '../../engine/decision.js';
import type { Feature } from '../../state/feature.js';
import { commentOnDispute, openDispute, ruleOnDispute } from './disputes.js';
import { disputeCommented, disputeOpened, disputeRuled } from './events.js';
import { CommentOnDispute, OpenDispute, RuleOnDispute } from './shapes.js';

export const disputes: Feature = {
  historyCommands: [
    historyCommand({
      type: 'OpenDispute',
      label: { en: 'Dispute an entry', it: 'Contesta una voce' },
      data: OpenDispute,
      forPlayers: true,
      decideOnHistory: openDispute,
    }),
    historyCommand({
      type: 'CommentOnDispute',
      label: { en: 'Comment on a dispute', it: 'Commenta una contestazione' },
      data: CommentOnDispute,
      forPlayers: true,
      decideOnHistory: commentOnDispute,
    }),
    historyCommand({
      type: 'RuleOnDispute',
      label: { en: 'Rule on a dispute', it: 'Decidi una contestazione' },
      data: RuleOnDispute,
      forPlayers: false,
      canWaive: ({ amend }) => amend !== undefined,
      decideOnHistory: ruleOnDispute,
    }),
  ],
  events: [disputeOpened, disputeCommented, disputeRuled],
};
