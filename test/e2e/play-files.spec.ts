import { NORA } from '#testing/cast';
import { bodyOf, Campaign, file, folder, mastro, serve, type Server } from '#testing/server';

let server: Server;
beforeAll(async () => (server = await serve()));

let serial = 0;
const night = (id = `night-${++serial}`) => `campaign: { id: ${id}, name: The quay, ruleset: dispari }
steps:
  - CreateCharacter: ${JSON.stringify(NORA)}
  - StartSession: { title: Città }
  - ApplyDamage: { character: nora, track: wounds, severity: verySerious }
    dice: { damage: 7 }
    as: fall
`;
const send = (body, query = '') => server.call('POST', `/v1/play${query}`, { body });
const exists = async (id) => (await server.call('GET', `/v1/campaigns/${id}`)).status === 200;

describe('a file as people save it gives the same campaign', () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
  test.each<[string, (text: string) => string | Buffer]>([
    ['a byte order mark and Windows line ends', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
    ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
    ['UTF-16', utf16],
    ['big-endian UTF-16', (text) => utf16(text).swap16()],
    ['blank lines and comments', (text) => `---\n# Tuesday\n${text.replaceAll('\n', '\n\n')}`],
    ['numbers in quotes', (text) => text.replace('damage: 7', 'damage: "7"').replace('"cor":5', '"cor":"5"')],
    [
      'another letter case',
      (text) =>
        text
          .replace('steps', 'Steps')
          .replace('dispari', 'Dispari')
          .replace(/ApplyDamage.*/, (line) => line.toUpperCase())
          .replace('dice: { damage', 'Dice: { Damage'),
    ],
  ])('with %s', async (_how, save) => {
    const clean = night();
    const first = bodyOf(await send(save(clean)), 200);
    expect(first).toMatchObject({ added: 3, characters: [{ name: 'Nora Valli', wounds: 7 }] });
    expect(bodyOf(await send(clean), 200)).toMatchObject({ added: 0, skipped: 3, head: first.head });
  });
});

