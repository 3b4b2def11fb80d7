import { QueryFailedError } from 'typeorm';
import { StoreUnavailable } from '#ledger';

const FULL = 'The disk that holds the campaigns is full. Free some space and try again; what was saved is safe.';
export const BUSY = 'The database is kept busy by another program or a long task. Try again in a moment.';
export const CLOSED = 'The database has been closed, as Libro Mastro is shutting down.';

/** The error that the driver itself threw. */
function driverErrorOf(error: unknown): { code?: unknown; message?: unknown } {
  return (error instanceof QueryFailedError ? error.driverError : error) ?? {};
}

export function codeOf(error: unknown): string {
  const { code } = driverErrorOf(error);
  return typeof code === 'string' ? code : '';
}

/** Whether the disk refused a write. Some systems report a full disk as an I/O error. */
export function isDiskFault(error: unknown): boolean {
  return /^(SQLITE_(FULL|IOERR)|53100$)/.test(codeOf(error instanceof StoreUnavailable ? error.cause : error));
}

function explained(error: unknown, clue: string, messages: readonly [RegExp, string][]): unknown {
  const message = messages.find(([pattern]) => pattern.test(clue))?.[1];
  // TypeORM's own error holds the statement's parameters, which must not reach a log.
  return message ? new StoreUnavailable(message, { cause: driverErrorOf(error) }) : error;
}

/** `StoreUnavailable` if the fault is the machine's; any other error is left as it is. */
export function sqliteFault(error: unknown, file: string): unknown {
  return explained(error, codeOf(error), [
    [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, FULL],
    [/^SQLITE_(BUSY|LOCKED|PROTOCOL)/, BUSY],
    [
      /^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS|ENOTDIR|EEXIST)/,
      `Cannot write to ${file}. Check that its folder is a folder, is not read-only and belongs to this user.`,
    ],
    [
      /^SQLITE_IOERR/,
      `Cannot read or write ${file}. The disk may be full, unplugged or failing; what was saved is safe.`,
    ],
    [/^SQLITE_(CORRUPT|NOTADB)/, `${file} is damaged, or is not a database. Restore a backup into a new data folder.`],
  ]);
}

const CUT_OFF =
  /^(08...|57P0[1-5]|25P03|ECONN\w+|ETIMEDOUT|EPIPE|E(HOST|NET)(UNREACH|DOWN)|ENOTFOUND|EAI_AGAIN)$|^(Connection terminated|Client has encountered a connection error|Client was closed|timeout (exceeded when|expired)|Query read timeout|Query runner already released)/;

function clueOf(error: unknown): string {
  return codeOf(error) || String(driverErrorOf(error).message);
}

/** Whether the connection on which this was thrown is of no more use. */
export function isCutOff(error: unknown): boolean {
  return CUT_OFF.test(clueOf(error));
}

/** `where` names the server without its password. */
export function postgresFault(error: unknown, where: string): unknown {
  return explained(error, clueOf(error), [
    [CUT_OFF, `PostgreSQL at ${where} does not answer. Check that it is running, and try again.`],
    [
      /^ENOENT$/,
      `PostgreSQL has no socket at ${where}. Check that it is running, and the host and port in MASTRO_DATABASE_URL.`,
    ],
    [
      /CERT|^UNABLE_TO_VERIFY/,
      `The certificate of PostgreSQL at ${where} is not trusted (${codeOf(error)}). Check that it is in date and made for that host, and name it, or the authority that signed it, with sslrootcert=PATH in MASTRO_DATABASE_URL.`,
    ],
    [
      /does not support SSL/,
      `PostgreSQL at ${where} does not use TLS. Turn it on there, or put sslmode=disable in MASTRO_DATABASE_URL.`,
    ],
    [/^53100$/, FULL],
    [/^(53...|55P03|57014|40001|40P01)$/, BUSY],
    [/^25006$/, `PostgreSQL at ${where} is read-only. Point MASTRO_DATABASE_URL at the primary server.`],
    [/^58...$/, `PostgreSQL at ${where} cannot use its disk. Its log says why.`],
    [/^28...$|^SASL/, `PostgreSQL at ${where} refused the login. Check the user and password in MASTRO_DATABASE_URL.`],
    [/^3D000$/, `The database ${where} does not exist. Create it, or correct MASTRO_DATABASE_URL.`],
    [
      /^42501$/,
      `The user in MASTRO_DATABASE_URL lacks a right that it needs on ${where}. Make it the database's owner.`,
    ],
  ]);
}
