import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import type { DisputeRemark, DisputeView } from '#api';
import { useCampaign, useSend } from '../api/index.js';
import { EntryExplanation } from '../entries/entry-detail.js';
import { EntryLink, EntryFootnotes, Summary } from '../entries/entry-line.js';
import { isRedacted, readable, useEntry } from '../entries/entry.js';
import { useFormats, useMessages } from '../i18n/index.js';
import { NotFound } from '../shell/error-pages.js';
import { Form, Loaded, Page, Panel, TextArea } from '../ui/index.js';
import { Status, useDisputes } from './disputes-page.js';
import { msg } from './locales/index.js';
import { RulingForm } from './ruling-form.js';

function Remark({ remark: { by, at, text } }: { remark: DisputeRemark }): ReactNode {
  const { dateTime } = useFormats();
  return (
    <div className="remark">
      <p className="small">
        <b>{by}</b> <span className="soft">· {dateTime(at)}</span>
      </p>
      <p className="prose">{text}</p>
    </div>
  );
}

function CommentForm({ dispute }: { dispute: number }): ReactNode {
  const [t, send] = [useMessages(msg), useSend()];
  const [text, setText] = useState('');
  const comment = (): void =>
    send.mutate({ type: 'CommentOnDispute', data: { dispute, text } }, { onSuccess: () => setText('') });
  return (
    <Form submit={t('Send')} status={send} onSubmit={comment}>
      <TextArea
        label={t('Add a comment')}
        required
        readOnly={send.isPending}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </Form>
  );
}

function Disputed({ seq }: { seq: number }): ReactNode {
  const [t, entry] = [useMessages(msg), useEntry(seq)];
  return (
    <Panel title={t('The entry')} actions={<EntryLink seq={seq}>{t('Entry {seq}', { seq })}</EntryLink>}>
      <Loaded query={entry}>
        {(item) => (
          <>
            <Summary item={item} />
            {!isRedacted(item) && <EntryFootnotes entry={item} withDice={false} />}
            {!isRedacted(item) && <EntryExplanation entry={item} />}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function Ruled({ ruling }: { ruling: DisputeRemark }): ReactNode {
  const [t, entry] = [useMessages(msg), readable(useEntry(ruling.seq).data)];
  return (
    <>
      <Remark remark={ruling} />
      {!!entry?.replaces.length && <EntryExplanation entry={entry} />}
      <EntryLink seq={ruling.seq}>{t('See the ruling’s entry')}</EntryLink>
    </>
  );
}

function Dispute({ dispute }: { dispute: DisputeView }): ReactNode {
  const [t, { isGm, me }] = [useMessages(msg), useCampaign()];
  const { id, entry, status, opening, comments, ruling } = dispute;
  return (
    <Page title={t('Dispute over entry {seq}', { seq: entry })}>
      <div className="halves">
        <div className="stack">
          <Disputed seq={entry} />
          <Panel title={t('What was said')}>
            <div className="stack tight">
              {[opening, ...comments].map((remark) => (
                <Remark key={remark.seq} remark={remark} />
              ))}
            </div>
            {status === 'open' && me.role !== 'viewer' && <CommentForm dispute={id} />}
          </Panel>
        </div>
        <Panel title={t('The ruling')} actions={<Status status={status} />}>
          {ruling ? (
            <Ruled ruling={ruling} />
          ) : status !== 'open' ? (
            <p className="soft">{t('The GM has ruled. The ruling touches a secret, so only the verdict shows.')}</p>
          ) : isGm ? (
            <RulingForm dispute={dispute} />
          ) : (
            <p className="soft">{t('The GM has not ruled yet.')}</p>
          )}
        </Panel>
      </div>
    </Page>
  );
}

export function DisputePage(): ReactNode {
  const [wanted, disputes] = [Number(useParams().dispute), useDisputes()];
  return (
    <Loaded query={disputes}>
      {({ items }) => {
        const dispute = items.find(({ id }) => id === wanted);
        return dispute ? <Dispute key={wanted} dispute={dispute} /> : <NotFound />;
      }}
    </Loaded>
  );
}
