import type { Verdict } from '#api';
import type { Locale } from '#i18n';

export interface CheckRequest {
  archive: Blob;
  /** As `SEQ:HASH`. */
  receipts: string[];
  language: Locale;
}

export interface Checked {
  done: number;
  total: number;
}

export type CheckReply = { progress: Checked } | { verdict: Verdict } | { failure: string };

/** Has a new worker check one archive. The worker is ended with the answer, or when `signal` aborts. */
export function checkIn(
  worker: Worker,
  request: CheckRequest,
  {
    signal,
    onProgress,
    cannotStart,
  }: { signal: AbortSignal; onProgress: (progress: Checked) => void; cannotStart: string },
): Promise<Verdict> {
  return new Promise<Verdict>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason as Error));
    worker.addEventListener('error', () => reject(new Error(cannotStart)));
    worker.addEventListener('message', ({ data }: MessageEvent<CheckReply>) => {
      if ('progress' in data) onProgress(data.progress);
      else if ('verdict' in data) resolve(data.verdict);
      else reject(new Error(data.failure));
    });
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
