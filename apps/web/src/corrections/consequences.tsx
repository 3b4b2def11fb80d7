import type { ReactNode } from 'react';
import type { Preview } from '#api';
import { SheetChanges } from '../entries/sheet-changes.js';
import { EntryLine } from '../entries/entry-line.js';
import { useMessages } from '../i18n/index.js';
import { Checkbox, Notice } from '../ui/index.js';
import { msg } from './locales/index.js';

interface ConsequencesProps {
  preview: Preview | undefined;
  alsoVoid: number[];
  /** Without it, later entries cannot be voided along with this one. */
  onAlsoVoid?: (seqs: number[]) => void;
}

/** What a correction would do to today's sheets, and the later entries that it casts doubt on. */
export function Consequences({ preview, alsoVoid, onAlsoVoid }: ConsequencesProps): ReactNode {
  const t = useMessages(msg);
  const { becomes, changes, affected = [] } = preview ?? {};
  const later = [...new Set([...affected.map(({ seq }) => seq), ...alsoVoid])].sort((a, b) => a - b);
  const toggle = (seq: number): void =>
    onAlsoVoid?.(alsoVoid.includes(seq) ? alsoVoid.filter((each) => each !== seq) : [...alsoVoid, seq]);
  return (
    <>
      {preview && !changes && (
        <Notice tone="gold">
          {t(
            'This needs dice that were not rolled then. Type them in to see the outcome first, or let the ledger roll.',
          )}
        </Notice>
      )}
      {becomes && (
        <section className="stack tight">
          <h3 className="eyebrow">{t('What the entry becomes')}</h3>
          <p className="prose">{becomes}</p>
        </section>
      )}
      {changes && (
        <section className="stack tight">
          <h3 className="eyebrow">{t('The effect on today’s sheets')}</h3>
          {changes.length > 0 ? <SheetChanges changes={changes} /> : <p>{t('No sheet would change.')}</p>}
          {later.length === 0 && <p className="soft small">{t('No later entry would have gone differently.')}</p>}
        </section>
      )}
      {later.length > 0 && (
        <section className="stack tight">
          <h3 className="eyebrow">{t('Later entries that would have gone differently')}</h3>
          <p className="soft small">{t('They stand as they were played, unless you correct them too.')}</p>
          <div className="card ruled affected">
            {later.map((seq) => (
              <EntryLine key={seq} seq={seq}>
                <p className="soft small">{affected.find((each) => each.seq === seq)?.reason}</p>
                {onAlsoVoid && (
                  <Checkbox
                    label={t('Void entry {seq} too', { seq })}
                    checked={alsoVoid.includes(seq)}
                    onChange={() => toggle(seq)}
                  />
                )}
              </EntryLine>
            ))}
          </div>
        </section>
      )}
    </>
  );
}
