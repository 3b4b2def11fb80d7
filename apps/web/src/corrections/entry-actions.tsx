import { Ban, Eye, PenLine, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { EntryView, TimelineItem } from '#api';
import { useCampaign, useSend } from '../api/index.js';
import { Summary } from '../entries/entry-line.js';
import { readable, useEntry } from '../entries/entry.js';
import { useMessages } from '../i18n/index.js';
import { Button, Checkbox, Dialog, Form, Notice } from '../ui/index.js';
import { CorrectionForm } from './correction-form.js';
import { directly, isCorrectable, isUndoable } from './correction.js';
import { msg } from './locales/index.js';
import { UndoForm } from './undo-form.js';

const ACTS = {
  amend: msg('Amend'),
  void: msg('Void'),
  undo: msg('Undo'),
  reveal: msg('Reveal'),
};

const TITLES = {
  amend: (seq: number) => msg('Amend entry {seq}', { seq }),
  void: (seq: number) => msg('Void entry {seq}', { seq }),
  undo: (seq: number) => msg('Undo entry {seq}', { seq }),
  reveal: (seq: number) => msg('Reveal entry {seq}', { seq }),
};

const ICONS = { amend: PenLine, void: Ban, undo: Undo2, reveal: Eye };
type EntryAction = keyof typeof ICONS;

function RevealForm({ seq, onDone }: { seq: number; onDone: () => void }): ReactNode {
  const [t, send] = [useMessages(msg), useSend()];
  const [isAll, setAll] = useState(false);
  const data = isAll ? { upTo: seq } : { entry: seq };
  return (
    <Form
      submit={t('Reveal')}
      status={send}
      onSubmit={() => send.mutate({ type: 'RevealEntry', data }, { onSuccess: onDone })}
    >
      <p>{t('The whole table will be able to read it. This cannot be taken back.')}</p>
      <Checkbox label={t('Reveal every earlier secret too')} checked={isAll} onChange={() => setAll(!isAll)} />
    </Form>
  );
}

/** The buttons for what a GM may do about an entry. */
export function EntryActions({ item }: { item: TimelineItem }): ReactNode {
  const { game, isGm } = useCampaign();
  const entry = isGm ? readable(item) : undefined;
  if (!entry) return null;
  const acts: EntryAction[] = [
    ...(isCorrectable(entry, game.commands) ? (['amend', 'void'] as const) : []),
    ...(isUndoable(entry, game.commands) ? (['undo'] as const) : []),
    ...(entry.secret && !entry.revealed ? (['reveal'] as const) : []),
  ];
  return (
    <>
      {entry.voidedBy && <AmendSuccessor seq={entry.voidedBy} place={entry.place} />}
      <Actions entry={entry} acts={acts} />
    </>
  );
}

/** A blow that was soaked, rerolled or amended is amended through the entry that now stands in its place. */
function AmendSuccessor({ seq, place }: { seq: number; place: number }): ReactNode {
  const entry = readable(useEntry(seq).data);
  if (entry?.place !== place) return null;
  if (entry.voidedBy) return <AmendSuccessor seq={entry.voidedBy} place={place} />;
  return <Actions entry={entry} acts={['amend']} />;
}

function Actions({ entry, acts }: { entry: EntryView; acts: readonly EntryAction[] }): ReactNode {
  const t = useMessages(msg);
  const [act, setAct] = useState<EntryAction>();
  const close = (): void => setAct(undefined);
  return (
    <>
      {acts.map((each) => (
        <Button key={each} small icon={ICONS[each]} onClick={() => setAct(each)}>
          {t(ACTS[each])}
        </Button>
      ))}
      {act && acts.includes(act) && (
        <Dialog title={t(TITLES[act](entry.seq))} wide={act === 'amend'} onClose={close}>
          <Notice>
            <Summary item={entry} />
          </Notice>
          {act === 'reveal' ? (
            <RevealForm seq={entry.seq} onDone={close} />
          ) : act === 'undo' ? (
            <UndoForm entry={entry} onDone={close} />
          ) : (
            <CorrectionForm
              entry={entry}
              how={act}
              commandFor={directly}
              voidsMore={act === 'void'}
              submit={t(ACTS[act])}
              onDone={close}
            />
          )}
        </Dialog>
      )}
    </>
  );
}
