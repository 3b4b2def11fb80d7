// Installs the product outside the checkout, from its tarball and from a git URL, and uses it as a newcomer would.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'mastro-install-'));
// What `npm run` sets would point the inner npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|MASTRO_)/i.test(name),
  ),
);

function npm(cwd, ...args) {
  const options = { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] };
  return execFileSync(
    process.execPath,
    [process.env.npm_execpath, ...args, '--no-audit', '--no-fund', '--loglevel=error'],
    options,
  );
}

function folder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

/** The one install script that matters compiles SQLite, for minutes. The checkout has shown that it works, and lends the result. */
function lendSqlite(to) {
  const built = join('node_modules', 'better-sqlite3', 'build', 'Release', 'better_sqlite3.node');
  cpSync(join(ROOT, built), join(to, built));
}

function contentsOf(top) {
  return readdirSync(top, { recursive: true }).map((path) => `${path} ${statSync(join(top, path)).mtimeMs}`);
}

async function use(installed) {
  const before = contentsOf(installed);
  const bin = join(installed, JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')).bin.mastro);
  const data = mkdtempSync(join(scratch, 'data-'));
  const play = [bin, 'play', join(installed, 'examples', 'dispari.yaml'), '--data', join(data, 'played')];
  assert.match(execFileSync(process.execPath, play, { cwd: data, env, encoding: 'utf8' }), /\d+ steps entered/);

  const demo = spawn(process.execPath, [bin, 'demo', '--port', '0', '--data', join(data, 'demo')], {
    cwd: data,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(demo, 'exit');
  try {
    const [, url, token] = await new Promise((resolve, reject) => {
      let printed = '';
      demo.stdout.on('data', (chunk) => {
        const link = /(http:\S+)\/#token=(\S+)\s/.exec((printed += chunk));
        if (link) resolve(link);
      });
      exited.then(() => reject(new Error('mastro demo stopped.')));
    });
    const script = /src="(\/assets\/[^"]+\.js)"/.exec(await (await fetch(url)).text())[1];
    assert.match((await fetch(url + script)).headers.get('content-type'), /javascript/);
    const { items } = await (
      await fetch(`${url}/v1/campaigns`, { headers: { authorization: `Bearer ${token}` } })
    ).json();
    assert.equal(items.length, readdirSync(join(ROOT, 'examples')).length);
  } finally {
    demo.kill();
    await exited;
  }
  assert.deepEqual(contentsOf(installed), before, 'Nothing is written to the install folder.');
}

try {
  const [{ filename, files }] = JSON.parse(npm(ROOT, 'pack', '--json', '--pack-destination', scratch));
  const needless = files
    .map(({ path }) => path)
    .filter(
      (path) => !/^(package\.json|README\.md|bin\/.*|examples\/.*|dist\/web\/.*|dist\/.*(?<!\.spec)\.js)$/.test(path),
    );
  assert.deepEqual(needless, [], 'The package holds only what it needs.');

  const prefix = folder('global');
  npm(scratch, 'install', '--global', '--ignore-scripts', '--prefix', prefix, join(scratch, filename));
  const fromTarball = join(npm(scratch, 'root', '--global', '--prefix', prefix).trim(), 'libro-mastro');
  lendSqlite(fromTarball);
  await use(fromTarball);
  console.log(`From the tarball (${files.length} files), installed globally: mastro play and mastro demo work.`);

  // Packing a git URL clones it and builds it in `prepare`. That tarball is then installed like any other.
  const project = folder('project');
  const [packed] = JSON.parse(npm(project, 'pack', '--json', `git+${pathToFileURL(ROOT).href}`));
  writeFileSync(join(project, 'package.json'), '{}');
  npm(project, 'install', '--ignore-scripts', join(project, packed.filename));
  lendSqlite(project);
  await use(join(project, 'node_modules', 'libro-mastro'));
  console.log('From a git URL: mastro play and mastro demo work.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
