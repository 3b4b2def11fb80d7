import type { ReactNode } from 'react';
import type { SessionView } from '#api';
import { useFormats } from '../i18n/index.js';

/** The day on which a session was played, in the campaign's time zone whatever the reader's. */
export function SessionDay({ session: { date } }: { session: SessionView }): ReactNode {
  return (
    <time className="soft small" dateTime={date}>
      {useFormats().date(`${date}T12:00`)}
    </time>
  );
}
