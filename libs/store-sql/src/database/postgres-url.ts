import { parse } from 'pg-connection-string';
import { StoreUnavailable } from '#ledger';

export interface PostgresUrl {
  connectionString: string;
  /** The server and the database, without the password. */
  place: string;
}

export function readPostgresUrl(url: string): PostgresUrl {
  // The driver verifies the certificate in these modes too, and warns that a later version will not. We always want it to.
  const connectionString = /[?&]uselibpqcompat=true/.test(url)
    ? url
    : url.replace(/([?&]sslmode=)(prefer|require|verify-ca)\b/, '$1verify-full');
  try {
    if (/^postgres(ql)?:\/\//.test(url)) {
      const { host, port, database } = parse(connectionString);
      return { connectionString, place: `${host || 'localhost'}${port ? `:${port}` : ''}/${database ?? ''}` };
    }
  } catch (error) {
    const { path } = error as NodeJS.ErrnoException;
    if (path) throw new StoreUnavailable(`The file ${path}, which MASTRO_DATABASE_URL names, cannot be read.`);
  }
  throw new StoreUnavailable('MASTRO_DATABASE_URL must look like postgres://user:password@host:5432/database.');
}
