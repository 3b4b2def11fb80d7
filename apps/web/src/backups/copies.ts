import type { BackupReason, BackupsView, Head, SavedCampaign } from '#api';

/** A campaign as one of the server's files holds it. */
export interface Copy extends SavedCampaign {
  file: string;
  madeAt: string;
  reason: BackupReason | 'deleted';
}

/** Each campaign's copies by its id, newest first. */
export function copiesByCampaign({ items, deleted }: BackupsView): Map<string, Copy[]> {
  const all: Copy[] = [
    ...items.flatMap(({ file, madeAt, reason, campaigns }) =>
      campaigns.map((each) => ({ ...each, file, madeAt, reason })),
    ),
    ...deleted.map(({ deletedAt, ...each }) => ({ ...each, madeAt: deletedAt, reason: 'deleted' as const })),
  ];
  const copies = new Map<string, Copy[]>();
  for (const copy of all.sort((a, b) => b.madeAt.localeCompare(a.madeAt)))
    copies.set(copy.id, [...(copies.get(copy.id) ?? []), copy]);
  return copies;
}

/** The newest, unless a backup holds the same entries: that one also keeps the members' links. */
export function bestOf(copies: readonly Copy[], lostHead?: Head): Copy {
  // After a loss of entries, the newest backup may have been made without them.
  const whole = copies.find(({ head }) => head.hash === lostHead?.hash);
  if (lostHead) return whole ?? copies.reduce((best, copy) => (copy.head.seq > best.head.seq ? copy : best));
  const newest = copies[0]!;
  return copies.find(({ reason, head }) => reason !== 'deleted' && head.hash === newest.head.hash) ?? newest;
}
