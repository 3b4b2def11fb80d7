// Updates the message catalogues from the source, or checks them. See docs/translating.md.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { update } from './messages/update.mjs';

const { values: options } = parseArgs({
  options: {
    check: { type: 'boolean' },
    compile: { type: 'boolean' },
    fill: { type: 'string' },
    only: { type: 'string', default: '' },
  },
});

const supplied = options.fill ? JSON.parse(readFileSync(options.fill === '-' ? 0 : options.fill, 'utf8')) : {};
const isChosen = (path) => path.startsWith(options.only);
const { sourceFaults, faults, missing, unused, files } = update((folder, key, locale) =>
  isChosen(folder) ? supplied[key]?.[locale] : undefined,
);
const stale = [...files.keys()].filter((path) => !existsSync(path) || readFileSync(path, 'utf8') !== files.get(path));

function write(paths) {
  for (const path of paths) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, files.get(path));
  }
}

/** Prints what is missing in the form that `--fill` reads. */
function listMissing() {
  const blanks = new Map();
  for (const { path, key, locale } of missing)
    if (isChosen(path)) blanks.set(key, { ...blanks.get(key), [locale]: '' });
  if (blanks.size === 0) return;
  console.error(`Messages that lack a translation: ${blanks.size}. Fill in the .po files, or give this to --fill:`);
  const rows = [...blanks].map(([key, blank]) => `  ${JSON.stringify(key)}: ${JSON.stringify(blank)}`);
  console.log(`{\n${rows.join(',\n')}\n}`);
}

const problems = [...sourceFaults, ...faults];
if (options.check) {
  problems.push(
    ...missing.map(({ path, key }) => `${path}: "${key}" is not translated`),
    ...unused.map(({ path, key }) => `${path}: "${key}" is not used`),
    ...stale.map((path) => `${path} is out of date: run npm run messages`),
  );
} else if (sourceFaults.length > 0) {
  problems.push('No catalogue was changed.');
} else if (options.compile) {
  write(stale.filter((path) => path.endsWith('.ts')));
} else {
  write(stale);
  for (const { path, key, text } of unused) if (text) console.error(`${path}: took out "${key}", which was "${text}"`);
  listMissing();
}
for (const problem of problems) console.error(problem);
// A build goes on past a faulty translation, which falls back to English.
process.exitCode = (options.compile ? sourceFaults : problems).length > 0 ? 1 : 0;
