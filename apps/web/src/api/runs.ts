import type { Runs } from '#api';
import { readAt } from './client.js';

type Answer = { runs?: Runs } & Record<string, unknown>;

/** Well within what servers and proxies take in an address. A run that is not named is sent again. */
const MOST_NAMED = 500;

function runsIn(answer: Answer = {}): Map<string, unknown[]> {
  const found = new Map<string, unknown[]>();
  for (const [list, runs] of Object.entries(answer.runs ?? {})) {
    let start = 0;
    for (const { digest, length } of runs)
      found.set(digest, (answer[list] as unknown[]).slice(start, (start += length)));
  }
  return found;
}

/** Reads a route that takes `known`, and makes its lists whole from the last answer. */
export async function readChanges(url: string, last: Answer | undefined, signal: AbortSignal): Promise<Answer> {
  const had = new Map([...runsIn(last)].slice(0, MOST_NAMED));
  const known = [...had.keys()].join('.') || 'none';
  const answer = (await readAt(`${url}${url.includes('?') ? '&' : '?'}known=${known}`, signal)) as Answer;
  for (const [list, runs] of Object.entries(answer.runs ?? {})) {
    const sent = answer[list] as unknown[];
    answer[list] = runs.flatMap(({ digest, length }) => had.get(digest) ?? sent.splice(0, length));
  }
  return answer;
}
