import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { sqliteDriver } from '#store-sql';
import { parse } from 'csv-parse/sync';
import { REPORT_NAMES, reportColumns, writeReportFile } from '#projections';
import { hurt, NORA } from '#testing/cast';
import { reportedNight } from '#testing/reported-night';
import { BIN, bodyOf, campaignOn, folder, mastro, OWNER_TOKEN, ROOT, serve, type Server } from '#testing/server';

let server: Server;

beforeAll(async () => {
  server = await serve({ env: { MASTRO_LOG_LEVEL: 'debug' } });
});

const amounts = (rows) => rows.map(({ amount }) => Number(amount));
const csvRows = (text: string, delimiter = ',') => parse(text, { bom: true, columns: true, delimiter });

test('reports are paged and filtered, in the caller’s view', async () => {
  const { gm, anna, blow } = await reportedNight(server);
  expect(amounts(await gm.all('/reports/damage?limit=1'))).toEqual([3, 1, 2]);
  expect(amounts(await gm.all('/reports/damage?view=table&limit=1'))).toEqual([3, 2]);
  expect(amounts(await anna.all('/reports/damage?session=1'))).toEqual([3]);
  expect(amounts(await anna.all(`/reports/damage?after=${blow.seq}&character=nora`))).toEqual([2]);
  expect(await anna.all('/reports/damage?character=guard')).toEqual([]);
  expect(await anna.all('/reports/sheets?limit=3')).toEqual(await gm.all('/reports/sheets?character=nora'));
  expect(await anna.all('/reports/sessions?character=nora&session=1')).toMatchObject([
    { title: 'The docks', started_at: '2026-03-07T20:00:00.000Z', ended_at: '2026-03-07T23:00:00.000Z', entries: 7 },
  ]);
  expect(await anna.all('/reports/disputes?character=nora')).toMatchObject([{ entry: blow.seq, opened_by: 'Anna' }]);
  expect(await anna.all('/reports/disputes?character=guard')).toEqual([]);
  expect(await anna.all('/reports/dice?session=2')).toEqual([]);
  expect(await anna.all('/reports/loot')).toMatchObject([{ item: 'horn', item_name: '=Horn', value: 3, bonus: 2 }]);
});

test('an amendment counts in the session that it corrects, and a reveal brings a secret in', async () => {
  const { gm, anna, blow, secret } = await reportedNight(server);
  const amendment = await gm.do('AmendEntry', { entry: blow.seq, data: { amount: 1 }, reason: 'Cover' });
  await gm.do('RevealEntry', { entry: secret.seq });
  expect(await anna.all('/reports/damage?session=1')).toMatchObject([
    { seq: secret.seq, track: 'madness' },
    { seq: amendment.seq, session: 1, amount: 1 },
  ]);
  const wounds = (await anna.all('/reports/sheets')).filter(({ field }) => field === 'wounds');
  expect(wounds.map(({ value }) => value)).toEqual([1, 3]);
});

test('an erased name leaves the reports', async () => {
  const { gm, anna } = await reportedNight(server);
  expect(await gm.all('/reports/dice')).toContainEqual(
    expect.objectContaining({ actor: 'Anna', total: 18, expected: 10.5 }),
  );
  bodyOf(await gm.call('DELETE', `/members/${anna.memberId}?erase=true`), 204);
  for (const name of ['dice', 'rolls', 'disputes']) {
    const { text } = await gm.call('GET', `/reports/${name}?format=csv`);
    expect([text.includes('Anna'), text.includes('A former member')]).toEqual([false, true]);
  }
});

test('a wrong name, cursor or session is refused by name', async () => {
  const { gm } = await reportedNight(server);
  expect(bodyOf(await gm.call('GET', '/reports/constructor'), 404).detail).toContain('damage, tests');
  expect(bodyOf(await gm.call('GET', '/reports/damage?cursor=1.x'), 400).field).toBe('cursor');
  expect(bodyOf(await gm.call('GET', '/reports/damage?format=xls'), 400).field).toBe('format');
  for (const number of ['3', '0', 'x'])
    expect(bodyOf(await gm.call('GET', `/sessions/${number}/recap`), 404).detail).toContain('The latest is 2');
});

