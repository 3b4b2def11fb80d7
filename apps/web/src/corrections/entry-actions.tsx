import { Ban, Eye, PenLine } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TimelineItem } from '#api';
import { useCampaign, useSend } from '../api/index.js';
import { Summary } from '../entries/entry-line.js';
import { readable } from '../entries/entry.js';
import { useMessages } from '../i18n/index.js';
import { Button, Checkbox, Dialog, Form, Notice } from '../ui/index.js';
import { CorrectionForm } from './correction-form.js';
import { directly, isCorrectable } from './correction.js';
import { msg } from './locales/index.js';

const ACTS = {
  amend: msg('Amend'),
  void: msg('Void'),
  reveal: msg('Reveal'),
};

const TITLES = {
  amend: (seq: number) => msg('Amend entry {seq}', { seq }),
  void: (seq: number) => msg('Void entry {seq}', { seq }),
  reveal: (seq: number) => msg('Reveal entry {seq}', { seq }),
};

const ICONS = { amend: PenLine, void: Ban, reveal: Eye };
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
  const [t, { game, isGm }] = [useMessages(msg), useCampaign()];
  const [act, setAct] = useState<EntryAction>();
  const entry = isGm ? readable(item) : undefined;
  const acts: EntryAction[] = [
    ...(entry && isCorrectable(entry, game.commands) ? (['amend', 'void'] as const) : []),
    ...(entry?.secret && !entry.revealed ? (['reveal'] as const) : []),
  ];
  const close = (): void => setAct(undefined);
  return (
    <>
      {acts.map((each) => (
        <Button key={each} small icon={ICONS[each]} onClick={() => setAct(each)}>
          {t(ACTS[each])}
        </Button>
      ))}
      {act && entry && acts.includes(act) && (
        <Dialog title={t(TITLES[act](entry.seq))} wide={act === 'amend'} onClose={close}>
          <Notice>
            <Summary item={entry} />
          </Notice>
          {act === 'reveal' ? (
            <RevealForm seq={entry.seq} onDone={close} />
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
