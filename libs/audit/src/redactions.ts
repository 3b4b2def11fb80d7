import { type CampaignState, isRevealed } from '#campaign';
import { type Body, type Entry, type Link, NO_HASH } from '#ledger';
import type { Fault } from './findings.js';
import { msg } from './locales/index.js';

const BLANK: Body = {
  salt: '',
  recordedAt: new Date(0).toISOString(),
  rules: 1,
  actor: { id: '', role: 'gm' },
  command: { type: '', data: {} },
  secret: true,
  rolls: [],
  events: [],
};

const NO_LINK: Link = { format: 1, seq: 0, prevHash: NO_HASH, bodyHash: NO_HASH, nextSeedHash: NO_HASH, hash: NO_HASH };

/** What the replay takes for a redacted entry: a secret that changed nothing. */
export const blankAt = (seq: number): Entry => ({ ...NO_LINK, seq, body: BLANK });

export const isBlank = ({ body }: Entry): boolean => body === BLANK;

/** The redacted entries that the table has a right to read, each with its fault. */
export function withheld(redacted: Iterable<number>, now: Pick<CampaignState, 'revealed'>): [number, Fault][] {
  return [...redacted]
    .filter((seq) => isRevealed(now, seq))
    .map((seq) => [
      seq,
      {
        kind: 'withheld',
        words: msg(
          'Entry {seq} is hidden in this copy, although a later entry reveals it. No Libro Mastro writes such a copy: someone has blanked it out.',
          { seq },
        ),
      },
    ]);
}
