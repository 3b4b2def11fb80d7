import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { bodyOf, OWNER_TOKEN, ROOT, serve, type Server } from '#testing/server';

let server: Server;
let document;
beforeAll(async () => {
  server = await serve({ demo: true });
  document = bodyOf(await server.call('GET', '/openapi.json', { token: null }), 200);
});

const CLIENT = `
import createClient from 'openapi-fetch';
import type { paths } from './api.js';

const client = createClient<paths>({ baseUrl: process.argv[2], headers: { authorization: 'Bearer ' + process.argv[3] } });
const made = await client.POST('/v1/campaigns', { body: { name: 'Typed', ruleset: 'dispari' } });
const path = { campaign: made.data!.id };
const characteristics = { cor: 4, des: 4, men: 4, ego: 4 };
const send = '/v1/campaigns/{campaign}/commands';
await client.POST(send, { params: { path }, body: { type: 'CreateCharacter', data: { name: 'Imp', kind: 'npc', characteristics, professions: [] } } });
await client.POST(send, { params: { path }, body: { type: 'ApplyDamage', data: { character: 'imp', track: 'stun', amount: 3 } } });
// @ts-expect-error The types know that there is no such command.
const refused = await client.POST(send, { params: { path }, body: { type: 'Teleport' } });
const report = await client.GET('/v1/campaigns/{campaign}/reports/{name}', { params: { path: { ...path, name: 'damage' } } });
console.log(JSON.stringify([refused.error?.code, typeof report.data === 'object' && report.data.items]));
`;

test('a client whose types are generated from the document plays a command and reads a report', async () => {
  // Inside the checkout, so that it finds the packages.
  mkdirSync(join(ROOT, 'coverage'), { recursive: true });
  const cwd = mkdtempSync(join(ROOT, 'coverage', 'client-'));
  const node = (...args) =>
    promisify(execFile)(process.execPath, args, { cwd }).catch((error) =>
      Promise.reject(new Error(error.stdout + error.stderr)),
    );
  const tool = (name, path) => join(createRequire(import.meta.url).resolve(`${name}/package.json`), '..', path);
  try {
    writeFileSync(join(cwd, 'openapi.json'), JSON.stringify(document));
    writeFileSync(join(cwd, 'client.ts'), CLIENT);
    await node(
      tool('openapi-typescript', 'bin/cli.js'),
      'openapi.json',
      '--default-non-nullable=false',
      '-o',
      'api.ts',
    );
    await node(
      tool('typescript', 'bin/tsc'),
      '--ignoreConfig',
      '--strict',
      '--skipLibCheck',
      '--module',
      'nodenext',
      '--types',
      'node',
      'client.ts',
    );
    const { stdout } = await node('client.js', server.url, OWNER_TOKEN);
    expect(JSON.parse(stdout)).toMatchObject(['unknown-command', [{ character: 'imp', track: 'stun', amount: 3 }]]);
  } finally {
    rmSync(cwd, { recursive: true });
  }
});

test('what every sample campaign answers fits the document', async () => {
  const ajv = new Ajv2020({ strict: false, validateFormats: false, inlineRefs: false }).addSchema(document, 'api');
  const get = async (path) => bodyOf(await server.call('GET', path), 200);
  const fitting = (pointer: string[], value) => {
    const validate = ajv.getSchema(
      `api#/${pointer.map((part) => encodeURIComponent(part.replaceAll('/', '~1'))).join('/')}`,
    );
    expect([pointer[1], validate(value) || validate.errors.slice(-3)]).toEqual([pointer[1], true]);
  };
  const answer = ['get', 'responses', '200', 'content', 'application/json', 'schema'];
  const routes = Object.keys(document.paths).filter((path) =>
    answer.reduce((part, key) => part?.[key], document.paths[path]),
  );
  expect(routes.length).toBeGreaterThan(15);
  for (const { id } of (await get('/v1/campaigns')).items.filter(({ sessions }) => sessions > 0)) {
    const values = {
      campaign: id,
      character: (await get(`/v1/campaigns/${id}/characters`)).items[0].id,
      seq: 2,
      number: 1,
      name: 'tests',
      token: bodyOf(await server.call('POST', `/v1/campaigns/${id}/report-links`), 201)
        .path.split('/')
        .at(-1),
      file: 'rolls.json',
    };
    for (const path of routes)
      fitting(['paths', path, ...answer], await get(path.replace(/\{(\w+)\}/g, (_, name) => values[name])));
    for (const { command } of (await get(`/v1/campaigns/${id}/timeline?after=1`)).items)
      fitting(['components', 'schemas', 'Command'], command);
  }
});

test('the page for browsing it needs no token and no other host', async () => {
  const { status, text } = await server.call('GET', '/docs', { token: null });
  expect([status, /(src|href)="https?:/.test(text)]).toEqual([200, false]);
  expect((await server.call('GET', '/docs/swagger-ui-bundle.js', { token: null })).status).toBe(200);
});
