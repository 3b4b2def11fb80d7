import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { clamp } from '#ruleset';
import { HttpProblem } from '../http/problem.js';
import { msg } from '../locales/index.js';

const WINDOW_SECONDS = 10;
const WRITES = 200;
const READS = 600;

const FREE_GUESSES = 5;
const FIRST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 2000;

/** How long the answer waits, in milliseconds, after this many wrong tokens from one address in a minute. */
export function delayAfter(guesses: number): number {
  return clamp((guesses - FREE_GUESSES) * FIRST_DELAY_MS, 0, LONGEST_DELAY_MS);
}

@Injectable()
export class Throttle {
  private readonly writes = new RateLimiterMemory({ points: WRITES, duration: WINDOW_SECONDS });
  private readonly reads = new RateLimiterMemory({ points: READS, duration: WINDOW_SECONDS });
  private readonly guesses = new RateLimiterMemory({ points: FREE_GUESSES, duration: 60 });

  async admit(member: string, isRead: boolean): Promise<void> {
    try {
      await (isRead ? this.reads : this.writes).consume(member);
    } catch (over) {
      if (!(over instanceof RateLimiterRes)) throw over;
      // The limiter reckons this by the clock, which may have been set back, but ends each window by a timer.
      const seconds = clamp(Math.ceil(over.msBeforeNext / 1000), 1, WINDOW_SECONDS);
      const words = msg(
        'A member may send {writes} commands and make {reads} reads in {windowSeconds} seconds. Try again in {seconds} s.',
        { writes: WRITES, reads: READS, windowSeconds: WINDOW_SECONDS, seconds },
      );
      throw new HttpProblem(429, 'too-fast', words, { 'retry-after': String(seconds) });
    }
  }

  /** Only wrong tokens wait, so that one bad link cannot lock out a table that shares an address. */
  async afterWrongToken(address: string): Promise<void> {
    const delay = delayAfter((await this.guesses.penalty(address)).consumedPoints);
    if (delay > 0) await sleep(delay);
  }
}
