import type { Head } from '#ledger';
import { excerpt, malformed } from '#ruleset';
import type { Fault } from './findings.js';
import { msg } from './locales/index.js';

/** Reads `SEQ:HASH`, as it may come back from a chat: in capitals, or with spaces around it. */
export function readReceipt(text: string): Head {
  const [, seq, hash] = /^\s*([1-9]\d{0,14})\s*:\s*([0-9a-f]{64})\s*$/i.exec(text) ?? [];
  if (seq && hash) return { seq: Number(seq), hash: hash.toLowerCase() };
  malformed(
    'receipt',
    msg('A receipt is SEQ:HASH, an entry’s number, a colon and all 64 characters of its hash, not “{text}”.', {
      text: excerpt(text),
    }),
  );
}

export function receiptDiffers(seq: number): Fault {
  return {
    kind: 'receipt',
    words: msg(
      'Entry {seq} is not the one on your receipt. It or an earlier entry has been changed, removed or moved since, unless the receipt is from another campaign.',
      { seq },
    ),
  };
}

export function receiptUnmet(seq: number): Fault {
  return {
    kind: 'receipt',
    words: msg(
      'Your receipt is for entry {seq}, which this record does not have. Either this copy is older than the receipt, or entries have been removed.',
      { seq },
    ),
  };
}
