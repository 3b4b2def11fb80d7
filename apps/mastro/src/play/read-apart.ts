import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Refusal } from '#ruleset';
import { type Outline, readYaml } from './yaml.js';

export type Parsed =
  | { outline: Omit<Outline, 'keyLines'> & { keyLines: [string, number][] } }
  | { refusal: Pick<Refusal, 'kind' | 'code' | 'words' | 'details'> };

/** The parser cannot pause, and takes a few hundredths of a second over this many characters. */
const MOST_READ_HERE = 50_000;

/** `readYaml`, on a thread of its own if other campaigns would otherwise wait for it. */
export async function readYamlApart(source: string): Promise<Outline> {
  if (source.length <= MOST_READ_HERE) return readYaml(source);
  const worker = new Worker(new URL('yaml-worker.js', import.meta.url), { workerData: source });
  const [json] = (await once(worker, 'message')) as [string];
  const parsed = JSON.parse(json) as Parsed;
  if ('outline' in parsed) return { ...parsed.outline, keyLines: new Map(parsed.outline.keyLines) };
  const { kind, code, words, details } = parsed.refusal;
  throw new Refusal(kind, code, words, details);
}
