import { once } from 'node:events';
import { closeSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { BIN } from '../bench.mjs';
import { compare, row, spread } from '../figures.mjs';

// On Linux a child inherits its parent's high-water mark in maxRSS, so the kernel's own figure is read where there is one.
const TELL_PEAK = `data:text/javascript,import fs from "node:fs";process.on("exit",()=>{let kib=process.resourceUsage().maxRSS;
try{kib=/VmHWM:\\s*(\\d+)/.exec(fs.readFileSync("/proc/self/status","utf8"))[1]}catch{};fs.writeSync(3,String(kib))})`;

export async function measure(bench, args, { data, env }, output) {
  const out = openSync(output, 'w');
  const start = performance.now();
  const child = bench.spawn(['--import', TELL_PEAK, BIN, ...args, ...(data ? ['--data', data] : [])], {
    env,
    stdio: ['ignore', out, 'inherit', 'pipe'],
  });
  const [kib, [status]] = await Promise.all([text(child.stdio[3]), once(child, 'exit')]);
  closeSync(out);
  if (status !== 0) throw new Error(`mastro ${args[0]} failed.`);
  return { seconds: (performance.now() - start) / 1000, megabytes: (Number(kib) * 1024) / 1e6 };
}

export default async function streaming(bench) {
  const sizes = [bench.large, bench.middle];
  const archive = (size) => join(bench.scratch, `archive-${size}.jsonl`);
  const dropped = join(bench.scratch, 'output');
  const works = {
    Export: async (size) => measure(bench, ['export', 'long'], await bench.storeWith(size), archive(size)),
    Import: async (size) => {
      const store = await bench.emptyStore();
      return measure(bench, ['import', archive(size)], store, dropped).finally(() =>
        rmSync(store.data, { recursive: true }),
      );
    },
    'Audit of an archive': (size) => measure(bench, ['verify', archive(size)], {}, dropped),
    Rebuild: async (size) => measure(bench, ['rebuild'], await bench.storeWith(size), dropped),
    'CSV of every roll': async (size) =>
      measure(bench, ['report', 'long', 'rolls', '--csv'], await bench.storeWith(size), dropped),
  };
  for (const [name, work] of Object.entries(works)) {
    const [large, middle] = await bench.inTurns(...sizes.map((size) => () => work(size)));
    const seconds = (runs) => runs.map((run) => run.seconds);
    const peaks = large.map(({ megabytes }) => megabytes);
    compare(
      `${name} at ${bench.large.toLocaleString('en')} events`,
      's',
      seconds(large),
      [`at ${bench.middle.toLocaleString('en')}`, seconds(middle)],
      { atMost: 12 },
    );
    row('Its peak resident memory', spread(peaks, 'MB'), '', '', '< 300 MB', Math.max(...peaks) < 300);
  }
}