test('a report link reads the table’s reports and nothing else, is never logged, and can be revoked', async () => {
  const { gm, anna } = await reportedNight(server);
  bodyOf(await anna.call('POST', '/report-links'), 403);
  const { path, ...link } = bodyOf(await gm.call('POST', '/report-links', { body: { name: 'Club sheet' } }), 201);
  const token = path.split('/').at(-1);
  const read = (file: string) => server.call('GET', `${path}/${file}`, { token: null });
  expect(await gm.all('/report-links')).toEqual([link]);

  const csv = await read('damage.csv?separator=semicolon');
  expect([csv.headers.get('content-type'), csv.headers.get('cache-control')]).toEqual([
    'text/csv; charset=utf-8',
    'private, no-cache',
  ]);
  expect(amounts(csvRows(csv.text, ';'))).toEqual([3, 2]);
  for (const [form, time] of Object.entries({ local: '2026-03-07 20:00:00', 'local-iso': '2026-03-07T20:00:00' }))
    expect(csvRows((await read(`sessions.csv?times=${form}`)).text)[0]).toMatchObject({ started_at: time });
  expect(csvRows((await read('loot.csv')).text)).toMatchObject([{ item_name: "'=Horn" }]);
  const { next } = bodyOf(await read('damage.json?limit=1'), 200);
  expect(bodyOf(await server.call('GET', next, { token: null }), 200)).toMatchObject({
    items: [{ amount: 2 }],
    next: null,
  });
  bodyOf(await read('timeline.json'), 404);
  bodyOf(await gm.call('GET', '/reports/damage', { token }), 401);

  bodyOf(await gm.call('DELETE', `/report-links/${link.id}`), 204);
  bodyOf(await read('damage.csv'), 404);
  bodyOf(await gm.call('DELETE', `/report-links/${link.id}`), 404);
  expect(server.output.stdout + server.output.stderr + (await server.call('GET', '/metrics')).text).not.toContain(
    token,
  );
});

test('the command line prints the same recap and report as the server', async () => {
  const { gm, anna } = await reportedNight(server);
  const run = (...args: string[]) => mastro(...args, '--data', server.data);
  const recap = await anna.call('GET', '/sessions/1/recap?format=markdown');
  expect(recap.headers.get('content-type')).toBe('text/markdown; charset=utf-8');
  expect(recap.text).toMatch(/The docks.*Turning points.*cook.*Loot.*Horn.*Sheets.*Wounds 0 → 3/s);
  expect((await run('recap', gm.id, '--session', '1', '--view', 'table')).stdout).toBe(recap.text);
  expect((await run('report', gm.id, 'rolls', '--csv')).stdout).toBe(
    `\uFEFF${(await gm.call('GET', '/reports/rolls?format=csv')).text}`,
  );
  expect((await run('report', gm.id, 'dice')).stdout).toMatch(/^Anna +table +1 +18 +10.5 +2.54 +0.0093 +0$/m);
  expect(await mastro('report-login')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('MASTRO_DATABASE_URL'),
  });
});

test('a report’s tag changes with its rows, and with nothing else', async () => {
  const { gm, anna } = await reportedNight(server);
  const viewer = await gm.member('viewer');
  const paths = ['/reports/damage', '/reports/damage?format=csv', '/reports/dice', '/reports/dice?format=csv'];
  const tags = new Map<string, string>();
  /** The statuses, for a viewer who holds each earlier answer. */
  const again = async () => {
    const statuses = [];
    for (const path of paths) {
      const answer = await viewer.call('GET', path, { headers: { 'if-none-match': `"old", W/${tags.get(path)}` } });
      expect(answer.text === '').toBe(answer.status === 304);
      tags.set(path, answer.headers.get('etag'));
      statuses.push(answer.status);
    }
    return statuses;
  };
  expect(await again()).toEqual([200, 200, 200, 200]);
  await gm.do(...hurt(1), undefined, { secret: true });
  expect(await again()).toEqual([304, 304, 304, 304]);
  await gm.do(...hurt(1));
  expect(await again()).toEqual([200, 200, 304, 304]);
  bodyOf(await gm.call('DELETE', `/members/${anna.memberId}?erase=true`), 204);
  expect(await again()).toEqual([304, 304, 200, 200]);
});

test('a large file is tagged by the head and by the names that it can show', async () => {
  const gm = await campaignOn(server, { cast: [{ ...NORA, name: 'N'.repeat(200) }] });
  const anna = await gm.member('player', [], 'Anna');
  await anna.do('RollDice', { notation: 'd6' });
  for (let roll = 0; roll < 6; roll++) await gm.do('RollDice', { notation: '1000d1000000', character: 'nora' });
  const read = (tag = '"none"') =>
    gm.call('GET', '/reports/faces?format=csv&view=table', { headers: { 'if-none-match': tag } });
  const { text, headers } = await read();
  expect(text.length).toBeGreaterThan(1.3 * 2 ** 20);
  expect(csvRows(text).reduce((sum, row: any) => sum + Number(row.times), 0)).toBe(6001);
  await gm.member('viewer');
  expect((await read(headers.get('etag'))).status).toBe(304);
  bodyOf(await gm.call('DELETE', `/members/${anna.memberId}?erase=true`), 204);
  expect((await read(headers.get('etag'))).status).toBe(200);
});

