import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import type { DisputeRemark, DisputeView } from '#api';
import { useCampaign, useSend } from '../api/index.js';
import { EntryExplanation } from '../entries/entry-detail.js';
import { EntryLink, EntryFootnotes, Summary } from '../entries/entry-line.js';
import { isRedacted, readable, useEntry } from '../entries/entry.js';
import { useFormats, useWords } from '../i18n/index.js';
import { NotFound } from '../shell/error-pages.js';
import { commonWords, Form, Loaded, Page, Panel, TextArea } from '../ui/index.js';
import { Status, useDisputes } from './disputes-page.js';
import { RulingForm } from './ruling-form.js';
import { words } from './words.js';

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
  const [t, send] = [useWords(words), useSend()];
  const [text, setText] = useState('');
  const comment = (): void =>
    send.mutate({ type: 'CommentOnDispute', data: { dispute, text } }, { onSuccess: () => setText('') });
  return (
    <Form submit={t.send} status={send} onSubmit={comment}>
      <TextArea label={t.comment} required value={text} onChange={({ target }) => setText(target.value)} />
    </Form>
  );
}

function Disputed({ seq }: { seq: number }): ReactNode {
  const [t, common, entry] = [useWords(words), useWords(commonWords), useEntry(seq)];
  return (
    <Panel title={t.theEntry} actions={<EntryLink seq={seq}>{common.entry(seq)}</EntryLink>}>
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
  const [t, entry] = [useWords(words), readable(useEntry(ruling.seq).data)];
  return (
    <>
      <Remark remark={ruling} />
      {!!entry?.replaces.length && <EntryExplanation entry={entry} />}
      <EntryLink seq={ruling.seq}>{t.seeRuling}</EntryLink>
    </>
  );
}

function Dispute({ dispute }: { dispute: DisputeView }): ReactNode {
  const [t, { isGm, me }] = [useWords(words), useCampaign()];
  const { id, entry, status, opening, comments, ruling } = dispute;
  return (
    <Page title={t.about(entry)}>
      <div className="halves">
        <div className="stack">
          <Disputed seq={entry} />
          <Panel title={t.talk}>
            <div className="stack tight">
              {[opening, ...comments].map((remark) => (
                <Remark key={remark.seq} remark={remark} />
              ))}
            </div>
            {!ruling && me.role !== 'viewer' && <CommentForm dispute={id} />}
          </Panel>
        </div>
        <Panel title={t.ruling} actions={<Status status={status} />}>
          {ruling ? (
            <Ruled ruling={ruling} />
          ) : isGm ? (
            <RulingForm dispute={dispute} />
          ) : (
            <p className="soft">{t.waiting}</p>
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
