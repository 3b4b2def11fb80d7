import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import type { EntryView } from '#api';
import { useCampaign, useSend } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { toast } from '../ui/index.js';
import { msg } from './locales/index.js';

/** Puts a star on an entry, or takes it off. Whoever cannot do that only sees the star. */
export function StarButton({ entry }: { entry: EntryView }): ReactNode {
  const [t, { me, isGm }, send] = [useMessages(msg), useCampaign(), useSend()];
  const { seq, starred, secret, revealed, voidedBy, command } = entry;
  // A star on a secret is a secret, which a player would not see.
  const isOutOfReach = me.role === 'viewer' || (secret && !revealed && !isGm);
  if (isOutOfReach || voidedBy !== null || command.type === 'StarEntry') {
    return (
      <span className="star" data-starred={starred}>
        {starred && <Star role="img" aria-label={t('Starred')} />}
      </span>
    );
  }
  const toggle = (): void =>
    send.mutate(
      { type: 'StarEntry', data: { entry: seq, starred: !starred } },
      { onError: ({ message }) => toast(message) },
    );
  return (
    <button
      type="button"
      className="star"
      data-starred={starred}
      aria-pressed={starred}
      aria-label={t('Star entry {seq}', { seq })}
      title={t('A starred moment leads the recap and the home page')}
      disabled={send.isPending}
      onClick={toggle}
    >
      <Star aria-hidden />
    </button>
  );
}
