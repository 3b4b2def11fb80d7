// The thread on which a long play file is parsed. `read-apart.ts` starts it.
import { parentPort, workerData } from 'node:worker_threads';
import { Refusal } from '#ruleset';
import type { Parsed } from './read-apart.js';
import { readYaml } from './yaml.js';

function parsed(source: string): Parsed {
  try {
    const { keyLines, ...outline } = readYaml(source);
    return { outline: { ...outline, keyLines: [...keyLines] } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { kind, code, words, details } = error;
    return { refusal: { kind, code, words, details } };
  }
}

// As JSON, because words are not cloned whole, and because it is the quicker to read.
parentPort!.postMessage(JSON.stringify(parsed(workerData as string)));
