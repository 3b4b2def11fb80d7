import type { Head } from '#ledger';
import { excerpt, malformed } from '#ruleset';
import type { Fault } from './findings.js';

/** Reads `SEQ:HASH`, as it may come back from a chat: in capitals, or with spaces around it. */
export function readReceipt(text: string): Head {
  const [, seq, hash] = /^\s*([1-9]\d{0,14})\s*:\s*([0-9a-f]{64})\s*$/i.exec(text) ?? [];
  if (seq && hash) return { seq: Number(seq), hash: hash.toLowerCase() };
  malformed('receipt', {
    en: `A receipt is SEQ:HASH, an entry’s number, a colon and all 64 characters of its hash, not “${excerpt(text)}”.`,
    it: `Una ricevuta è SEQ:HASH, il numero di una voce, due punti e tutti i 64 caratteri del suo hash, non «${excerpt(text)}».`,
  });
}

export function receiptDiffers(seq: number): Fault {
  return {
    kind: 'receipt',
    words: {
      en: `Entry ${seq} is not the one on your receipt. It or an earlier entry has been changed, removed or moved since, unless the receipt is from another campaign.`,
      it: `La voce ${seq} non è quella della tua ricevuta. Da allora questa voce o una precedente è stata cambiata, tolta o spostata, a meno che la ricevuta sia di un’altra campagna.`,
    },
  };
}

export function receiptUnmet(seq: number): Fault {
  return {
    kind: 'receipt',
    words: {
      en: `Your receipt is for entry ${seq}, which this record does not have. Either this copy is older than the receipt, or entries have been removed.`,
      it: `La tua ricevuta è della voce ${seq}, che in questo registro non c’è. O questa copia è più vecchia della ricevuta, o sono state tolte delle voci.`,
    },
  };
}
