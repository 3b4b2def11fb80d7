// Installs the product outside the checkout by each way in the README, with the Node and npm that run this script, and
// uses it as a newcomer would: `npm run check:install -- [start] [clone] [tarball] [git]`. A clone has only what is committed.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { SQLITE_PACKAGE } from '../dist/libs/store-sql/src/database/sqlite-driver.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'mastro-install-'));
// What `npm run` sets would point the inner npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|MASTRO_)/i.test(name),
  ),
);

const needsCompiler = SQLITE_PACKAGE.name !== 'better-sqlite3';
// Where SQLite comes ready-made, any attempt to compile must fail.
if (!needsCompiler) Object.assign(env, { CC: 'false', CXX: 'false' });

const npmLine = (...args) => [
  process.env.npm_execpath,
  '--no-audit',
  '--no-fund',
  '--prefer-offline',
  '--loglevel=error',
  ...args,
];

function npm(cwd, ...args) {
  const options = { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] };
  return execFileSync(process.execPath, npmLine(...args), options);
}

const folder = (name) => mkdtempSync(join(scratch, `${name}-`));

function contentsOf(top) {
  return readdirSync(top, { recursive: true }).map((path) => `${path} ${statSync(join(top, path)).mtimeMs}`);
}

function checkPlay(home, bin) {
  const play = [join(home, bin), 'play', join(home, 'examples', 'dispari.yaml'), '--data', folder('data')];
  assert.match(execFileSync(process.execPath, play, { cwd: scratch, env, encoding: 'utf8' }), /\d+ steps entered/);
}

/** Runs a command that should serve the samples and the web app. */
async function checkSamples(cwd, args) {
  // In a process group of its own, so that the server is stopped along with the npm that started it.
  const demo = spawn(process.execPath, [...args, '--port', '0', '--data', folder('data')], {
    cwd,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(demo, 'close');
  const [, url, token] = await new Promise((resolve, reject) => {
    let printed = '';
    demo.stdout.on('data', (chunk) => {
      const link = /(http:\S+)\/#token=(\S+)\s/.exec((printed += chunk));
      if (link) resolve(link);
    });
    closed.then(() => reject(new Error('It stopped before it served the samples.')));
  });
  try {
    const script = /src="(\/assets\/[^"]+\.js)"/.exec(await (await fetch(url)).text())[1];
    assert.match((await fetch(url + script)).headers.get('content-type'), /javascript/);
    const campaigns = await fetch(`${url}/v1/campaigns`, { headers: { authorization: `Bearer ${token}` } });
    const samples = readdirSync(join(ROOT, 'examples')).filter((name) => name.endsWith('.yaml'));
    assert.equal((await campaigns.json()).items.length, samples.length);
  } finally {
    if (process.platform === 'win32') execFileSync('taskkill', ['/pid', String(demo.pid), '/t', '/f']);
    else process.kill(-demo.pid);
    await closed;
  }
}

async function checkPackage(cwd, ...source) {
  // npm 11 prints a list of packages, and npm 12 an object with their names as keys.
  const packed = JSON.parse(npm(cwd, 'pack', ...source, '--json', '--pack-destination', scratch));
  const [{ filename, files }] = Object.values(packed);
  const needed = /^(package\.json|README\.md|bin\/.*|examples\/.*|dist\/web\/.*|dist\/.*(?<!\.spec)\.js)$/;
  const needless = files.map(({ path }) => path).filter((path) => !needed.test(path));
  assert.deepEqual(needless, [], 'The package holds only what it needs.');

  const global = ['--global', '--prefix', folder('global')];
  npm(scratch, 'install', ...global, ...(needsCompiler ? ['--ignore-scripts'] : []), join(scratch, filename));
  const home = join(npm(scratch, 'root', ...global).trim(), 'libro-mastro');
  if (needsCompiler) {
    // Compiling takes minutes. The checkout has shown that it works, and lends the result.
    const binary = join('node_modules', SQLITE_PACKAGE.name, 'build', 'Release', 'better_sqlite3.node');
    cpSync(join(ROOT, binary), join(home, binary));
  }

  const before = contentsOf(home);
  const { bin } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'));
  checkPlay(home, bin.mastro);
  await checkSamples(scratch, [join(home, bin.mastro), 'demo']);
  assert.deepEqual(contentsOf(home), before, 'Nothing is written to the install folder.');
}

async function checkStart(home) {
  await checkSamples(home, npmLine('start', '--'));
  checkPlay(home, join('bin', 'mastro.js'));
}

const WAYS = {
  // For CI, whose checkout is a fresh clone already.
  start: () => checkStart(ROOT),
  clone() {
    const home = folder('clone');
    execFileSync('git', ['clone', '--quiet', ROOT, home]);
    return checkStart(home);
  },
  tarball: () => checkPackage(ROOT),
  // Packing a git URL clones it and builds it in `prepare`.
  git: () => checkPackage(scratch, '--allow-git=all', `git+${pathToFileURL(ROOT).href}`),
};

try {
  const asked = process.argv.slice(2);
  for (const way of asked.length > 0 ? asked : Object.keys(WAYS)) {
    assert.ok(Object.hasOwn(WAYS, way), `The ways to install are ${Object.keys(WAYS).join(', ')}.`);
    await WAYS[way]();
    console.log(`${way}: works on Node ${process.version} with npm ${npm(scratch, '--version').trim()}.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
