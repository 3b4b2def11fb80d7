import { Drama } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { CastMember } from '#api';
import { useMessages } from '../../i18n/index.js';
import { Button, Checkbox, Dialog, TextField } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import { RequestPrompts } from '../sending/refusal.js';
import { secrecy, useIsOn } from '../sending/switches.js';
import { useCommandRequest } from '../sending/use-command-request.js';
import { NamesDisclosed, UnheardOf } from '../turn/disclosure.js';
import type { Turn } from '../turn/use-turn.js';

/** The most that one command can name. */
const MOST_AT_ONCE = 100;

interface GroupProps {
  legend: string;
  npcs: readonly CastMember[];
  chosen: readonly string[];
  onChange: (chosen: string[]) => void;
}

function Group({ legend, npcs, chosen, onChange }: GroupProps): ReactNode {
  const t = useMessages(msg);
  const set = (ids: string[], isOn: boolean): void =>
    onChange([...chosen.filter((id) => !ids.includes(id)), ...(isOn ? ids : [])].slice(0, MOST_AT_ONCE));
  const all = npcs.map(({ id }) => id);
  const hasAll = all.slice(0, MOST_AT_ONCE).every((id) => chosen.includes(id));
  return (
    npcs.length > 0 && (
      <fieldset className="stack tight">
        <legend>{legend}</legend>
        <div className="chips">
          {npcs.map(({ id, name }) => (
            <label key={id} className="chip">
              <input
                type="checkbox"
                checked={chosen.includes(id)}
                onChange={({ target }) => set([id], target.checked)}
              />
              {name}
              <UnheardOf id={id} />
            </label>
          ))}
          <Button small variant="quiet" onClick={() => set(all, !hasAll)}>
            {hasAll ? t('Untick all') : t('Tick all')}
          </Button>
        </div>
      </fieldset>
    )
  );
}

function StageDialog({ turn, onClose }: { turn: Turn; onClose: () => void }): ReactNode {
  const [t, isHushed] = [useMessages(msg), useIsOn(secrecy)];
  const request = useCommandRequest((_entry, _sent, isOpen) => isOpen && onClose());
  const [sought, setSought] = useState('');
  const [ticked, setTicked] = useState<string[]>([]);
  const [wantsSecret, setWantsSecret] = useState<boolean>();
  const { cast, onStage, order, unheardOf } = turn.scene;
  const found = cast.filter(
    ({ kind, name }) => kind === 'npc' && name.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  // A search narrows what the buttons act on, so that nobody out of sight is retired.
  const chosen = found.map(({ id }) => id).filter((id) => ticked.includes(id));
  const secret = wantsSecret ?? (isHushed || chosen.some((id) => unheardOf.includes(id)));
  const action = (type: string, characters: string[], text: string): ReactNode => (
    <Button
      disabled={characters.length === 0 || request.isBusy}
      onClick={() => request.send({ type, data: { characters }, secret: secret || undefined })}
    >
      {text}
    </Button>
  );
  const group = { chosen, onChange: setTicked };
  const [here, away] = [true, false].map((isOn) => found.filter(({ id }) => onStage.includes(id) === isOn));
  return (
    <Dialog wide title={t('The NPCs')} onClose={onClose}>
      <p className="soft small">
        {t(
          'NPCs leave the stage when a fight or a session ends, and keep their sheets. A retired one leaves the story.',
        )}
      </p>
      <TextField
        type="search"
        label={t('Find an NPC')}
        value={sought}
        onChange={({ target }) => setSought(target.value)}
      />
      {found.length === 0 && <p className="soft">{t('No NPC has that name.')}</p>}
      <Group legend={t('On stage')} npcs={here!} {...group} />
      <Group legend={t('Off stage')} npcs={away!} {...group} />
      <Checkbox
        label={t('Keep this from the players')}
        checked={secret}
        onChange={({ target }) => setWantsSecret(target.checked)}
      />
      {!secret && <NamesDisclosed ids={chosen} />}
      <RequestPrompts request={request} />
      <div className="row end">
        {action('RetireCharacters', chosen, t('Retire'))}
        {action(
          'SendOffStage',
          chosen.filter((id) => onStage.includes(id) && !order.includes(id)),
          t('Send off stage'),
        )}
        {action('CallOnStage', chosen, t('Call on stage'))}
      </div>
    </Dialog>
  );
}

/** Calls NPCs back, sends them off and retires them, several at a time. */
export function Stage({ turn }: { turn: Turn }): ReactNode {
  const t = useMessages(msg);
  const [isOpen, setOpen] = useState(false);
  const { cast, onStage } = turn.scene;
  if (!cast.some(({ kind }) => kind === 'npc')) return null;
  const count = cast.length - onStage.length;
  return (
    <>
      <Button
        small
        icon={Drama}
        title={t('Call NPCs back, send them off or retire them')}
        onClick={() => setOpen(true)}
      >
        {count > 0 ? t('{count} off stage', { count }) : t('Stage')}
      </Button>
      {isOpen && <StageDialog turn={turn} onClose={() => setOpen(false)} />}
    </>
  );
}
