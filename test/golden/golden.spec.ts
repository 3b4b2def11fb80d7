import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { FORMAT } from '#ledger';
import { bodyOf, Campaign, folder, mastro, ROOT, serve, type Server } from '#testing/server';
import { verify as verifyAsAStranger } from '../format/stranger.mjs';

// Data that an earlier build wrote. If a test here fails, users' campaigns would change too: fix the code, not the files.

const FORMATS = [
  [1, 'files'],
  [2, 'format-2'],
].map(([format, name]) => [format, join(ROOT, 'test', 'golden', String(name))] as const);
const read = (golden: string, name: string) => readFileSync(join(golden, name), 'utf8');
const namesIn = (dir: string, ending: string) =>
  readdirSync(dir)
    .filter((name) => name.endsWith(ending))
    .map((name) => basename(name, ending));

async function expectAsItWas(campaign: Campaign, { head, characters }) {
  expect((await campaign.get()).head).toEqual(head);
  expect((await campaign.get('/characters')).items).toEqual(characters);
  expect(await campaign.get(`/verify?receipt=${head.seq}:${head.hash}`)).toMatchObject({
    problems: [],
    ok: true,
    unchecked: 0,
  });
}

test('today’s format has a golden archive of every sample campaign', () => {
  const [format, golden] = FORMATS.at(-1);
  expect(format).toBe(FORMAT);
  expect(namesIn(golden, '.jsonl')).toEqual(expect.arrayContaining(namesIn(join(ROOT, 'examples'), '.yaml')));
});

describe.each(FORMATS)('in format %d, a golden archive', (_, golden) => {
  let server: Server;

  beforeAll(async () => {
    server = await serve();
  });

  test.each(namesIn(golden, '.jsonl'))('of %s opens to the same sheets and a clean audit', async (name) => {
    const [archive, expected] = [read(golden, `${name}.jsonl`), JSON.parse(read(golden, `${name}.json`))];
    expect(verifyAsAStranger(archive)).toEqual([]);
    bodyOf(await server.call('POST', '/v1/import', { body: archive }), 201);
    await expectAsItWas(new Campaign(server, expected.campaign), expected);
  });
});

test.each(FORMATS)(
  'in format %d, the golden database opens to the same sheets, members and secrets, rebuilds to them, and plays on',
  async (_, golden) => {
    const expected = JSON.parse(read(golden, 'database.json'));
    const data = folder();
    copyFileSync(join(golden, 'database.sqlite'), join(data, 'mastro.sqlite'));
    const server = await serve({ data });
    const [gm, player] = [
      new Campaign(server, expected.campaign),
      new Campaign(server, expected.campaign, expected.playerToken),
    ];
    await expectAsItWas(gm, expected);
    expect((await gm.get(`/characters?at=${expected.before.at}`)).items).toEqual(expected.before.characters);
    expect(await player.get(`/entries/${expected.secret}`)).toMatchObject({ redacted: true });
    expect(await player.get(`/entries/${expected.roll}`)).toMatchObject({ actor: { name: 'Niccolò' } });

    expect((await mastro('rebuild', '--data', data)).status).toBe(0);
    await expectAsItWas(gm, expected);
    await player.do('RollDice', { notation: 'd20' });
    const { ok, warnings } = await gm.get('/verify');
    expect([ok, warnings.filter(({ kind }) => kind === 'resumed')]).toEqual([true, []]);
  },
);
