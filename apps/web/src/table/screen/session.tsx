import { CircleStop, NotebookPen, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCampaign } from '../../api/index.js';
import { useMessages } from '../../i18n/index.js';
import { Attendance } from '../../sessions/attendance.js';
import { useWording } from '../../sheets/wording.js';
import { Button, ButtonLink, Dialog, Form, TextField } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import { RequestPrompts } from '../sending/refusal.js';
import { useCommandRequest } from '../sending/use-command-request.js';
import { AlwaysPublic } from '../turn/disclosure.js';
import { commandOf } from '../turn/draft.js';
import type { Turn } from '../turn/use-turn.js';

function StartSession({ onClose }: { onClose: () => void }): ReactNode {
  const [t, { label }, { campaign }] = [useMessages(msg), useWording(), useCampaign()];
  const request = useCommandRequest(onClose);
  const [title, setTitle] = useState('');
  const [date, setDate] = useState('');
  const [typedNumber, setNumber] = useState<string>();
  const [present, setPresent] = useState<string[]>();
  const next = campaign.sessions + 1;
  const number = Number(typedNumber) || undefined;
  const data = { title: title.trim() || undefined, date: date || undefined, number, present };
  const start = (): void => request.send({ type: 'StartSession', data });
  return (
    <Dialog title={t('Start a session')} onClose={onClose}>
      <Form submit={t('Start session {number}', { number: number ?? next })} onSubmit={start} onCancel={onClose}>
        <TextField label={label('title')} autoFocus maxLength={200} onChange={({ target }) => setTitle(target.value)} />
        <div className="halves">
          <TextField
            label={label('date')}
            help={t('Leave it empty if you are playing now.')}
            type="date"
            max="9999-12-31"
            onChange={({ target }) => setDate(target.value)}
          />
          <TextField
            label={label('StartSession.number')}
            type="number"
            min={next}
            value={typedNumber ?? next}
            onChange={({ target }) => setNumber(target.value)}
          />
        </div>
        {/* With nobody named, a character who is created later tonight is present too. */}
        <Attendance present={present} onChange={(ids, isEveryone) => setPresent(isEveryone ? undefined : ids)} />
        <AlwaysPublic />
        <RequestPrompts request={request} scope="StartSession" />
      </Form>
    </Dialog>
  );
}

export function SessionControl({ turn }: { turn: Turn }): ReactNode {
  const [t, { campaign, game, home }] = [useMessages(msg), useCampaign()];
  const [isStarting, setStarting] = useState(false);
  const { session } = campaign;
  const end = (): void =>
    turn.begin({
      title: t('End the session'),
      command: commandOf(game, 'EndSession'),
      data: {},
      fixed: [],
      isPublic: true,
    });
  return (
    <div className="session">
      {session && (
        <p>
          <span className="eyebrow">{t('Session {number}', { number: session.number })} </span>
          <strong>{session.title}</strong>
        </p>
      )}
      {session ? (
        <Button variant="quiet" icon={CircleStop} label={t('End the session')} onClick={end}>
          {t('End')}
        </Button>
      ) : (
        <Button variant="primary" icon={Play} onClick={() => setStarting(true)}>
          {t('Start a session')}
        </Button>
      )}
      {!session && (
        <ButtonLink icon={NotebookPen} to={`${home}/write-up`}>
          {t('Write up a session')}
        </ButtonLink>
      )}
      {isStarting && <StartSession onClose={() => setStarting(false)} />}
    </div>
  );
}
