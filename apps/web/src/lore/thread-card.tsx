import './lore.css';
import { Check, Eye, HandCoins, PenLine } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ThreadView } from '#api';
import { useCampaign } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { NoteText } from '../notes/note-text.js';
import { useWording } from '../sheets/wording.js';
import { Badge, Button, classes } from '../ui/index.js';
import { msg } from './locales/index.js';
import { LoreLink, Seen } from './lore-link.js';
import { THREAD_NAMES } from './names.js';
import { CloseThread, RevealThread, UpdateThread } from './thread-forms.js';

function Steps({ thread }: { thread: ThreadView }): ReactNode {
  const [t, { money }] = [useMessages(msg), useWording()];
  const steps = [
    { at: thread.opened, what: t('Opened'), text: null, secret: false },
    ...thread.updates.map((update) => ({
      ...update,
      at: update,
      what: update.paid ? t('Paid {amount}', { amount: money(update.paid) }) : t('News'),
    })),
    ...(thread.closed
      ? [{ at: thread.closed, what: t.as('a thread', 'Closed'), text: thread.outcome, secret: false }]
      : []),
  ];
  return (
    <ol className="plain steps">
      {steps.map(({ at, what, text, secret }) => (
        <li key={at.seq} className={classes(secret && 'unseen')}>
          <p className="small">
            <strong>{what}</strong> · <Seen at={at} />{' '}
            {secret && !thread.secret && <Badge tone="secret">{t('Secret')}</Badge>}
          </p>
          {text && <NoteText text={text} />}
        </li>
      ))}
    </ol>
  );
}

/** `isPast` shows it as it once stood, which cannot be changed. */
export function ThreadCard({ thread, isPast }: { thread: ThreadView; isPast?: boolean }): ReactNode {
  const [t, { isGm, campaign }, { money }] = [useMessages(msg), useCampaign(), useWording()];
  const [form, setForm] = useState<'news' | 'pay' | 'close' | 'reveal'>();
  const { kind, title, text, about, amount, outstanding, status, secret, touched } = thread;
  const onClose = (): void => setForm(undefined);
  const idle = touched.session === null ? 0 : campaign.sessions - touched.session;
  return (
    <article className={classes('card stack tight thread', secret && 'unseen')} aria-label={title}>
      <div className="row">
        <Badge tone={status === 'open' ? 'gold' : 'neutral'}>{t(THREAD_NAMES[kind])}</Badge>
        {secret && <Badge tone="secret">{t('Secret')}</Badge>}
        {isGm && status === 'open' && !isPast && idle > 1 && (
          <span className="soft small">
            {t('Untouched for {count, plural, one {# session} other {# sessions}}', { count: idle })}
          </span>
        )}
      </div>
      <h2>{title}</h2>
      {amount !== null && status === 'open' && (
        <p className="owed">
          {outstanding ? t('Still owed: {amount}', { amount: money(outstanding) }) : t('Paid in full')}{' '}
          {outstanding !== amount && (
            <span className="soft small">{t('({amount} at first)', { amount: money(amount) })}</span>
          )}
        </p>
      )}
      {text && <NoteText text={text} />}
      {about.length > 0 && (
        <p className="row company">
          {about.map((page) => (
            <LoreLink key={page.id} to={page} />
          ))}
        </p>
      )}
      <Steps thread={thread} />
      {isGm && status === 'open' && !isPast && (
        <div className="row">
          {!!outstanding && (
            <Button small icon={HandCoins} onClick={() => setForm('pay')}>
              {t('Pay')}
            </Button>
          )}
          <Button small icon={PenLine} onClick={() => setForm('news')}>
            {t('Add news')}
          </Button>
          <Button small icon={Check} onClick={() => setForm('close')}>
            {t('Close the thread')}
          </Button>
          {secret && (
            <Button small icon={Eye} onClick={() => setForm('reveal')}>
              {t('Show to the table')}
            </Button>
          )}
        </div>
      )}
      {(form === 'news' || form === 'pay') && (
        <UpdateThread thread={thread} isPayment={form === 'pay'} onClose={onClose} />
      )}
      {form === 'close' && <CloseThread thread={thread} onClose={onClose} />}
      {form === 'reveal' && <RevealThread thread={thread} onClose={onClose} />}
    </article>
  );
}