test('another site’s page may read a link, and no other route', async () => {
  const { gm } = await reportedNight(server);
  const { path } = bodyOf(await gm.call('POST', '/report-links'), 201);
  const ask = async (method: string, url: string) => {
    const { status, headers } = await server.call(method, url, { headers: { origin: 'https://club.example' } });
    return [status, headers.get('access-control-allow-origin')];
  };
  expect(await ask('GET', `${path}/attendance.json`)).toEqual([200, '*']);
  expect(await ask('GET', `${path}/reports.xlsx`)).toEqual([200, '*']);
  expect(await ask('OPTIONS', `${path}/attendance.json`)).toEqual([204, '*']);
  expect(await ask('GET', `${path}/nothing.csv`)).toEqual([404, '*']);
  expect(await ask('GET', `/v1/campaigns/${gm.id}/reports/attendance`)).toEqual([200, null]);
  expect(await ask('OPTIONS', `/v1/campaigns/${gm.id}/reports/attendance`)).toEqual([404, null]);
});

test('the file for a dashboard has the table’s reports of the chosen campaigns, and replaces no other file', async () => {
  const { gm } = await reportedNight(server);
  const [file, notes] = [join(folder(), 'reports.sqlite'), join(folder(), 'notes.txt')];
  const write = (path: string, ...args: string[]) => mastro('report-file', path, ...args, '--data', server.data);
  await writeReportFile(file, Readable.from([]));
  expect(await write(file, '--campaign', gm.id)).toMatchObject({ status: 0 });
  const database = new (sqliteDriver())(file, { readonly: true });
  const tables = database.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all();
  expect(tables).toEqual(REPORT_NAMES.map((name) => `report_${name}`));
  expect(database.prepare('SELECT * FROM report_damage').all()).toEqual(await gm.all('/reports/damage?view=table'));
  database.close();

  writeFileSync(notes, 'Mine');
  expect(await write(notes)).toMatchObject({ status: 1, stderr: expect.stringContaining('not a file of reports') });
});

const manual = readFileSync(join(ROOT, 'docs/reports.md'), 'utf8');
const examplesIn = (language: string) =>
  manual
    .split(`\`\`\`${language}\n`)
    .slice(1)
    .map((rest) => rest.split('```')[0]);

test('the manual lists every column', () => {
  const everywhere = ['session_date', 'character_kind', 'campaign', 'seq', 'session', 'recorded_at', 'played_at'];
  const own = (columns: string[]) => columns.filter((column) => !everywhere.includes(column));
  for (const name of REPORT_NAMES) {
    const listed = new RegExp(`^\\| \`${name}\`.*\\| \`(.*)\``, 'm').exec(manual)[1].split(', ');
    expect(own(listed)).toEqual(own(reportColumns(name).map(([column]) => column)));
  }
});

(process.platform === 'win32' ? test.skip : test)('the manual’s examples run', async () => {
  bodyOf(await server.call('POST', '/v1/play', { body: readFileSync(join(ROOT, 'examples/dimensioni.yaml')) }), 200);
  const script = ['mastro() { "$NODE" "$BIN" "$@" --data "$DATA"; }', ...examplesIn('sh')].join('\n');
  const env = {
    PATH: process.env.PATH,
    NODE: process.execPath,
    BIN,
    DATA: server.data,
    MASTRO: server.url,
    TOKEN: OWNER_TOKEN,
  };
  const cwd = folder();
  const { stdout } = await promisify(execFile)('sh', ['-ec', script], { cwd, env });
  expect(stdout).toMatch(/character_name +attacker.*"next":null.*\*\*Session 1/s);

  const database = new (sqliteDriver())(join(server.data, 'mastro.sqlite'), { readonly: true });
  const totals = database.prepare(examplesIn('sql')[0]).all() as { damage: number }[];
  database.close();
  const inFile = amounts(csvRows(readFileSync(join(cwd, 'damage.csv'), 'utf8')));
  expect(inFile).not.toEqual([]);
  expect(totals.reduce((sum, { damage }) => sum + damage, 0)).toBe(inFile.reduce((sum, amount) => sum + amount));
});
