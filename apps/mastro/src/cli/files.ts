import { Failure } from './errors.js';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'this user may not read it',
};

/** For a `catch` on opening a file that the user named. */
export function cannotRead(file: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    throw new Failure(`Cannot read ${file}: ${REASONS[error.code ?? ''] ?? error.message}.`);
  };
}
