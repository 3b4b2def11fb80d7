import { Injectable } from '@nestjs/common';
import { Semaphore } from 'async-mutex';
import { MIB } from '../http/body.js';
import { HttpProblem } from '../http/problem.js';
import { msg } from '../locales/index.js';
import { type Caller, isOwner } from './caller.js';

const PAGES_AT_ONCE = { caller: 2, server: 8 };
const MOST_UNREAD = { member: 64 * MIB, server: 256 * MIB };

interface Share {
  turns: Semaphore;
  unread: number;
  users: number;
}

const keyOf = (caller?: Caller): string => `${caller?.stream}/${caller?.id}`;

/** Bounds what one caller, and the whole server, has in memory for reads: pages being made, and answers not yet taken. */
@Injectable()
export class UnderWay {
  private readonly turns = new Semaphore(PAGES_AT_ONCE.server);
  private readonly shares = new Map<string, Share>();
  private unread = 0;

  /** Makes a page when the caller's turn comes. */
  async inTurn<T>(caller: Caller, work: () => Promise<T>): Promise<T> {
    const [share, leave] = this.join(caller);
    try {
      return await share.turns.runExclusive(() => {
        this.checkShare(caller);
        return this.turns.runExclusive(work);
      });
    } finally {
      leave();
    }
  }

  /** Counts an answer until the result is called, or throws if there is no room for it. */
  hold(caller: Caller | undefined, bytes: number): () => void {
    this.checkShare(caller);
    if (this.unread >= MOST_UNREAD.server) throw serverBusy();
    const [share, leave] = this.join(caller);
    share.unread += bytes;
    this.unread += bytes;
    return () => {
      share.unread -= bytes;
      this.unread -= bytes;
      leave();
    };
  }

  private checkShare(caller?: Caller): void {
    if ((caller && isOwner(caller)) || (this.shares.get(keyOf(caller))?.unread ?? 0) < MOST_UNREAD.member) return;
    const words = msg('Too many of your downloads are still under way. Let them finish, then try again.');
    throw new HttpProblem(429, 'too-much-unread', words, { 'retry-after': '1' });
  }

  private join(caller?: Caller): [share: Share, leave: () => void] {
    const key = keyOf(caller);
    const share = this.shares.get(key) ?? { turns: new Semaphore(PAGES_AT_ONCE.caller), unread: 0, users: 0 };
    this.shares.set(key, share);
    share.users++;
    return [share, () => void (--share.users === 0 && this.shares.delete(key))];
  }
}

export function serverBusy(): HttpProblem {
  const words = msg('The server has too many large transfers under way. Try again in a moment.');
  return new HttpProblem(503, 'server-busy', words, { 'retry-after': '1' });
}
