import { Ban, Eye, PenLine } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TimelineItem } from '#api';
import { useCampaign, useSend } from '../api/index.js';
import { Summary } from '../entries/entry-line.js';
import { readable } from '../entries/entry.js';
import { useWords } from '../i18n/index.js';
import { Button, Checkbox, Dialog, Form, Notice } from '../ui/index.js';
import { CorrectionForm } from './correction-form.js';
import { directly, isCorrectable } from './correction.js';
import { words } from './words.js';

const ICONS = { amend: PenLine, void: Ban, reveal: Eye };
type EntryAction = keyof typeof ICONS;

function RevealForm({ seq, onDone }: { seq: number; onDone: () => void }): ReactNode {
  const [t, send] = [useWords(words), useSend()];
  const [isAll, setAll] = useState(false);
  const data = isAll ? { upTo: seq } : { entry: seq };
  return (
    <Form
      submit={t.reveal}
      status={send}
      onSubmit={() => send.mutate({ type: 'RevealEntry', data }, { onSuccess: onDone })}
    >
      <p>{t.revealHelp}</p>
      <Checkbox label={t.revealAll} checked={isAll} onChange={() => setAll(!isAll)} />
    </Form>
  );
}

/** The buttons for what a GM may do about an entry. */
export function EntryActions({ item }: { item: TimelineItem }): ReactNode {
  const [t, { game, isGm }] = [useWords(words), useCampaign()];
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
          {t[each]}
        </Button>
      ))}
      {act && entry && acts.includes(act) && (
        <Dialog title={t[`${act}Entry`](entry.seq)} wide={act === 'amend'} onClose={close}>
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
              submit={t[act]}
              onDone={close}
            />
          )}
        </Dialog>
      )}
    </>
  );
}
