import type { ReactNode } from 'react';
import type { EntryView, Found } from '#api';
import { soughtIn } from '#i18n';
import { useCampaign } from '../api/index.js';
import { writingOf } from '../entries/entry-text.js';
import { useSessionName } from '../entries/pickers.js';
import { useMessages } from '../i18n/index.js';
import { KIND_NAMES, THREAD_NAMES } from '../lore/names.js';
import { useWording } from '../sheets/wording.js';
import { Marked } from '../timeline/matches.js';
import { msg } from './locales/index.js';

export interface Hit {
  to: string;
  title: ReactNode;
  /** Often the answer itself: when someone was last seen, or what is still owed. */
  detail?: string;
}

export interface Group {
  name: string;
  hits: Hit[];
}

const dotted = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' · ');

/** What a search found, as it is listed. */
export function useGroups(q: string, found: Found | undefined, entries: readonly EntryView[]): Group[] {
  const [t, { home, campaign }, sessionName, { money }] = [
    useMessages(msg),
    useCampaign(),
    useSessionName(),
    useWording(),
  ];
  if (!found) return [];
  const lore = found.lore.map(({ id, kind, name, lastSeen }) => ({
    to: `${home}/lore/${id}`,
    title: name,
    detail: dotted(t(KIND_NAMES[kind]), lastSeen && t('Last seen: {when}', { when: sessionName(lastSeen.session) })),
  }));
  const threads = found.threads.map(({ id, kind, title, status, outstanding }) => ({
    to: `${home}/threads?open=${id}`,
    title,
    detail: dotted(
      t(THREAD_NAMES[kind]),
      status === 'closed' ? t('Closed') : !!outstanding && t('Still owed: {amount}', { amount: money(outstanding) }),
    ),
  }));
  const items = found.items.map(({ name, quantity, holder }) => ({
    to: holder ? `${home}/sheets?character=${holder.id}` : `${home}/treasury`,
    title: quantity > 1 ? `${name} × ${quantity}` : name,
    detail: holder ? t('Held by {name}', { name: holder.name }) : t('Held by the party'),
  }));
  const sessions = found.sessions.map(({ number }) => ({
    to: `${home}/timeline?session=${number}`,
    title: sessionName(number),
  }));
  const seq = Number(q.replace(/^#/, ''));
  const isSeq = Number.isInteger(seq) && seq >= 1 && seq <= campaign.head.seq;
  const told: Hit[] = [
    ...(isSeq ? [{ to: `${home}/entries/${seq}`, title: t('Entry {seq}', { seq }) }] : []),
    ...entries.map((entry) => ({
      to: `${home}/entries/${entry.seq}`,
      title: <Marked text={writingOf(entry) ?? entry.summary} sought={soughtIn(q)} isCut />,
      detail: dotted(sessionName(entry.session), entry.voidedBy !== null && t('Replaced since')),
    })),
    ...(entries.length > 0
      ? [{ to: `${home}/timeline?q=${encodeURIComponent(q)}`, title: t('All the entries that match') }]
      : []),
  ];
  return [
    { name: t('People and places'), hits: lore },
    { name: t('Threads'), hits: threads },
    { name: t('Items'), hits: items },
    { name: t('Sessions'), hits: sessions },
    { name: t('Entries'), hits: told },
  ].filter(({ hits }) => hits.length > 0);
}
