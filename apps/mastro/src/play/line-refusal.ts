import { Refusal, type Words } from '#ruleset';
import { msg } from '../locales/index.js';

export const atLine = (line: number, words: Words): Words => msg('At line {line}: {reason}', { line, reason: words });

export function refuseLine(line: number, code: string, words: Words): never {
  throw new Refusal('malformed', code, atLine(line, words), { line });
}

/** Does `work`, and gives any refusal the line of the file that it is about. */
export async function onLine<T>(line: number, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal) || error.details.line) throw error;
    throw new Refusal(error.kind, error.code, atLine(line, error.words), { ...error.details, line });
  }
}
