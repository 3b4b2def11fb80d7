import { networkInterfaces } from 'node:os';

/** Where this server can be reached. It is known only once the server listens. */
export class Addresses {
  own = '';
  lan: string[] = [];

  listeningOn(host: string, port: number): void {
    const isEverywhere = host === '0.0.0.0' || host === '::';
    const url = (address: string): string => `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
    const cards = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
    this.own = url(isEverywhere ? '127.0.0.1' : host);
    this.lan = cards
      .filter(({ family, internal, address }) => family === 'IPv4' && !internal && (isEverywhere || address === host))
      .map(({ address }) => url(address));
  }
}
