import type { UseQueryResult } from '@tanstack/react-query';
import { PenLine, Undo2 } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import type { EntryView, Page, TimelineItem } from '#api';
import { useCampaign, useGet } from '../../api/index.js';
import { UndoOutlook } from '../../corrections/undo-form.js';
import { DisputeButton } from '../../disputes/dispute-button.js';
import { EntryLink, EntryFootnotes, Summary } from '../../entries/entry-line.js';
import { EntryText } from '../../entries/entry-text.js';
import { readable } from '../../entries/entry.js';
import { StarButton } from '../../entries/star-button.js';
import { useMessages } from '../../i18n/index.js';
import { NoteArea } from '../../notes/note-area.js';
import { Button, Dialog, Form, Loaded } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import { RequestPrompts } from '../sending/refusal.js';
import { secrecy, useIsOn } from '../sending/switches.js';
import { useCommandRequest } from '../sending/use-command-request.js';
import type { Turn } from '../turn/use-turn.js';
import { undoable } from './undoable.js';

const LATEST = 30;

function useLatest(): UseQueryResult<Page<TimelineItem>> {
  return useGet('GET /v1/campaigns/{campaign}/timeline', {
    params: useCampaign().params,
    query: { order: 'desc', limit: LATEST },
  });
}

/** The newest entries first. A player can dispute one from here. */
export function Latest({ most = LATEST }: { most?: number }): ReactNode {
  const [t, { isGm }, latest] = [useMessages(msg), useCampaign(), useLatest()];
  return (
    <Loaded query={latest}>
      {({ items }) => (
        <ol className="latest plain" aria-label={t('Latest entries')}>
          {items
            .flatMap((item) => readable(item) ?? [])
            .slice(0, most)
            .map((entry) => (
              <li key={entry.seq} className="line starrable">
                <EntryLink seq={entry.seq} />
                <div className="row spread">
                  <EntryText item={entry} />
                  <EntryFootnotes entry={entry} />
                  {!isGm && entry.voidedBy === null && entry.rolls.length + entry.changes.length > 0 && (
                    <DisputeButton seq={entry.seq} />
                  )}
                </div>
                <StarButton entry={entry} />
              </li>
            ))}
        </ol>
      )}
    </Loaded>
  );
}

/** What has just happened, for a screen on which the list is out of sight. */
export function LastEntry({ unless }: { unless?: number }): ReactNode {
  const entry = useLatest().data?.items.find(readable);
  return <p aria-live="polite">{entry && entry.seq !== unless && <Summary item={entry} />}</p>;
}

export function NoteBox(): ReactNode {
  const [t, secret] = [useMessages(msg), useIsOn(secrecy) || undefined];
  const whoReads = useCampaign().isGm ? t('A note that only the GM sees…') : t('Your diary, for you and the GM…');
  const [text, setText] = useState('');
  // What was typed while the note was on its way is the start of the next one.
  const request = useCommandRequest((_, { data }) => {
    const sent = data?.text as string;
    setText((now) => (now.trimStart().startsWith(sent) ? now.trimStart().slice(sent.length).trimStart() : now));
  });
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (text.trim()) request.send({ type: 'AddNote', data: { text: text.trim() }, secret });
  }
  return (
    <form className="note-box stack tight" onSubmit={submit}>
      <div className="row">
        <NoteArea
          rows={1}
          sendsOnEnter
          aria-label={t('Note')}
          placeholder={secret ? whoReads : t('Write down what happens…')}
          value={text}
          onText={setText}
        />
        <Button type="submit" icon={PenLine} label={t('Add the note')} aria-busy={request.isBusy} />
      </div>
      <RequestPrompts request={request} scope="AddNote" />
    </form>
  );
}

function ConfirmUndo({ turn, entry, onClose }: { turn: Turn; entry: EntryView; onClose: () => void }): ReactNode {
  const t = useMessages(msg);
  const request = useCommandRequest((undone, _sent, isOpen) => {
    if (isOpen) onClose();
    turn.finish(undone);
  });
  const undo = (): void => request.send({ type: 'UndoEntry', data: { entry: entry.seq } });
  return (
    <Dialog title={t('Undo this entry?')} onClose={onClose}>
      <Form
        submit={t('Undo it')}
        status={{ isPending: request.isBusy, error: null }}
        onSubmit={undo}
        onCancel={onClose}
      >
        <Summary item={entry} />
        <UndoOutlook entry={entry} />
        <RequestPrompts request={request} />
      </Form>
    </Dialog>
  );
}

/** It names the entry first: a phone may have added one a moment ago. */
export function Undo({ turn }: { turn: Turn }): ReactNode {
  const [t, { me }, latest] = [useMessages(msg), useCampaign(), useLatest()];
  const [chosen, setChosen] = useState<EntryView>();
  const entry = undoable(latest.data?.items ?? [], me);
  const choose = async (): Promise<void> => setChosen(undoable((await latest.refetch()).data?.items ?? [], me));
  return (
    <>
      <Button icon={Undo2} disabled={!entry} title={entry?.summary} onClick={() => void choose()}>
        {t('Undo')}
      </Button>
      {chosen && <ConfirmUndo turn={turn} entry={chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}
