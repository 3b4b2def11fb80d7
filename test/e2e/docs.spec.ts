import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { bodyOf, Campaign, folder, OWNER_TOKEN, ROOT, serve, type Server, start } from '#testing/server';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, 'gm'))].map(([, code]) => code);
const pagesIn = (folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `${folder}/${name}`);
const RULES = pagesIn('docs/rules');

let server: Server;
beforeAll(async () => (server = await serve()));

test.each(['docs/play-files.md', ...RULES])(
  'the steps in %s make a play file that enters and passes the audit',
  async (page) => {
    const { campaign, added } = bodyOf(
      await server.call('POST', '/v1/play', { body: blocks(page, 'yaml').join('') }),
      200,
    );
    expect(await new Campaign(server, campaign).get('/verify')).toMatchObject({
      ok: true,
      entries: added + 1,
      unchecked: 0,
    });
  },
);

test('the code in the page on adding a game is that of Duel, which the conformance suite plays', () => {
  const declarations = blocks('docs/adding-a-game.md', 'ts').flatMap((code) => code.trim().split('\n\n'));
  expect(declarations.length).toBeGreaterThan(4);
  for (const code of declarations) expect(read('test/support/duel.ts')).toContain(`\n${code}\n\n`);
});

test('every command is in the manual', async () => {
  for (const { id, commands } of bodyOf(await server.call('GET', '/v1/rulesets'), 200).items) {
    const missing = commands.filter(
      ({ type, group }) => !read(group === 'game' ? `docs/rules/${id}.md` : 'docs/api.md').includes(type),
    );
    expect([id, missing.map(({ type }) => type)]).toEqual([id, []]);
  }
});

(process.platform === 'win32' ? test.skip : test)('the first exchange in docs/api.md runs', async () => {
  const own = await serve();
  await promisify(execFile)('sh', ['-ec', blocks('docs/api.md', 'sh')[0]], {
    env: { PATH: process.env.PATH, MASTRO: own.url, TOKEN: OWNER_TOKEN },
  });
  expect((await new Campaign(own, 'quay').get('/entries/2')).summary).toBe('A roll of 2d6+3 comes to 10.');
});

test('the commands in the README and in the pages on data and the audit run', async () => {
  const [cwd, data, other] = [folder(), folder(), folder()];
  writeFileSync(join(cwd, 'night.yaml'), blocks('docs/play-files.md', 'yaml').join(''));
  const commandsIn = (page) =>
    [...read(page).matchAll(/^mastro [^#\n]+|(?<=\| `)mastro [^`]+/gm)].map(([line]) => line);
  const lines = ['README.md', 'docs/data.md', 'docs/audit.md'].flatMap(commandsIn);
  expect(lines.length).toBeGreaterThanOrEqual(10);
  const { campaign, head } = JSON.parse(
    (await start(['play', 'night.yaml', '--json', '--data', data], { cwd }).done).stdout,
  );
  // The lines with DATA need a damaged campaign, and test/faults/salvage.spec.ts runs them.
  for (const line of lines.filter((each) => !/serve|DATA|NEW/.test(each))) {
    const typed = line.replace(/CAMPAIGN|malone/g, campaign).replace(/42:\S+/, `${head.seq}:${head.hash}`);
    const [command, ...args] = typed.trim().split(/ +/).slice(1);
    const where = { verify: [], import: ['--data', other], restore: ['--data', folder()] }[command] ?? ['--data', data];
    expect([line, await start([command, ...args, ...where], { cwd }).done]).toMatchObject([line, { status: 0 }]);
  }
});

test('the code in the guide to adding a game is the example game’s', () => {
  const excerpts = blocks('docs/adding-a-game.md', 'ts');
  expect(excerpts.length).toBeGreaterThan(0);
  for (const excerpt of excerpts) expect(read('test/support/duel.ts')).toContain(excerpt);
});

test.each(['README.md', ...pagesIn('docs'), ...RULES])('every link in %s leads somewhere', (page) => {
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, path)) || (anchor && !anchorsOf(path).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
