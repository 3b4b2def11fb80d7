import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { ROOT } from '#testing/server';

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
