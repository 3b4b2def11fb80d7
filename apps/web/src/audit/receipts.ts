import { useMemo } from 'react';
import type { Head } from '#api';
import { request } from '../api/index.js';
import { stored, useStored } from '../stored.js';

interface Receipt extends Head {
  /** The day on which this device saw it. */
  day?: string;
}

/** What this device remembers of one campaign. */
export interface Remembered {
  /** Oldest first. The last pins all before it; the others help to tell where a change begins. */
  kept: Receipt[];
  /** A receipt that the record no longer matches, until the reader acknowledges that. */
  broken?: Head;
  /** The last such receipt that was acknowledged. It is still evidence. */
  acknowledged?: Head;
}

const MOST_KEPT = 30;

const store = stored<string>('receipts', '{}');

// Or one tab would write its old memory over another's alarm.
addEventListener('storage', ({ key, newValue }) => key === 'mastro.receipts' && store.set(newValue ?? '{}'));

export const receiptText = ({ seq, hash }: Head): string => `${seq}:${hash}`;

export function receiptIn(text: string): Head | undefined {
  const [, seq, hash] = /^(\d+):([0-9a-f]{64})$/.exec(text) ?? [];
  return hash ? { seq: Number(seq), hash } : undefined;
}

function everyCampaignIn(text: string): Map<string, Remembered> {
  try {
    return new Map(Object.entries(JSON.parse(text) as Record<string, Remembered>));
  } catch {
    return new Map();
  }
}

export function rememberedOf(campaign: string): Remembered {
  const remembered = everyCampaignIn(store.get()).get(campaign);
  if (remembered) return remembered;
  // Earlier versions kept one receipt, under a key of its own.
  const single = receiptIn(stored<string>(`receipt.${campaign}`, '').get());
  return { kept: single ? [single] : [] };
}

export function useRemembered(): Map<string, Remembered> {
  const text = useStored(store);
  return useMemo(() => everyCampaignIn(text), [text]);
}

function update(campaign: string, change: Partial<Remembered>): void {
  const all = everyCampaignIn(store.get()).set(campaign, { ...rememberedOf(campaign), ...change });
  store.set(JSON.stringify(Object.fromEntries(all)));
}

/** Only for a head that is known to follow from the receipts that are kept. */
export function keep(campaign: string, { seq, hash }: Head): void {
  const { kept, broken } = rememberedOf(campaign);
  if (broken || seq <= (kept.at(-1)?.seq ?? 0)) return;
  const day = new Date().toISOString().slice(0, 10);
  update(campaign, { kept: [...kept.filter((each) => each.day !== day), { seq, hash, day }].slice(-MOST_KEPT) });
}

export function raiseAlarm(campaign: string, { seq, hash }: Head): void {
  if (!rememberedOf(campaign).broken) update(campaign, { broken: { seq, hash } });
}

/** Accepts the record as it now is. The next head that is seen starts the receipts afresh. */
export function acknowledge(campaign: string): void {
  update(campaign, { kept: [], broken: undefined, acknowledged: rememberedOf(campaign).broken });
}

/** Asks whether the latest receipt still holds, and only then moves on to `head`, which was read before asking. */
export async function checkReceipts(campaign: string, head: Head | undefined): Promise<void> {
  const { kept, broken } = rememberedOf(campaign);
  const latest = kept.at(-1);
  if (broken) return;
  if (latest && latest.hash !== head?.hash) {
    const params = { campaign, seq: String(latest.seq) };
    const { hash } = await request('GET /v1/campaigns/{campaign}/receipts/{seq}', { params });
    if (hash !== latest.hash) return raiseAlarm(campaign, latest);
  }
  if (head) keep(campaign, head);
}
