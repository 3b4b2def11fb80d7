import { excerpt, Refusal, type Words } from '#ruleset';
import { msg } from './locales/index.js';

export function refuseLog(code: string, words: Words): never {
  throw new Refusal('refused', code, words);
}

export const shown = (path: string): string => excerpt(path, 120);

export function refuseCut(path: string): never {
  refuseLog('log-cut-short', msg('{file} is cut short. Save or copy it again.', { file: shown(path) }));
}

export function refuseDamaged(path: string, error: unknown): never {
  // A full disk or a forbidden folder is no fault of the log.
  if (error instanceof Refusal || (error instanceof Error && 'syscall' in error)) throw error;
  const why = excerpt(error instanceof Error ? error.message : String(error), 200);
  refuseLog(
    'log-damaged',
    msg('{file} is damaged or cut short ({why}). Save or copy it again.', { file: shown(path), why }),
  );
}
