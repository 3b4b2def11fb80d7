import { useMemo } from 'react';
import type { WriteUp } from '#api';
import { randomKey, useCampaign } from '../api/index.js';
import { stored, useStored } from '../stored.js';

export interface Draft {
  /** The idempotency key. It is kept with the text, so that not even a reload enters a session twice. */
  key: string;
  date: string;
  title: string;
  number: string;
  present?: string[];
  text: string;
  asNotes: string[];
}

export const blankDraft = (): Draft => ({ key: randomKey(), date: '', title: '', number: '', text: '', asNotes: [] });

function parsed(saved: string): Draft {
  try {
    return { ...blankDraft(), ...(JSON.parse(saved) as Partial<Draft>) };
  } catch {
    return blankDraft();
  }
}

/** This GM's unfinished write-up for this campaign, which the browser remembers. */
export function useDraft(): [Draft, (draft: Draft) => void] {
  const { campaign, me } = useCampaign();
  const store = useMemo(() => stored<string>(`write-up.${campaign.id}.${me.id}`, ''), [campaign.id, me.id]);
  const saved = useStored(store);
  return [useMemo(() => parsed(saved), [saved]), (draft) => store.set(JSON.stringify(draft))];
}

export function writeUpOf({ date, title, number, present, text, asNotes }: Draft): WriteUp {
  return { date, title: title.trim() || undefined, number: Number(number) || undefined, present, text, asNotes };
}
