import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Certificates {
  caFile: string;
  certFile: string;
  keyFile: string;
}

/** The files of a throwaway authority, and of a certificate that it signed for loopback. They last for the enclosing `describe`. */
export function withCertificates(): Certificates {
  const folder = mkdtempSync(join(tmpdir(), 'mastro-tls-'));
  const make = (line: string) =>
    execFileSync('openssl', `req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 ${line}`.split(' '), {
      cwd: folder,
      stdio: 'pipe',
    });
  beforeAll(() => {
    make('-subj /CN=authority -keyout ca.key -out ca.crt');
    make(
      '-subj /CN=localhost -keyout node.key -out node.crt -CA ca.crt -CAkey ca.key ' +
        '-addext subjectAltName=IP:127.0.0.1,DNS:localhost -addext basicConstraints=CA:FALSE',
    );
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return { caFile: join(folder, 'ca.crt'), certFile: join(folder, 'node.crt'), keyFile: join(folder, 'node.key') };
}
