import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { withCertificates } from '#testing/certificates';
import { testWith } from '#testing/programs';
import { file, folder, ROOT } from '#testing/server';
import { eventually, freePort } from '#testing/waiting';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const text = read('docker-compose.yml');
const services = Object.entries<any>((load(text) as any).services);
const having = (key: string) => services.filter(([, service]) => service[key]).map(([name]) => name);

test('only the app and Grafana are published', () => {
  expect(having('ports')).toEqual(['app', 'grafana']);
});

test('every service that keeps running has a health check and a volume', () => {
  expect(having('restart')).toEqual(['app', 'kurrentdb', 'postgres', 'grafana']);
  for (const key of ['healthcheck', 'volumes']) expect(having(key)).toEqual(expect.arrayContaining(having('restart')));
});

test('every secret must be given, and the manual names it', () => {
  const values = [...text.matchAll(/(?:PASSWORD|TOKEN): (.*)/g)].map(([, value]) => value);
  expect(values.length).toBeGreaterThan(3);
  for (const value of values) {
    expect(value).toMatch(/^\$\{\w+:\?/);
    expect(read('docs/operations.md')).toContain(/\w+/.exec(value)![0]);
  }
});

test('the folders that Grafana mounts exist', () => {
  const mounted = [...text.matchAll(/- (\.\/[^:]+):/g)].map(([, path]) => existsSync(join(ROOT, path)));
  expect(mounted).toEqual([true, true]);
});

test('the manual’s backup is written where the image’s user may write, and fetched from there', () => {
  const [image, manual] = [read('Dockerfile'), read('docs/operations.md')];
  const [, home] = [...image.matchAll(/^WORKDIR (.*)/gm)].at(-1);
  expect(image).toContain(`install -d -o node -g node ${home}`);
  expect(manual).toContain(`docker compose cp app:${home}/${/exec app mastro backup (\S+)/.exec(manual)[1]} .`);
});

const tls = withCertificates();

testWith('nginx', 'the manual’s nginx logs no report link while the server is down', async (run) => {
  const [home, port, nobody] = [folder(), await freePort(), await freePort()];
  const site = /```nginx\n(server[^]*?)```/
    .exec(read('docs/operations.md'))[1]
    .replace('443', `127.0.0.1:${port}`)
    .replace(/\/etc\S+fullchain.pem/, tls.certFile)
    .replace(/\/etc\S+privkey.pem/, tls.keyFile)
    .replaceAll(':4800', `:${nobody}`);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((each) => `${each}_temp_path ${home};`)
    .join(' ');
  const config = `daemon off; pid ${home}/pid; error_log ${home}/error.log; events {} http { ${folders} ${site} }`;
  run(['-e', `${home}/error.log`, '-c', file('nginx.conf', config)]);
  const statusOf = async (path) =>
    (
      await once(get({ host: '127.0.0.1', port, path, ca: readFileSync(tls.caFile), agent: false }), 'response')
    )[0].resume().statusCode;
  expect(await eventually(() => statusOf('/links/the-token/damage.csv'))).toBe(502);
  expect(await statusOf('/health')).toBe(502);
  const log = readFileSync(join(home, 'error.log'), 'utf8');
  expect([log.includes('/health'), log.includes('the-token')]).toEqual([true, false]);
});
