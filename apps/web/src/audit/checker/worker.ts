import { readReceipt, verifyFile } from '#audit';
import { GameRegistry, Reader } from '#campaign';
import { LineFile } from '#ledger';
import { Refusal, translate } from '#ruleset';
import { GAMES } from '../../../../mastro/src/games.js';
import type { CheckReply, CheckRequest } from './protocol.js';

const PROGRESS_MS = 100;

const reply = (message: CheckReply): void => postMessage(message);

async function check({ archive, receipts, language }: CheckRequest): Promise<void> {
  let toldAt = 0;
  const onProgress = (done: number, total: number): void => {
    if (Date.now() - toldAt < PROGRESS_MS) return;
    toldAt = Date.now();
    reply({ progress: { done, total } });
  };
  try {
    // Whoever holds the file can read all of it, so no words are kept back.
    const audit = { games: new GameRegistry(GAMES), reader: Reader.gm(language), ownsThread: true, onProgress };
    const file = await LineFile.ofBlob(archive);
    reply({ verdict: await verifyFile(file, { ...audit, receipts: receipts.map(readReceipt) }) });
  } catch (error) {
    reply({ failure: error instanceof Refusal ? translate(error.words, language) : String(error) });
  }
}

export function answerChecks(): void {
  addEventListener('message', ({ data }: MessageEvent<CheckRequest>) => void check(data));
}
