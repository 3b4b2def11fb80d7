import { CircleStop, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCampaign } from '../../api/index.js';
import { useMessages } from '../../i18n/index.js';
import { useWording } from '../../sheets/wording.js';
import { Button, Checkbox, Dialog, Form, TextField } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import { RequestPrompts } from '../sending/refusal.js';
import { useCommandRequest } from '../sending/use-command-request.js';
import { AlwaysPublic } from '../turn/disclosure.js';
import { commandOf } from '../turn/draft.js';
import type { Turn } from '../turn/use-turn.js';

function StartSession({ turn, onClose }: { turn: Turn; onClose: () => void }): ReactNode {
  const [t, { label }, { campaign }] = [useMessages(msg), useWording(), useCampaign()];
  const request = useCommandRequest(onClose);
  const [title, setTitle] = useState('');
  const [absent, setAbsent] = useState<string[]>([]);
  const party = turn.scene.cast.filter(({ kind }) => kind === 'pc');
  // With nobody named, a character who is created later tonight is present too.
  const present = absent.length > 0 ? party.map(({ id }) => id).filter((id) => !absent.includes(id)) : undefined;
  const start = (): void => request.send({ type: 'StartSession', data: { title: title.trim() || undefined, present } });
  return (
    <Dialog title={t('Start a session')} onClose={onClose}>
      <Form submit={t('Start session {number}', { number: campaign.sessions + 1 })} onSubmit={start} onCancel={onClose}>
        <TextField label={label('title')} autoFocus maxLength={200} onChange={({ target }) => setTitle(target.value)} />
        {party.length > 0 && (
          <fieldset className="stack tight">
            <legend>{label('present')}</legend>
            {party.map(({ id, name }) => (
              <Checkbox
                key={id}
                label={name}
                checked={!absent.includes(id)}
                onChange={({ target }) =>
                  setAbsent(target.checked ? absent.filter((each) => each !== id) : [...absent, id])
                }
              />
            ))}
          </fieldset>
        )}
        <AlwaysPublic />
        <RequestPrompts request={request} scope="StartSession" />
      </Form>
    </Dialog>
  );
}

export function SessionControl({ turn }: { turn: Turn }): ReactNode {
  const [t, { campaign, game }] = [useMessages(msg), useCampaign()];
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
      {isStarting && <StartSession turn={turn} onClose={() => setStarting(false)} />}
    </div>
  );
}
