import { KurrentDBClient } from '@kurrent/kurrentdb-client';
import { StoreUnavailable } from '#ledger';

export interface Login {
  username: string;
  password: string;
}

const PARTS =
  /^(?<scheme>[^:/]+:\/\/)(?:(?<username>[^:]+):(?<password>.*)@)?(?<hosts>[^/?@]+)\/?(?:\?(?<query>[^@]*))?$/;
const USUAL_PORT = 2113;

const unusable = (hint = ''): StoreUnavailable =>
  new StoreUnavailable(`MASTRO_KURRENTDB_URL must look like kurrentdb://host:2113?tls=false. ${hint}`.trim());

/** A connection string, taken apart. No message ever quotes it, since it holds a password. */
export class Address {
  /** It is given with each call: left in the URL, an escaped password fails the client's discovery of a cluster. */
  readonly login?: Login;
  /** The hosts as they were written. */
  readonly place: string;
  private readonly scheme: string;
  private readonly options: string[];

  constructor(url: string) {
    const { scheme, username, password, hosts, query = '' } = PARTS.exec(url.trim())?.groups ?? {};
    if (!scheme || !hosts) throw unusable();
    [this.scheme, this.place] = [scheme, hosts];
    // Only the leader is sure to have every append that was answered.
    this.options = query.split('&').filter((option) => option && !/^node[_-]?preference=/i.test(option));
    // The default interval delays every first read by half a second.
    if (this.option('discoveryInterval') === undefined) this.options.push('discoveryInterval=10');
    try {
      if (username) this.login = { username: decodeURIComponent(username), password: decodeURIComponent(password!) };
    } catch {
      throw unusable('Write a % in the password as %25.');
    }
  }

  get hosts(): { host: string; port: number }[] {
    return this.place.split(',').map((each) => {
      const [host, port = USUAL_PORT] = each.trim().split(':');
      return { host: host!, port: Number(port) };
    });
  }

  /** A tombstoned stream stays in `$all` and on disk until each node is scavenged. curl asks for the password itself. */
  get scavengeCommands(): string[] {
    const curl = 'curl -X POST -d ""';
    // The service of docker-compose.yml, which the host cannot reach.
    if (this.place === `kurrentdb:${USUAL_PORT}` && this.option('tls') === 'false')
      return [`docker compose exec kurrentdb ${curl} http://127.0.0.1:${USUAL_PORT}/admin/scavenge`];
    const [scheme, authority] = [this.option('tls') === 'false' ? 'http' : 'https', this.option('tlsCAFile')];
    const options = `${this.login ? ' -u admin' : ''}${authority ? ` --cacert "${authority}"` : ''}`;
    return this.hosts.map(({ host, port }) => `${curl}${options} ${scheme}://${host}:${port}/admin/scavenge`);
  }

  option(name: string): string | undefined {
    const found = this.options.find((option) => option.toLowerCase().startsWith(`${name.toLowerCase()}=`));
    return found?.slice(name.length + 1);
  }

  newClient(): KurrentDBClient {
    try {
      return KurrentDBClient.connectionString(`${this.scheme}${this.place}?${this.options.join('&')}`);
    } catch (error) {
      throw unusable(/certificate/i.test(String(error)) ? 'A certificate file that it names cannot be read.' : '');
    }
  }
}
