import type { Finding } from '#api';
import { type CampaignState, isRevealed, type Reader } from '#campaign';
import { translate, type Words } from '#ruleset';
import { msg } from './locales/index.js';

export type ProblemKind =
  | 'unreadable'
  | 'newer-format'
  | 'altered'
  | 'missing'
  | 'out-of-place'
  | 'broken-chain'
  | 'wrong-head'
  | 'receipt'
  | 'malformed'
  | 'dice'
  | 'rules'
  | 'edition'
  | 'withheld'
  | 'derived';

export type WarningKind = 'resumed' | 'rules-changed' | 'unconfirmed' | 'not-compared';

/** Something wrong with one entry. */
export interface Fault<Kind = ProblemKind> {
  kind: Kind;
  words: Words;
  /** What the table is told instead, when `words` may draw on an NPC's sheet or on another entry's secret. */
  forTable?: Words;
}

interface Recorded<Kind> extends Fault<Kind> {
  seq: number;
  /** Whether the words draw on the body of an entry that was sent as a secret. */
  secret: boolean;
}

const MOST_LISTED = 100;

/** Faults in the order of their entries. All are counted and the first are kept, so that a badly damaged file cannot fill the memory. */
export class Findings<Kind extends string> {
  count = 0;
  private readonly listed: Recorded<Kind>[] = [];

  add(seq: number, fault: Fault<Kind>, secret = false): void {
    this.count++;
    // The reader asked about a receipt, and what was mended cannot be found again: both are listed even past the limit.
    if (this.listed.length < MOST_LISTED || fault.kind === 'receipt' || fault.kind === 'derived')
      this.listed.push({ ...fault, seq, secret });
  }

  /** Every reader learns of every fault; only the words differ. */
  for(reader: Reader, now: Pick<CampaignState, 'revealed'>): Finding[] {
    return this.listed
      .toSorted((a, b) => a.seq - b.seq)
      .map(({ seq, kind, words, forTable = words, secret }) => {
        const tableWords = secret && !isRevealed(now, seq) ? aboutASecret(seq) : forTable;
        return { seq, kind, detail: translate(reader.pick({ gm: words, table: tableWords }), reader.language) };
      });
  }
}

function aboutASecret(seq: number): Words {
  return msg('Entry {seq} is secret, and it does not pass the audit. A GM can read why, or reveal it to the table.', {
    seq,
  });
}
