import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { UsageError } from './cli/errors.js';

/** Where a process keeps its data. */
export class Config {
  readonly dataFolder: string;
  readonly databaseUrl?: string;
  readonly kurrentUrl?: string;
  /** Where automatic backups go. Undefined when they are turned off. */
  readonly backupFolder?: string;
  /** Whether webhooks may go to this machine and to private networks. */
  readonly allowPrivateWebhooks: boolean;

  constructor(dataFolder: string | undefined, env: NodeJS.ProcessEnv = process.env) {
    this.dataFolder = resolve(dataFolder ?? envPaths('libro-mastro', { suffix: '' }).data);
    this.databaseUrl = urlIn(env, 'MASTRO_DATABASE_URL', ['postgres', 'postgresql']);
    this.kurrentUrl = urlIn(env, 'MASTRO_KURRENTDB_URL', ['kurrentdb', 'esdb', 'kurrentdb+discover', 'esdb+discover']);
    this.backupFolder = backupFolderIn(env, this.dataFolder);
    this.allowPrivateWebhooks = /^(on|yes|true|1)$/i.test(env.MASTRO_WEBHOOKS_ALLOW_PRIVATE?.trim() ?? '');
  }
}

/** The value is never repeated in the error: it may hold a password. */
function urlIn(env: NodeJS.ProcessEnv, name: string, schemes: readonly string[]): string | undefined {
  const url = env[name]?.trim() || undefined;
  if (url && !schemes.some((scheme) => url.startsWith(`${scheme}://`)))
    throw new UsageError(`${name} must begin with ${schemes[0]}://.`);
  return url;
}

/** The usual words for yes and no are never taken for the name of a folder. */
function backupFolderIn(env: NodeJS.ProcessEnv, dataFolder: string): string | undefined {
  const setting = env.MASTRO_BACKUPS?.trim() ?? '';
  if (/^(off|no|false|0)$/i.test(setting)) return undefined;
  return /^(on|yes|true|1|)$/i.test(setting) ? join(dataFolder, 'backups') : resolve(setting);
}
