import type { WriteUp, WriteUpEntered, WriteUpItem, WriteUpTrial } from '#api';
import {
  changesOf,
  type Reader,
  readCommandRequest,
  readPlayedAt,
  type Sender,
  sessionStarted,
  summaryOf,
  type Transition,
} from '#campaign';
import { type Entry, giveWay } from '#ledger';
import { copy, malformed, Refusal, translate } from '#ruleset';
import { type Draft, type Retry, retryOf } from '#scribe';
import { msg } from '../locales/index.js';
import { onLine } from '../play/line-refusal.js';
import { type Step, stepsOf } from './steps.js';

const MOST_STEPS = 500;
const STEPS_AT_A_TIME = 10;

/** The key goes on the session's start. It is one write, so that entry stands for all. Any GM's retry finds it. */
function retryFor({ head: _head, ...asked }: WriteUp, key: string): Retry {
  return retryOf('write-up', key, copy(asked));
}

async function enteredBefore(draft: Draft, retry: Retry | undefined): Promise<Entry | undefined> {
  return retry && (await draft.findByKeys([retry.key])).get(retry.key);
}

const numberOf = ({ body }: Entry): number => sessionStarted.in(body.events)[0]!.number;

async function eachStep(writeUp: WriteUp, draft: Draft, work: (step: Step) => Promise<unknown>): Promise<void> {
  readPlayedAt(writeUp.date, draft.history.state.campaign.timeZone, 'date');
  let count = 0;
  for (const step of stepsOf(writeUp, draft)) {
    if (step.line && ++count > MOST_STEPS)
      malformed('text', msg('A session can be written up in at most {most} notes and entries.', { most: MOST_STEPS }));
    await work(step);
    if (count % STEPS_AT_A_TIME === 0) await giveWay();
  }
}

function enterStep(draft: Draft, { envelope }: Step, date: string, sender: Sender, retry?: Retry): Promise<Transition> {
  return draft.enter(
    readCommandRequest(draft.history.definition, copy({ ...envelope, playedAt: date })),
    sender,
    retry,
  );
}

/** Tries every step on a draft that is never stored. One that is refused says why, and the rest go on without it. */
export async function tryWriteUp(
  draft: Draft,
  writeUp: WriteUp,
  caller: Sender & { reader: Reader },
  key?: string,
): Promise<WriteUpTrial> {
  const { reader } = caller;
  const { definition, seq: head } = draft.history;
  const items: WriteUpItem[] = [];
  const before = await enteredBefore(draft, key === undefined ? undefined : retryFor(writeUp, key));
  if (before) return { head, items, enteredAs: numberOf(before) };

  await eachStep(writeUp, draft, async (step) => {
    const { kind, line, text, envelope } = step;
    // With its start refused, the session that would end is another.
    if (kind === 'end' && items[0]!.refusal) return;
    const remarks = step.remarks.map((words) => translate(words, reader.language));
    const item = { kind, line, text, key: step.key, remarks, secret: envelope.secret === true, changes: [] };
    try {
      const transition = await enterStep(draft, step, writeUp.date, caller);
      const [{ body }, from, to] = [transition.entry, transition.before.party.money, transition.after.party.money];
      items.push({
        ...item,
        secret: body.secret === true,
        summary: translate(summaryOf(definition, transition), reader.language),
        changes: changesOf(definition, transition, reader),
        stash: from === to ? undefined : { from, to },
        ledgerRolls: body.rolls.some(({ source }) => source === 'ledger') || undefined,
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      items.push({ ...item, refusal: { code: error.code, message: translate(error.words, reader.language) } });
    }
  });
  return { head, items };
}

/** Enters every step. The first that is refused throws, and the draft is then dropped whole. */
export async function enterWriteUp(
  draft: Draft,
  writeUp: WriteUp,
  sender: Sender,
  key?: string,
): Promise<WriteUpEntered> {
  const retry = key === undefined ? undefined : retryFor(writeUp, key);
  const before = await enteredBefore(draft, retry);
  if (before) {
    const session = numberOf(before);
    if (before.body.request === retry?.request) return { session, firstSeq: before.seq };
    throw new Refusal(
      'conflict',
      'key-reused',
      msg('An earlier version of these notes was entered as session {session}.', { session }),
    );
  }
  const firstSeq = draft.history.seq + 1;
  if (writeUp.head !== undefined && writeUp.head !== draft.history.seq) {
    const words = msg(
      'The campaign has changed since the notes were tried. Look over the entries again, then enter them.',
    );
    throw new Refusal('stale', 'head-moved', words);
  }
  await eachStep(writeUp, draft, (step) => {
    const enter = (): Promise<Transition> =>
      enterStep(draft, step, writeUp.date, sender, step.kind === 'start' ? retry : undefined);
    return step.line ? onLine(step.line, enter) : enter();
  });
  return { session: draft.history.state.sessions, firstSeq };
}
