import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { compare, row, spread } from '../figures.mjs';
import { measure } from './streaming.mjs';

const HOUR = 3_600_000;
const IN_A_SESSION = 500;
const CARD = `<div class="chat-card"><h3>Fireball</h3>${'<p>A bright streak flashes to a point that you choose.</p>'.repeat(20)}</div>`;

/** Of ten messages five are rolls, three are talk, one is a whisper and one a rule card of a thousand characters. */
function message(index) {
  const [kind, face] = [index % 10, 1 + ((index * 7) % 19)];
  const terms = [{ class: 'Die', number: 1, faces: 20, results: [{ result: face, active: true }] }, '+', 3];
  return {
    _id: String(index).padStart(16, 'm'),
    timestamp: 1.6e12 + Math.floor(index / IN_A_SESSION) * 168 * HOUR + (index % IN_A_SESSION) * 20_000,
    speaker: { alias: `Speaker ${index % 23}` },
    whisper: kind === 8 ? ['gm'] : [],
    content: kind < 5 ? String(face + 3) : kind === 9 ? CARD : `We go down to door ${index}, and listen.`,
    ...(kind < 5 && { flavor: 'Perception', rolls: [JSON.stringify({ formula: '1d20 + 3', total: face + 3, terms })] }),
  };
}

export function logOf(bench, size) {
  const path = join(bench.scratch, `messages-${size}.db`);
  for (let from = 0; from < size; from += 1000)
    appendFileSync(
      path,
      Array.from({ length: 1000 }, (_, index) => `${JSON.stringify(message(from + index))}\n`).join(''),
    );
  return path;
}

export default async function logs(bench) {
  const sizes = [bench.middle, bench.middle / 10];
  const importing = (log) => async () => {
    const store = await bench.emptyStore();
    return measure(bench, ['import-log', log], store, join(bench.scratch, 'output')).finally(() =>
      rmSync(store.data, { recursive: true }),
    );
  };
  const [large, small] = await bench.inTurns(...sizes.map((size) => importing(logOf(bench, size))));
  const [seconds, peaks] = [(runs) => runs.map((run) => run.seconds), large.map(({ megabytes }) => megabytes)];
  const [many, few] = sizes.map((size) => size.toLocaleString('en'));
  compare(`Importing a log of ${many} messages`, 's', seconds(large), [`of ${few}`, seconds(small)], { atMost: 12 });
  row('Its peak resident memory', spread(peaks, 'MB'), '', '', '< 400 MB', Math.max(...peaks) < 400);
}
