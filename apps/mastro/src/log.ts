import { pino } from 'pino';

const LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];
const level = process.env.MASTRO_LOG_LEVEL ?? '';

/** JSON lines on standard error. Nothing given to it may hold a token, a URL's query or a campaign's content. */
export const log = pino(
  { level: LEVELS.includes(level) ? level : 'warn', base: undefined, timestamp: pino.stdTimeFunctions.isoTime },
  process.stderr,
);

/** Drivers attach the failed query's parameters to their errors, so only these three fields are logged. */
export function logError(error: unknown, message: string, fields: object = {}): void {
  const { name, message: cause, stack } = error instanceof Error ? error : new Error(String(error));
  log.error({ ...fields, error: name, cause, stack: log.isLevelEnabled('debug') ? stack : undefined }, message);
}
