import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { CHARTED_COLUMNS } from '#api';
import { ALLOW_PRIVATE, receiver } from '#testing/receiver';
import { bodyOf, OWNER_TOKEN, ROOT, serve, type Server } from '#testing/server';

let server: Server;
let document;
beforeAll(async () => {
  server = await serve({ demo: true, env: ALLOW_PRIVATE });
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

/** The document leaves objects open for later releases. Closed, it also catches a field that it does not describe. */
const closed = (schemas) =>
  JSON.parse(JSON.stringify(schemas), (_, part) =>
    part?.type === 'object' && part.properties ? { additionalProperties: false, ...part } : part,
  );

describe('real answers fit the document', () => {
  let ajv: Ajv2020;
  const tried = new Set<string>();
  beforeAll(() => {
    ajv = new Ajv2020({ strict: false, validateFormats: false, inlineRefs: false }).addSchema(closed(document), 'api');
  });

  function expectToFit(pointer: string[], value) {
    const escaped = pointer.map((part) => encodeURIComponent(part.replaceAll('/', '~1')));
    const validate = ajv.getSchema(`api#/${escaped.join('/')}`);
    expect([pointer[1], validate(value) || validate.errors.slice(-3)]).toEqual([pointer[1], true]);
  }

  const successOf = ({ responses }) => Object.keys(responses)[0];
  const jsonRoutes = () =>
    Object.entries<any>(document.paths).flatMap(([path, operations]) =>
      Object.entries<any>(operations)
        .filter(([, operation]) => operation.responses[successOf(operation)].content?.['application/json'])
        .map(([method]) => `${method.toUpperCase()} ${path}`),
    );

  /** Calls a route, checks its status and its answer against the document, and gives the answer. */
  async function checked(route: string, values = {}, { query = '', ...options }: any = {}) {
    const [method, path] = route.split(' ');
    const status = successOf(document.paths[path][method.toLowerCase()]);
    const url = path.replace(/\{(\w+)\}/g, (_, name) => values[name]);
    const answer = bodyOf(await server.call(method, url + query, options), Number(status));
    expectToFit(
      ['paths', path, method.toLowerCase(), 'responses', status, 'content', 'application/json', 'schema'],
      answer,
    );
    tried.add(route);
    return answer;
  }

  const C = '/v1/campaigns/{campaign}';

  test('for every read of every sample campaign', async () => {
    const { items } = await checked('GET /v1/campaigns');
    const samples = items.filter(({ sessions }) => sessions > 0);
    expect(samples.length).toBeGreaterThan(4);
    for (const { id: campaign } of samples) {
      const values = {
        campaign,
        character: (await checked(`GET ${C}/characters`, { campaign })).items[0].id,
        lore: (await checked(`GET ${C}/names`, { campaign })).items[0].id,
        seq: 2,
        number: 1,
        name: 'tests',
        token: (await checked(`POST ${C}/report-links`, { campaign })).path.split('/').at(-1),
        file: 'rolls.json',
      };
      for (const route of jsonRoutes().filter((each) => each.startsWith('GET'))) await checked(route, values);
      for (const { command } of (await checked(`GET ${C}/timeline`, values)).items.slice(1))
        expectToFit(['components', 'schemas', 'Command'], command);
      for (const [name, columns] of Object.entries(CHARTED_COLUMNS))
        columns.array().parse((await checked(`GET ${C}/reports/{name}`, { campaign, name })).items);
    }
  });

  test('for every write, and for a player’s view of a secret', async () => {
    const { id: campaign } = await checked('POST /v1/campaigns', {}, { body: { name: 'Written', ruleset: 'dispari' } });
    const roll = { type: 'RollDice', data: { notation: '2d6' }, secret: true };
    await checked(`POST ${C}/commands/preview`, { campaign }, { body: roll });
    const { seq } = await checked(`POST ${C}/commands`, { campaign }, { body: roll });
    const { id: member } = await checked(`POST ${C}/members`, { campaign }, { body: { name: 'Ada', role: 'viewer' } });
    await checked(`PATCH ${C}/members/{member}`, { campaign, member }, { body: { role: 'player' } });
    const { token } = await checked(`POST ${C}/members/{member}/token`, { campaign, member });
    await checked(`GET ${C}/members`, { campaign });
    expect(await checked(`GET ${C}/entries/{seq}`, { campaign, seq }, { token })).toMatchObject({ redacted: true });
    const notes = { body: { date: '2026-03-07', text: 'Rain.\nThe party gets 5' } };
    await checked(`POST ${C}/write-up/preview`, { campaign }, notes);
    await checked(`POST ${C}/write-up`, { campaign }, notes);
    await checked(`POST ${C}/play`, { campaign }, { body: 'steps: [{ AddNote: { text: Rain. } }]' });
    const chat = { _id: 'a', timestamp: 1_700_000_000_000, speaker: { alias: 'Ada' }, content: 'Hello' };
    const imported = await checked('POST /v1/import-log', {}, { query: '?dryRun=true', body: chat });
    await checked(`POST ${C}/import-log`, { campaign }, { query: '?dryRun=true', body: chat });
    expect(imported.added).toBe(1);
    await checked(
      'POST /v1/play',
      {},
      { body: 'campaign: { name: Played, ruleset: dispari }\nsteps: [{ AddNote: { text: Sun. } }]' },
    );
  });

  test('for an archive and a backup that are taken in', async () => {
    const { text: archive } = await server.call('GET', '/v1/campaigns/played/export');
    const remove = async () => bodyOf(await server.call('DELETE', '/v1/campaigns/played?confirm=played'), 204);
    const { text: backup } = await server.call('GET', '/v1/backup');
    const { file } = await checked('POST /v1/backups');
    await remove();
    await checked('POST /v1/import', {}, { body: archive });
    await remove();
    await checked('POST /v1/restore', {}, { query: '?campaign=played', body: backup });
    await checked('POST /v1/backups/restore', {}, { body: { file, campaign: 'played', replace: true } });
    expect((await checked('GET /v1/backups')).deleted).not.toEqual([]);
    expect((await checked('GET /v1/losses')).items).toEqual([]);
  });

  test('for a webhook', async () => {
    const body = { url: (await receiver()).url, kind: 'standard', send: 'recaps' };
    const values = { campaign: 'written', ...(await checked(`POST ${C}/webhooks`, { campaign: 'written' }, { body })) };
    await checked(`POST ${C}/webhooks/{id}/test`, values);
    await checked(`PATCH ${C}/webhooks/{id}`, values, { body: { active: false } });
    await checked(`GET ${C}/webhooks`, values);
  });

  test('for a refusal', async () => {
    expectToFit(
      ['components', 'schemas', 'Problem'],
      bodyOf(await server.call('GET', '/v1/campaigns/x/timeline?limit=0'), 400),
    );
  });

  test('and the tests above leave out no route that answers with JSON', () => {
    expect(jsonRoutes().filter((route) => !tried.has(route))).toEqual([]);
  });
});

test('every route in the document has a handler and an id of its own', async () => {
  const ids = [];
  for (const [path, operations] of Object.entries<any>(document.paths)) {
    for (const [method, { operationId }] of Object.entries<any>(operations)) {
      const { text } = await server.call(method.toUpperCase(), path.replace(/\{\w+\}/g, 'x'), { token: null });
      expect([operationId, text.includes('no-such-route')]).toEqual([operationId, false]);
      ids.push(operationId);
    }
  }
  expect(ids).toEqual([...new Set(ids)]);
});

test('the page for browsing it needs no token and no other host', async () => {
  const { status, text } = await server.call('GET', '/docs', { token: null });
  expect([status, /(src|href)="https?:/.test(text)]).toEqual([200, false]);
  expect((await server.call('GET', '/docs/swagger-ui-bundle.js', { token: null })).status).toBe(200);
});
