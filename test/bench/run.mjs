// Measures each line of docs/performance.md beside its baseline. Usage: npm run bench -- [line...] [--small] [--keep DIR]
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { Bench } from './bench.mjs';
import { orReported } from './figures.mjs';

const LINES = [
  'http',
  'sequential',
  'replay',
  'audit',
  'age',
  'streaming',
  'logs',
  'tables',
  'cast',
  'lore',
  'saga',
  'waits',
  'validation',
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { small: { type: 'boolean' }, keep: { type: 'string' }, runs: { type: 'string', default: '3' } },
});
const unknown = positionals.find((name) => !LINES.includes(name));
if (unknown) {
  console.error(`There is no line ${unknown}. The lines are ${LINES.join(', ')}.`);
  process.exit(2);
}

const bench = new Bench({ scale: values.small ? 0.1 : 1, keep: values.keep, runs: Number(values.runs) });
const store = process.env.MASTRO_DATABASE_URL ? 'PostgreSQL' : 'SQLite';
console.log(
  `${cpus().length} x ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}, ${store}.`,
);
console.log(`Medians of ${bench.runs} runs (${3 * bench.runs} for short work), with the least and the most.\n`);
console.log('| Work | Measured | Baseline | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |');
try {
  for (const name of positionals.length > 0 ? positionals : LINES)
    await orReported(name, async () => (await import(`./lines/${name}.mjs`)).default(bench));
} finally {
  await bench.close();
}
