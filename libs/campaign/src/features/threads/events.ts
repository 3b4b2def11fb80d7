// As with lore, an event holds only what its command said: never a title, a total or what is left to pay.

import {
  EntrySeq,
  type GameEvent,
  Id,
  joined,
  kit,
  Money,
  Name,
  OneOf,
  own,
  shorten,
  Text,
  type Words,
} from '#ruleset';
import { msg } from '../../locales/index.js';
import { campaignStateOf } from '../../state/state.js';
import { spelledOut } from '../lore/events.js';

const { event } = kit();

export const THREAD_KINDS = ['quest', 'promise', 'debt', 'mystery'] as const;
export type ThreadKind = (typeof THREAD_KINDS)[number];

export class ThreadDetails {
  @OneOf(THREAD_KINDS) kind!: ThreadKind;
  @Name() title!: string;
  @Text({ optional: true }) text?: string;
  @Id({ list: { unique: true }, optional: true, description: 'Pages or characters.' }) about?: string[];
  @Money({ min: 1, optional: true, description: 'What is owed, in the smallest coin.' }) amount?: number;
}

export class OpenedThread extends ThreadDetails {
  @Id() thread!: string;
  @EntrySeq({ optional: true, description: 'The entry to reveal, if it was opened in secret.' }) secretAt?: number;
}

export class ThreadUpdate {
  @Id() thread!: string;
  @Text({ optional: true }) text?: string;
  @Money({ min: 1, optional: true, description: 'This instalment, not the total.' }) paid?: number;
}

export class ThreadEnding {
  @Id() thread!: string;
  @Text({ optional: true }) outcome?: string;
}

const withText = (sentence: Words, text?: string): Words => joined([sentence, text && shorten(text, 200)]);

export const threadOpened = event({
  type: 'ThreadOpened',
  data: OpenedThread,
  evolve(state, { thread, amount, secretAt }) {
    const campaign = campaignStateOf(state);
    campaign.threads ??= {};
    campaign.threads[thread] = { ...(amount && { owed: amount }), ...(secretAt && { secretAt }) };
  },
  words: ({ kind, title }) =>
    msg('{kind, select, quest {A quest} promise {A promise} debt {A debt} other {A mystery}}: {title}', {
      kind,
      title: shorten(title, 200),
    }),
});

export const threadUpdated = event({
  type: 'ThreadUpdated',
  data: ThreadUpdate,
  evolve(state, { thread, paid = 0 }) {
    const known = own(campaignStateOf(state).threads, thread);
    if (known?.owed) known.owed = Math.max(0, known.owed - paid);
  },
  words({ thread: id, text, paid }, { money }) {
    const thread = spelledOut(id);
    return withText(
      paid
        ? msg('Paid towards “{thread}”: {paid}.', { thread, paid: money(paid) })
        : msg('News of “{thread}”.', { thread }),
      text,
    );
  },
});

export const threadClosed = event({
  type: 'ThreadClosed',
  data: ThreadEnding,
  evolve(state, { thread }) {
    const known = own(campaignStateOf(state).threads, thread);
    if (known) known.closed = true;
  },
  words: ({ thread, outcome }) => withText(msg('“{thread}” is closed.', { thread: spelledOut(thread) }), outcome),
});

export const THREAD_EVENTS = [threadOpened, threadUpdated, threadClosed];

/** The thread to which some events belong. */
export function threadOf(events: readonly GameEvent[]): string | undefined {
  const event = events.find(({ type }) => THREAD_EVENTS.some((each) => each.type === type));
  return event?.data.thread as string | undefined;
}
