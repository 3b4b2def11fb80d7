import { NotebookText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TimelineItem } from '#api';
import { useCampaign } from '../../api/index.js';
import { Faces } from '../../entries/dice.js';
import { Arithmetic } from '../../entries/entry-detail.js';
import { isRedacted } from '../../entries/entry.js';
import { SheetChanges } from '../../entries/sheet-changes.js';
import { Fold } from '../../forms/index.js';
import { useMessages } from '../../i18n/index.js';
import { ButtonLink, Notice } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import { Changes } from './forecast.js';

const MOST_ROLLS = 4;
const MOST_FACES = 12;

/** What came of the command that was just sent. */
export function Outcome({ entry }: { entry: TimelineItem }): ReactNode {
  const [t, { home }] = [useMessages(msg), useCampaign()];
  if (isRedacted(entry))
    return <Notice tone="secret">{t('Entered in secret: only the GM sees what came of it.')}</Notice>;
  return (
    <Notice tone={entry.secret ? 'secret' : 'gold'}>
      <p className="prose">{entry.summary}</p>
      {entry.command.type === 'EndSession' && (
        <div className="row">
          <ButtonLink variant="primary" icon={NotebookText} to={`${home}/recap?session=${entry.session}`}>
            {t('Read the recap')}
          </ButtonLink>
        </div>
      )}
      {entry.command.type === 'EndSession' && entry.changes.length > 0 && <SheetChanges changes={entry.changes} />}
      {entry.rolls.length <= MOST_ROLLS &&
        entry.rolls.map((roll) => (
          <p key={roll.name} className="small">
            {roll.title} <Faces roll={roll} most={MOST_FACES} />
          </p>
        ))}
      {entry.rolls.length > 0 && (
        <Fold title={t('How it was worked out')}>
          <div className="stack tight">
            <Arithmetic lines={entry.explanation} />
            <Changes changes={entry.changes} />
          </div>
        </Fold>
      )}
    </Notice>
  );
}
