// Installs and builds whatever is missing or stale, and says so. It needs nothing but Node and npm.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const STAMP = join('dist', '.built-from');
const DRIVER = new URL('../dist/libs/store-sql/src/database/sqlite-driver.js', import.meta.url).href;
const say = (text) => console.error(`libro-mastro: ${text}`);

function succeeds(command, args, options) {
  // Standard output is left to the product: `npm pack --json` reads it.
  const { status, error } = spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) say(`${args.join(' ')} failed${error ? `: ${error.message}` : ''}.`);
  return status === 0;
}

function node(...args) {
  if (!succeeds(process.execPath, args)) process.exit(1);
}

/** Inside `npm install -g`, npm would hand these settings on and install the build's tools globally. */
function npmSucceeds(args, cwd) {
  const inherited = /^npm_config_(global|location|(local_)?prefix|omit|production|dry_run)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const cli = process.env.npm_execpath;
  return cli?.endsWith('npm-cli.js')
    ? succeeds(process.execPath, [cli, ...args], { cwd, env })
    : succeeds('npm', args, { cwd, env, shell: process.platform === 'win32' });
}

function install() {
  say('installing its packages. The first time this can take a few minutes.');
  const flags = ['--include=dev', '--include=optional', '--ignore-scripts', '--no-audit', '--no-fund'];
  if (!npmSucceeds(['ci', ...flags, '--loglevel=error'])) process.exit(1);
}

function isInstalled() {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  return Object.entries(packages).every(([folder, { version, optional, devOptional }]) => {
    const manifest = join(folder, 'package.json');
    if (!existsSync(manifest)) return optional || devOptional;
    return folder === '' || JSON.parse(readFileSync(manifest, 'utf8')).version === version;
  });
}

/** Why SQLite does not load and what to do about it, or nothing. A process can try a binary only once. */
function sqliteFault() {
  const check = `import(process.argv[1]).then((it) => it.sqliteDriver()).catch((error) => console.log(error.message))`;
  const { stdout, status } = spawnSync(process.execPath, ['-e', check, DRIVER], { encoding: 'utf8' });
  return status === 0 ? stdout.trim() : 'SQLite crashes this Node. Delete the node_modules folder and try again.';
}

async function readySqlite() {
  if (!sqliteFault()) return;
  const { name, script } = (await import(DRIVER)).SQLITE_PACKAGE;
  const folder = join('node_modules', name);
  // A plain `npm install` drops an optional package whose install script fails.
  if (!existsSync(folder)) install();
  say('fetching or compiling SQLite for this version of Node. Compiling takes a few minutes.');
  // Not `npm rebuild`: npm 12 runs no install script for it, and reports success.
  npmSucceeds(['run', script, '--loglevel=error'], folder);
  const fault = sqliteFault();
  if (!fault) return;
  say(fault);
  process.exit(1);
}

function fingerprint() {
  const sources = ['apps', 'libs'].flatMap((top) =>
    readdirSync(top, { recursive: true }).map((path) => join(top, path)),
  );
  const hash = createHash('sha256');
  for (const path of [...sources.sort(), 'package-lock.json', 'tsconfig.json', 'tsconfig.build.json']) {
    if (!path.endsWith('.spec.ts') && !path.includes('node_modules') && statSync(path).isFile())
      hash.update(path).update(readFileSync(path));
  }
  return hash.digest('hex');
}

if (!isInstalled()) install();

node(join('scripts', 'make-parser.mjs'));
const sources = fingerprint();
if (process.argv.includes('--force') || !existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  say('building the server and the web app.');
  rmSync('dist', { recursive: true, force: true });
  // Not `nest build`: it rewrites `#platform` to Node's file, and a browser would then get that too.
  node(join('node_modules', 'typescript', 'bin', 'tsc'), '-p', 'tsconfig.build.json');
  node(join('node_modules', 'vite', 'bin', 'vite.js'), 'build', join('apps', 'web'), '--logLevel', 'warn');
  writeFileSync(STAMP, sources);
}

// Packing needs the build but not SQLite, whose binary depends on the Node of whoever installs the package.
if (!process.argv.includes('--build-only')) await readySqlite();
