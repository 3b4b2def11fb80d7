import { EMPTY_HEAD, type Head, type Link } from '#ledger';
import type { Words } from '#ruleset';
import type { Fault, Findings, ProblemKind } from './findings.js';
import { msg } from './locales/index.js';
import { receiptDiffers, receiptUnmet } from './receipt.js';

/** Follows the links from entry 1 to the head. It resumes after a break, so that each fault is reported once. */
export class Chain {
  /** The highest entry so far. */
  seq = 0;
  /** Its link, if that could be read. */
  last?: Link;
  private readonly unmet: Map<number, Set<string>> = new Map();

  constructor(
    private readonly problems: Findings<ProblemKind>,
    receipts: readonly Head[],
  ) {
    for (const { seq, hash } of receipts) this.unmet.set(seq, (this.unmet.get(seq) ?? new Set<string>()).add(hash));
  }

  /** Counts an unreadable line as the next entry. */
  skip(): void {
    this.seq++;
    this.last = undefined;
  }

  /** Whether the link follows on from the one before. */
  add(link: Link): boolean {
    const { seq, hash, prevHash } = link;
    for (const kept of this.unmet.get(seq) ?? []) if (kept !== hash) this.problems.add(seq, receiptDiffers(seq));
    this.unmet.delete(seq);
    if (seq <= this.seq) {
      this.problems.add(seq, outOfPlace(seq, this.seq));
      return false;
    }
    const due = this.seq + 1;
    const before = due === 1 ? EMPTY_HEAD : this.last;
    if (seq > due) this.problems.add(due, missing(due, seq - 1));
    else if (before && before.hash !== prevHash) this.problems.add(seq, unchained(seq));
    [this.seq, this.last] = [seq, link];
    return seq === due && before?.hash === prevHash;
  }

  end(head: Head): void {
    if (this.seq < head.seq) this.problems.add(this.seq + 1, cutShort(this.seq, head.seq));
    else if (this.seq > head.seq) this.problems.add(head.seq + 1, pastTheHead(head.seq));
    else if (this.last && this.last.hash !== head.hash) this.problems.add(head.seq, otherHead(head.seq));
    for (const seq of this.unmet.keys()) this.problems.add(seq, receiptUnmet(seq));
  }
}

const fault = (kind: ProblemKind, words: Words): Fault => ({ kind, words });

const missing = (from: number, to: number): Fault =>
  from === to
    ? fault('missing', msg('Entry {from} is missing from its place.', { from }))
    : fault('missing', msg('Entries {from} to {to} are missing from their place.', { from, to }));

const outOfPlace = (seq: number, after: number): Fault =>
  fault('out-of-place', msg('Entry {seq} is repeated or out of order: it comes after entry {after}.', { seq, after }));

const unchained = (seq: number): Fault =>
  fault(
    'broken-chain',
    msg('Entry {seq} was not written after the entry that now comes before it: one of the two has been replaced.', {
      seq,
    }),
  );

const cutShort = (last: number, head: number): Fault =>
  fault(
    'missing',
    msg('The record is cut short: it should go up to entry {head}, and everything from entry {next} on is missing.', {
      head,
      next: last + 1,
    }),
  );

const pastTheHead = (head: number): Fault =>
  fault('wrong-head', msg('The record should end at entry {head}, and something has been added after it.', { head }));

const otherHead = (head: number): Fault =>
  fault(
    'wrong-head',
    msg('Entry {head} is not the last entry that the record says it has: its hash is another.', { head }),
  );
