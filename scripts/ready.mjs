// Installs and builds whatever is missing or stale, and says so. It needs nothing but Node and npm.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const STAMP = join('dist', '.built-from');
const SQLITE = Number(process.versions.napi) >= 10 ? 'better-sqlite3' : 'better-sqlite3-12';
const say = (text) => console.error(`libro-mastro: ${text}`);

function run(command, args, options) {
  // Standard output is left to the product: `npm pack --json` reads it.
  const { status, error } = spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options });
  if (status === 0) return;
  say(`${args.join(' ')} failed${error ? `: ${error.message}` : ''}.`);
  process.exit(status ?? 1);
}

const node = (...args) => run(process.execPath, args);

/** Inside `npm install -g`, npm would hand these settings on and install the build's tools globally. */
function npm(...args) {
  const inherited = /^npm_config_(global|location|prefix|omit|production|dry_run)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const cli = process.env.npm_execpath;
  if (cli?.endsWith('npm-cli.js')) run(process.execPath, [cli, ...args], { env });
  else run('npm', args, { env, shell: process.platform === 'win32' });
}

function isInstalled() {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  return Object.entries(packages).every(([folder, { version, optional, devOptional }]) => {
    const manifest = join(folder, 'package.json');
    if (!existsSync(manifest)) return optional || devOptional;
    return folder === '' || JSON.parse(readFileSync(manifest, 'utf8')).version === version;
  });
}

/** SQLite's native half is built for one version of Node. */
function sqliteLoads() {
  return spawnSync(process.execPath, ['-e', `new (require("${SQLITE}"))(":memory:")`]).status === 0;
}

function fingerprint() {
  const sources = ['apps', 'libs'].flatMap((top) =>
    readdirSync(top, { recursive: true }).map((path) => join(top, path)),
  );
  const hash = createHash('sha256');
  for (const path of [...sources.sort(), 'package-lock.json', 'tsconfig.json', 'nest-cli.json']) {
    if (!path.endsWith('.spec.ts') && !path.includes('node_modules') && statSync(path).isFile())
      hash.update(path).update(readFileSync(path));
  }
  return hash.digest('hex');
}

// Packing needs the build but not SQLite, which whoever installs the package compiles for their own Node.
const buildOnly = process.argv.includes('--build-only');
if (!isInstalled()) {
  say('installing its packages. The first time this can take a few minutes.');
  npm('ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error');
}
if (!buildOnly && !sqliteLoads()) {
  say('fetching or compiling SQLite for this version of Node.');
  npm('rebuild', SQLITE, '--loglevel=error');
}

const sources = fingerprint();
if (process.argv.includes('--force') || !existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== sources) {
  say('building the server and the web app.');
  rmSync('dist', { recursive: true, force: true });
  node(join('node_modules', '@nestjs', 'cli', 'bin', 'nest.js'), 'build', 'mastro');
  node(join('node_modules', 'vite', 'bin', 'vite.js'), 'build', join('apps', 'web'), '--logLevel', 'warn');
  writeFileSync(STAMP, sources);
}
