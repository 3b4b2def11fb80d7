import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { Verdict } from '#api';
import { refresh, request, requestRaw } from '../api/index.js';
import { language, translate } from '../i18n/index.js';
import { type Checked, checkIn } from './checker/protocol.js';
import { msg } from './locales/index.js';
import { keep, raiseAlarm, receiptIn, receiptText, rememberedOf } from './receipts.js';

interface Run {
  /** The receipt that the reader gave, or nothing. */
  typed: string;
  signal: AbortSignal;
}

export interface AuditRun {
  own: UseMutationResult<{ verdict: Verdict; archive: Blob }, Error, Run>;
  server: UseMutationResult<Verdict, Error, Run>;
  /** Of this device's check. There is none while the archive is on its way. */
  progress?: Checked;
  start(this: void, typed: string): void;
}

/** The reader's archive. A damaged campaign cannot be exported, and is then taken as it is stored. */
export async function downloadArchive(campaign: string, signal?: AbortSignal): Promise<Blob> {
  const input = { params: { campaign }, signal };
  try {
    return await (await requestRaw('GET /v1/campaigns/{campaign}/export', input)).blob();
  } catch {
    return (await requestRaw('GET /v1/campaigns/{campaign}/evidence', input)).blob();
  }
}

/** Audits a campaign twice at once: here, and on the server. Leaving the page stops both. */
export function useAudit(campaign: string): AuditRun {
  const [progress, setProgress] = useState<Checked>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const own = useMutation({
    // An archive can be large, and is kept no longer than its page.
    gcTime: 0,
    async mutationFn({ typed, signal }: Run) {
      setProgress(undefined);
      // Read first: a receipt that is kept meanwhile may be newer than the archive.
      const { kept } = rememberedOf(campaign);
      const archive = await downloadArchive(campaign, signal);
      const receipts = [...new Set([...kept.map(receiptText), ...(typed ? [typed] : [])])];
      const cannotStart = translate(msg('The checker could not run in this browser.'), language.get());
      const verdict = await checkIn(
        new Worker(new URL('./checker/main.ts', import.meta.url)),
        { archive, receipts, language: language.get() },
        { signal, onProgress: setProgress, cannotStart },
      );
      // A typed receipt for the same entry may be the one that fails, and it raises no alarm.
      const isBroken = ({ seq, hash }: (typeof kept)[number]): boolean => {
        const failures = verdict.problems.filter((problem) => problem.kind === 'receipt' && problem.seq === seq).length;
        const isRivalled = parseInt(typed) === seq && !typed.toLowerCase().includes(hash);
        return failures > (isRivalled ? 1 : 0);
      };
      const [broken, head] = [kept.find(isBroken), receiptIn(verdict.receipt ?? '')];
      if (broken) raiseAlarm(campaign, broken);
      else if (head) keep(campaign, head);
      return { verdict, archive };
    },
  });
  const server = useMutation({
    mutationFn({ typed, signal }: Run) {
      const latest = rememberedOf(campaign).kept.at(-1);
      const query = { receipt: typed || (latest && receiptText(latest)) };
      return request('GET /v1/campaigns/{campaign}/verify', { params: { campaign }, query, signal });
    },
    // What the other pages have read may be what has just been mended.
    onSuccess({ problems }) {
      if (problems.some(({ kind }) => kind === 'derived'))
        void refresh('GET /v1/campaigns/{campaign}', { params: { campaign } });
    },
  });

  const start = (typed: string): void => {
    running.current?.abort();
    const run = { typed, signal: (running.current = new AbortController()).signal };
    own.mutate(run);
    server.mutate(run);
  };
  return { own, server, progress, start };
}
