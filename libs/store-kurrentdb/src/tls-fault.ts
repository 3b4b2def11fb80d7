import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { connect, type TLSSocket } from 'node:tls';
import type { Address } from './address.js';

const HANDSHAKE_MS = 2000;

/** What is wrong with TLS between us and KurrentDB, if anything. The client says only "unavailable", so this shakes hands itself. */
export async function tlsFault(address: Address): Promise<string | undefined> {
  const faults = await Promise.all(address.hosts.map((host) => faultAt(address, host).catch(() => undefined)));
  return faults.find(Boolean);
}

async function faultAt(address: Address, { host, port }: Address['hosts'][number]): Promise<string | undefined> {
  const [server, wantsTls] = [`KurrentDB at ${host}:${port}`, address.option('tls') !== 'false'];
  const caFile = address.option('tlsCAFile');
  const ca = wantsTls && caFile ? await readFile(decodeURIComponent(caFile)) : undefined;
  // Nothing is sent over this socket, so it may accept any certificate in order to say what is wrong with it.
  const socket: TLSSocket = connect({ host, port, ca, rejectUnauthorized: false, ALPNProtocols: ['h2'] });
  try {
    await once(socket, 'secureConnect', { signal: AbortSignal.timeout(HANDSHAKE_MS) });
    if (!wantsTls) return `${server} uses TLS. Take tls=false out of MASTRO_KURRENTDB_URL.`;
    if (socket.authorized || address.option('tlsVerifyCert') === 'false') return undefined;
    return (
      `The certificate of ${server} is not trusted (${String(socket.authorizationError)}). Check that it is in date and ` +
      'made for that host, and name the authority that signed it with tlsCAFile=PATH in MASTRO_KURRENTDB_URL.'
    );
  } catch (error) {
    const isPlain = /^ERR_SSL_(WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG)$/.test(
      String((error as { code?: string }).code),
    );
    return wantsTls && isPlain
      ? `${server} does not use TLS. Turn it on there, or add tls=false to MASTRO_KURRENTDB_URL.`
      : undefined;
  } finally {
    socket.on('error', () => undefined).destroy();
  }
}
