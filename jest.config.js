import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = import.meta.dirname;

const SWC_OPTIONS = {
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true },
  },
};

const COMMON = {
  roots: ['apps', 'libs', 'test'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', SWC_OPTIONS] },
  moduleNameMapper: {
    '^#testing/(.*)$': '<rootDir>/test/support/$1.ts',
    [`^#(${readdirSync(join(ROOT, 'libs')).join('|')})$`]: '<rootDir>/libs/$1/src/index.ts',
    '^(\\.{1,2}/.*)\\.js$': '$1',
    // Each test file loads its modules afresh, and this is the same code in one file instead of over 300.
    '^class-validator$': 'class-validator/bundles/class-validator.umd.js',
  },
};

/** A spec beside its source is a unit test, unless it needs PostgreSQL, a server or a browser. */
function projectOf(path) {
  const source = readFileSync(join(ROOT, path), 'utf8');
  if (path.startsWith('test/browser/') || source.includes("'#testing/browser'")) return 'browser';
  return /^test\/(?!released)/.test(path) || /'#testing\/(postgres|server)'/.test(source) ? 'integration' : 'unit';
}

/** These would take CI past its time on a slow machine. They run only when a path is given, as `test:all` does. */
const LONG = new RegExp(
  `^test/(${[
    'faults/(kill|moving|dashboards|salvage)',
    'e2e/(killed-half-way|memory-at-length)',
    'browser/(backups|managing|replay)',
    'stores/kurrentdb-losses',
    'fuzz/fuzz',
  ].join('|')})\\.spec`,
);
const hasPath = process.argv.slice(2).some((arg) => !arg.startsWith('-'));
if (hasPath) process.env.MASTRO_TEST_IN_FULL = 'true';

const specs = COMMON.roots
  .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((path) => `${top}/${path}`))
  .filter((path) => path.endsWith('.spec.ts') && !path.includes('node_modules'))
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => hasPath || !LONG.test(path));

export default {
  projects: ['unit', 'integration', 'browser'].map((displayName) => ({
    ...COMMON,
    displayName,
    testMatch: specs.filter((path) => projectOf(path) === displayName).map((path) => `<rootDir>/${path}`),
  })),
  globalSetup: './test/support/global-setup.mjs',
  globalTeardown: './test/support/global-teardown.mjs',
  testSequencer: './test/support/sequencer.mjs',
  // End-to-end tests start real servers, which is slow on a small or busy machine.
  testTimeout: 240_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '1GB',
};
