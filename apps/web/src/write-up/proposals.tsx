import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { WriteUpItem } from '#api';
import { useCampaign, useSheets } from '../api/index.js';
import { withoutDetails } from '../entries/sheet-changes.js';
import { useMessages } from '../i18n/index.js';
import { NoteText } from '../notes/note-text.js';
import { useWording } from '../sheets/wording.js';
import { Badge, Button, Notice } from '../ui/index.js';
import { msg } from './locales/index.js';

function Effects({ item: { changes, stash } }: { item: WriteUpItem }): ReactNode {
  const [wording, sheets = []] = [useWording(), useSheets().data?.items];
  if (changes.length === 0 && !stash) return null;
  return (
    <ul className="effects plain small">
      {stash && (
        <li>
          {wording.label('party')}: {wording.value('money', stash.from)} → <b>{wording.value('money', stash.to)}</b>
        </li>
      )}
      {withoutDetails(changes).map(({ character, field, from, to }) => {
        const sheet = sheets.find(({ id }) => id === character);
        return (
          <li key={`${character} ${field}`}>
            {sheet?.name ?? character} · {wording.figure(field, sheet)}: {wording.value(field, from)} →{' '}
            <b>{wording.value(field, to)}</b>
          </li>
        );
      })}
    </ul>
  );
}

interface ProposalsProps {
  items: readonly WriteUpItem[];
  onTurn: (key: string, toNote: boolean) => void;
}

function Proposal({ item, onTurn }: { item: WriteUpItem } & Pick<ProposalsProps, 'onTurn'>): ReactNode {
  const [t, { home }] = [useMessages(msg), useCampaign()];
  const { kind, key, line, text = '', summary, secret, remarks, refusal } = item;
  const isNote = kind === 'note';
  return (
    <li className="stack tight" data-kind={kind}>
      {line && (
        <div className="row spread">
          <span className="row">
            <Badge tone={isNote ? 'neutral' : 'good'}>{isNote ? t('Note') : t('Entry')}</Badge>
            {secret && <Badge tone="secret">{t('Secret')}</Badge>}
            <span className="soft small">
              {isNote ? t('Line {line}', { line }) : t('Line {line}: {text}', { line, text })}
            </span>
          </span>
          {key && (
            <Button small variant="quiet" onClick={() => onTurn(key, !isNote)}>
              {isNote ? t('Make it an entry') : t('Keep as a note')}
            </Button>
          )}
        </div>
      )}
      {isNote ? <NoteText text={text} /> : summary && <p className="prose">{summary}</p>}
      <Effects item={item} />
      {item.ledgerRolls && (
        <p className="soft small">
          {t('The rules roll dice here. They are rolled again when you enter the session, so the result may differ.')}
        </p>
      )}
      {remarks.map((remark) => (
        <Notice key={remark} tone="gold">
          {remark}
        </Notice>
      ))}
      {refusal && (
        <Notice tone="accent">
          {refusal.message}
          {refusal.code === 'session-running' && (
            <Link to={`${home}/table`}>{t('Go to the table. Your draft is kept.')}</Link>
          )}
        </Notice>
      )}
    </li>
  );
}

/** Everything that the notes would enter, in order. */
export function Proposals({ items, onTurn }: ProposalsProps): ReactNode {
  return (
    <ol className="proposals card plain">
      {items.map((item, index) => (
        <Proposal key={index} {...{ item, onTurn }} />
      ))}
    </ol>
  );
}
