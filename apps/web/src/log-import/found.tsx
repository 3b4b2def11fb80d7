import { type ReactNode, useState } from 'react';
import type { LogImport } from '#api';
import { useFormats, useMessages } from '../i18n/index.js';
import { Button, Notice } from '../ui/index.js';
import { msg } from './locales/index.js';

export function Counts({ found, isSecret }: { found: LogImport; isSecret: boolean }): ReactNode {
  const [t, { number }] = [useMessages(msg), useFormats()];
  const counts = [
    [t('New messages'), found.added],
    [t('Sessions'), found.sessions.length],
    [t('Speakers'), found.speakers.length],
    [t('Rolls'), found.rolls],
    [t('Secret messages'), isSecret ? found.added : found.secret],
  ] as const;
  const notes = [
    found.known > 0 &&
      t('{count, plural, one {# message was} other {# messages were}} imported before, and will not be repeated.', {
        count: found.known,
      }),
    found.gmParts > 0 &&
      t(
        '{count, plural, one {# public message has} other {# public messages have}} a part for the GM only, which stays secret.',
        { count: found.gmParts },
      ),
    found.cut > 0 &&
      t('{count, plural, one {# message is} other {# messages are}} too long, and will be cut.', { count: found.cut }),
    ...found.skipped.map(({ detail }) => t('Skipped: {detail}', { detail })),
  ].filter((note) => note !== false);
  return (
    <>
      <dl className="log-counts">
        {counts.map(([name, count]) => (
          <div key={name}>
            <dt className="soft small">{name}</dt>
            <dd>{number(count)}</dd>
          </div>
        ))}
      </dl>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {found.warnings.map((warning) => (
        <Notice key={warning} tone="gold">
          {warning}
        </Notice>
      ))}
    </>
  );
}

/** A list's first rows, and a button for the rest. */
export function useFirst<T>(all: readonly T[], count: number): [readonly T[], ReactNode] {
  const t = useMessages(msg);
  const [showsAll, setShowsAll] = useState(false);
  if (showsAll || all.length <= count) return [all, null];
  const more = (
    <div className="row">
      <Button small variant="quiet" onClick={() => setShowsAll(true)}>
        {t('Show all {count, number}', { count: all.length })}
      </Button>
    </div>
  );
  return [all.slice(0, count), more];
}

export function Sessions({ sessions }: Pick<LogImport, 'sessions'>): ReactNode {
  const [t, { dateTime, number }] = [useMessages(msg), useFormats()];
  const [shown, more] = useFirst(sessions, 8);
  return (
    <>
      <table className="ledger small">
        <thead>
          <tr>
            {[t('Session'), t('First message'), t('Last message'), t('Messages')].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((session) => (
            <tr key={session.from}>
              <th scope="row">{session.isNew ? session.number : t('Added to {number}', { number: session.number })}</th>
              <td>{dateTime(session.from)}</td>
              <td>{dateTime(session.to)}</td>
              <td>{number(session.messages)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}