describe('a bad file enters nothing, and names the line and the cause', () => {
  const bomb = Array.from({ length: 12 }, (_, n) => `  - &a${n + 1} [${Array(9).fill(`*a${n}`)}]`).join('\n');
  test.each([
    ['  - ApplyDamage: { character: norra, track: wounds, amount: 1 }', 8, /no character norra; did you mean nora/],
    ['  - ApplyDamage: { character: nora, track: wounds, amount: lots }', 8, /data.amount/],
    ['  - AplyDamage: {}', 8, /did you mean ApplyDamage/],
    ['\n  - AddNote:\n    text: Not indented', 9, /text cannot stand beside AddNote/],
    ['  - RollDice: { notation: 2d6 }', 8, /rollMissing: true/],
    ['  - VoidEntries: { entries: [fal], reason: No }', 8, /did you mean fall/],
    ['  - AddNote: { text: a, text: b }', 8, /not valid YAML/],
    ['\t- EndSession', 8, /not valid YAML/],
    ['  - AddNote:\n      text:\u00a0Hi\n      characters: []', 10, /no-break space/],
    ['```', 8, /Remove the ```/],
    ['  - 7', 8, /no command 7/],
    ['step: []', 8, /did you mean steps/],
    [`  - &a0 [x]\n${bomb}`, 9, /aliases/],
    ['  - &loop [*loop]', 8, /alias/],
  ])('%j', async (more, line, detail) => {
    const { status, body } = await send(`${night('bad')}${more}\n`);
    expect([Math.floor(status / 100), body.line, body.detail]).toEqual([4, line, expect.stringMatching(detail)]);
    expect(await exists('bad')).toBe(false);
  });

  test.each([
    [Buffer.from(night('bad'), 'latin1'), 400, /Windows-1252/],
    [Buffer.from(night('bad'), 'utf16le'), 400, /without a byte order mark/],
    ['', 400, /is empty/],
    ['campaign: { id: bad }\nsteps: []', 422, /no campaign bad yet/],
    [Buffer.alloc(16 * 2 ** 20 + 1, 32), 413, /16 MiB/],
  ])('or what is wrong with the whole (%#)', async (content, status, detail) => {
    expect(bodyOf(await send(content), status).detail).toMatch(detail);
  });
});

test('a file grows at its end, corrects by label, and refuses a changed step by line', async () => {
  const text = night('grows');
  bodyOf(await send(text), 200);
  const amended = `${text}  - AmendEntry: { entry: fall, data: { Severity: null, amount: "2" }, reason: A short drop }\n  - EndSession\n`;
  expect(bodyOf(await send(amended, '?dryRun=true'), 200)).toMatchObject({
    added: 2,
    dryRun: true,
    characters: [{ wounds: 2 }],
  });
  const t = new Campaign(server, 'grows');
  expect((await t.get('/characters/nora')).wounds).toBe(7);
  expect(bodyOf(await (await t.member('gm')).call('POST', '/play', { body: amended }), 200)).toMatchObject({
    added: 2,
    skipped: 3,
  });
  expect(bodyOf(await send(amended.replace('damage: 7', 'damage: 8')), 409)).toMatchObject({
    code: 'step-changed',
    line: 5,
  });
  expect(bodyOf(await send(text.replace('dispari', 'dispari, settings: { magic: no }')), 422).code).toBe(
    'other-settings',
  );
  expect(bodyOf(await t.call('POST', '/play', { body: night('other') }), 422).code).toBe('other-campaign');
});

test('the ledger rolls only when the file lets it, and a name that looks like a number stays text', async () => {
  const { story } = bodyOf(
    await send(`rollMissing: true\n${night()}  - RollDice: { notation: 2d6 }\n  - AddNote: { text: 007 }\n`),
    200,
  );
  expect(story.slice(-2)).toMatchObject([
    { summary: expect.stringMatching(/2d6 comes to \d+/) },
    { summary: '007', line: 10 },
  ]);
});

describe('at the command line, beside a running server', () => {
  const run = (...args) => mastro(...args, '--data', server.data);

  test('play and rebuild show without a restart', async () => {
    const t = new Campaign(server, 'cli');
    expect(await run('play', file('night.yaml', night('cli')), '--dry-run')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/nothing was stored/),
    });
    expect(await exists('cli')).toBe(false);
    expect((await run('play', file('night.yaml', night('cli')))).stdout).toMatch(
      /Session 1 begins: Città[^]*Nora Valli \(nora[^]*Wounds 7[^]*3 steps entered/,
    );
    await t.do('AddNote', { text: 'From the \u001b[2J server' });
    await run('play', file('night.yaml', `${night('cli')}  - EndSession\n`));
    const read = () => Promise.all(['/timeline', '/sessions', '/characters/nora/history'].map((path) => t.get(path)));
    const before = await read();
    expect(before[0].items).toHaveLength(6);
    expect((await run('rebuild')).stdout).toMatch(/cli: rebuilt from 6 entries/);
    expect(await read()).toEqual(before);
    expect((await t.do('StartSession')).session).toBe(2);
  });

  test('campaigns, sheets, the timeline and a session can be read', async () => {
    expect((await run('campaigns')).stdout).toMatch(/cli +dispari +2 +7 +The quay/);
    expect((await run('sheet', 'cli', 'nora', '--at', '3', '--lang', 'it')).stdout).toMatch(/Ferite 0/i);
    expect((await run('timeline', 'cli', '--event', 'DamageTaken')).stdout).toMatch(
      /^ +4 .* day 1 00:00 .*Nora Valli.*\n$/,
    );
    const { stdout } = await run('replay', 'cli', '--session', '1');
    expect(stdout).toMatch(/24 odd dice, at the table: 7[^]*Nora Valli, Wounds: 0 → 7/);
    expect(stdout).not.toContain('\u001b');
  });

  test.each([
    [['play', 'nowhere.yaml'], 1, /no such file/],
    [['sheet', 'nowhere'], 1, /no campaign nowhere/],
    [['replay', 'cli', '--session', '9'], 1, /no session 9/],
    [['replay', 'cli'], 2, /--session/],
    [['serve', '--port', 'x'], 2, /whole number/],
    [['paly'], 2, /Did you mean play/],
  ])('%j fails plainly', async (args, status, message) => {
    const failed = await run(...args);
    expect(failed).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
    expect(failed.stderr).not.toMatch(/^\s+at /m);
  });
});

test('demo plays every game’s sample into an empty store, once', async () => {
  const data = folder();
  const listed = async () => {
    const demo = await serve({ data, demo: true });
    const [campaigns, games] = await Promise.all(
      ['campaigns', 'rulesets'].map(async (name) => bodyOf(await demo.call('GET', `/v1/${name}`), 200).items),
    );
    await demo.stop();
    expect(campaigns.map(({ ruleset }) => ruleset).sort()).toEqual(games.map(({ id }) => id).sort());
    return campaigns;
  };
  expect(await listed()).toEqual(await listed());
});

test('text that YAML would drop is warned of by line, until its step has been entered', async () => {
  const lost = ['Goblin #2 flees', '! Ambush', '&c the rest', 'Null', '#2 flees', 'Goblin # 2'];
  const kept = ['"Goblin #2" # fine', 'Goblin#2', 'Null and void', '&again Hello', '*again'];
  const steps = [...lost, ...kept].map((note) => `  - AddNote: { text: Hi } # a comment\n    note: ${note}\n`);
  const text = `${night()}${steps.join('')}  - CreateCharacter: ${JSON.stringify({ ...NORA, id: undefined })}\n`;
  const { warnings } = bodyOf(await send(text), 200);
  expect(warnings.map(({ line }) => line)).toEqual([9, 11, 13, 15, 17, 19, 30]);
  expect(warnings[0].message).toMatch(/^At line 9: “#2 flees” is read as a comment/);
  expect(warnings[6].message).toMatch(/already called Nora Valli/);
  expect(bodyOf(await send(text), 200).warnings).toEqual([]);
});

test('campaigns named in another alphabet get ids of their own, and a file finds its own again', async () => {
  const create = (name) => server.call('POST', '/v1/campaigns', { body: { name, ruleset: 'dispari' } });
  expect(bodyOf(await create('Метро'), 201).id).toBe('campaign');
  expect(bodyOf(await create('Дозор'), 201).id).toBe('campaign-2');
  expect((await create('дозор')).status).toBe(409);
  const text = 'campaign: { name: Пикник, ruleset: dispari }\nsteps: [StartSession]';
  expect(bodyOf(await send(text), 200)).toMatchObject({ campaign: 'campaign-3', added: 1 });
  expect(bodyOf(await send(text), 200)).toMatchObject({ campaign: 'campaign-3', added: 0 });
});
