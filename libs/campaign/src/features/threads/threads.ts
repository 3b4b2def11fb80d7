import {
  CharacterId,
  didYouMean,
  freeId,
  type GameEvent,
  type GameState,
  Id,
  idFromName,
  kit,
  own,
  type Play,
  refuse,
} from '#ruleset';
import { msg } from '../../locales/index.js';
import { campaignStateOf, type ThreadState } from '../../state/state.js';
import { handOverMoney } from '../belongings/transfer.js';
import { checkPageExists, isSecretPage, isStillSecret, SentInSecret } from '../lore/pages.js';
import { threadClosed, ThreadDetails, ThreadEnding, threadOpened, ThreadUpdate, threadUpdated } from './events.js';

const { rule } = kit();

class NewThread extends ThreadDetails {
  @Id({ optional: true, description: 'Made from the title when left out.' }) id?: string;
  @SentInSecret() gmOnly?: boolean;
}

class ThreadNews extends ThreadUpdate {
  @CharacterId({ optional: true, orParty: true, description: 'Whose purse the instalment leaves, if any.' })
  from?: string;
  @CharacterId({ optional: true, orParty: true, description: 'Whose purse it enters, if any.' }) to?: string;
}

const threadOn = (state: GameState, id: string): ThreadState | undefined => own(campaignStateOf(state).threads, id);

const isSecretThread = (state: GameState, id: string): boolean => isStillSecret(state, threadOn(state, id)?.secretAt);

const opensInSecret = ({ gmOnly, about = [] }: NewThread, state: GameState): boolean =>
  gmOnly === true || about.some((id) => isSecretPage(state, id));

function findOpen(state: GameState, id: string): ThreadState {
  const thread = threadOn(state, id);
  if (!thread) {
    const hint = didYouMean(id, Object.keys(campaignStateOf(state).threads ?? {}));
    refuse('no-such-thread', [], msg('There is no thread “{thread}”{hint}', { thread: id, hint }));
  }
  if (thread.closed) refuse('thread-closed', [], msg('This thread is closed. Undo its closing to take it up again.'));
  return thread;
}

/** A numbered id would tell the table that the plain one is taken, so a secret thread leaves the plain one free. */
function newThreadId({ state, seq }: Play, { id: given, title }: NewThread, isSecret: boolean): string {
  const plain = idFromName(title, `thread-${seq}`);
  const isTaken = (each: string): boolean =>
    Boolean(threadOn(state, each)) && (isSecret || !isSecretThread(state, each));
  const id = given ?? freeId(isSecret ? `${plain.slice(0, 50).replace(/-$/, '')}-e${seq}` : plain, isTaken);
  if (!threadOn(state, id)) return id;
  refuse('id-taken', [], msg('Another thread is filed under “{thread}”. Give this one another name.', { thread: id }));
}

export const openThread = rule({
  type: 'OpenThread',
  label: msg('Open a thread'),
  data: NewThread,
  inSecret: { gmOnly: true },
  secret: opensInSecret,
  madeIds: (events) => ({ id: threadOpened.in(events)[0]?.thread }),
  decide(play, data) {
    const { kind, title, text, about, amount } = data;
    for (const id of about ?? []) checkPageExists(play.state, id);
    const isSecret = opensInSecret(data, play.state);
    const [thread, secretAt] = [newThreadId(play, data, isSecret), isSecret ? play.seq : undefined];
    return [threadOpened({ thread, kind, title, text, about, amount, secretAt })];
  },
});

function checkPayment({ money }: Play, { owed }: ThreadState, paid: number): void {
  if (owed === undefined)
    refuse('nothing-owed', [], msg('This thread has no amount to pay. Amend its opening to give it one.'));
  if (paid > owed)
    refuse(
      'overpaid',
      [],
      msg('Only {owed} is still owed, not {paid}. Give this instalment, not the total.', {
        owed: money(owed),
        paid: money(paid),
      }),
    );
}

export const updateThread = rule({
  type: 'UpdateThread',
  label: msg('Update a thread'),
  data: ThreadNews,
  secret: ({ thread }, state) => isSecretThread(state, thread),
  decide(play, { thread, text, paid, from, to }) {
    const known = findOpen(play.state, thread);
    const movesMoney = from !== undefined || to !== undefined;
    if (paid === undefined && (text === undefined || movesMoney))
      refuse(
        'nothing-to-change',
        [],
        msg('Say what happened or how much was paid. Money moves only with an instalment.'),
      );
    const events: GameEvent[] = [threadUpdated({ thread, text, paid })];
    if (paid === undefined) return events;
    checkPayment(play, known, paid);
    if (movesMoney && from === to)
      refuse('transfer-goes-nowhere', [], msg('Nobody can pay a debt to their own purse.'));
    return movesMoney ? [...events, handOverMoney(play, from, to, paid)] : events;
  },
});

export const closeThread = rule({
  type: 'CloseThread',
  label: msg('Close a thread'),
  data: ThreadEnding,
  secret: ({ thread }, state) => isSecretThread(state, thread),
  decide({ state }, ending) {
    findOpen(state, ending.thread);
    return [threadClosed(ending)];
  },
});
