import type { History } from '#campaign';

/** Fewer steps than this may well be played twice, as two sessions that open alike. */
const TELLING_RUN = 3;
const PAGE = 100;

/**
 * Where a file's steps were entered before, as under another name. `requests` are the steps' hashes, and the answer is the
 * longest run of entries up to `head` that matches the file's beginning.
 */
export async function findRepeat(
  history: History,
  head: number,
  requests: readonly string[],
): Promise<{ from: number; steps: number } | undefined> {
  let longest = { from: 0, steps: 0 };
  let matched = 0;
  for (let after = 0; after < head && longest.steps < requests.length; after += PAGE) {
    for (const { seq, body } of await history.read(after, Math.min(head, after + PAGE))) {
      if (body.request === undefined) matched = 0;
      else matched = body.request === requests[matched] ? matched + 1 : Number(body.request === requests[0]);
      if (matched > longest.steps) longest = { from: seq - matched + 1, steps: matched };
    }
  }
  return longest.steps > 0 && longest.steps >= Math.min(TELLING_RUN, requests.length) ? longest : undefined;
}
