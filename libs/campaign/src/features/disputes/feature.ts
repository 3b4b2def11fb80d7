import { historyCommand } from '../../engine/decision.js';
import { msg } from '../../locales/index.js';
import type { Feature } from '../../state/feature.js';
import { commentOnDispute, openDispute, ruleOnDispute } from './disputes.js';
import { disputeCommented, disputeOpened, disputeRuled } from './events.js';
import { CommentOnDispute, OpenDispute, RuleOnDispute } from './shapes.js';

export const disputes: Feature = {
  historyCommands: [
    historyCommand({
      type: 'OpenDispute',
      label: msg('Dispute an entry'),
      data: OpenDispute,
      forPlayers: true,
      decideOnHistory: openDispute,
    }),
    historyCommand({
      type: 'CommentOnDispute',
      label: msg('Comment on a dispute'),
      data: CommentOnDispute,
      forPlayers: true,
      decideOnHistory: commentOnDispute,
    }),
    historyCommand({
      type: 'RuleOnDispute',
      label: msg('Rule on a dispute'),
      data: RuleOnDispute,
      forPlayers: false,
      canWaive: ({ amend }) => amend !== undefined,
      decideOnHistory: ruleOnDispute,
    }),
  ],
  events: [disputeOpened, disputeCommented, disputeRuled],
};
