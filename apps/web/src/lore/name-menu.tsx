import './lore.css';
import { EyeOff, Plus } from 'lucide-react';
import { type ReactNode, use, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import type { LoreRef } from '#api';
import { searchable } from '#i18n';
import { CampaignContext, useCampaign, useSend } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { secrecy, useIsOn } from '../table/sending/switches.js';
import { Badge, Button, toastError } from '../ui/index.js';
import { Floating } from './floating.js';
import { msg } from './locales/index.js';
import { keysOf, KIND_NAMES, type NameOfPage, namesOf, useNames } from './names.js';

const MOST_OFFERED = 6;

/** An @ that starts a word, and up to four words after it. */
const BEING_TYPED = /(?<![\p{L}\p{N}])@((?:[\p{L}\p{N}'’-]+ ?){0,4})$/u;

/** What has been typed after an @, if the text before the caret ends with one. */
function nameBeingTyped(before: string): string | undefined {
  return BEING_TYPED.exec(before.slice(-80))?.[1];
}

function offered(all: NameOfPage[], typed: string): NameOfPage[] {
  const sought = searchable(typed).trim();
  const rank = ({ name, isSecret }: NameOfPage): number =>
    Number(!searchable(name).startsWith(sought)) * 2 + Number(isSecret);
  const found = all.filter(({ name }) => searchable(name).includes(sought));
  return found.sort((one, other) => rank(one) - rank(other)).slice(0, MOST_OFFERED);
}

function NewPage({ name, isSecret, onSent }: { name: string; isSecret?: boolean; onSent: () => void }): ReactNode {
  const [t, send, isSwitchOn] = [useMessages(msg), useSend(), useIsOn(secrecy)];
  const [secret, setSecret] = useState(isSecret ?? isSwitchOn);
  // The text gets the name at once: when the answer comes, the user may have typed on or saved it.
  function add(kind: LoreRef['kind']): void {
    send.mutateAsync({ type: 'AddLore', data: { kind, name }, secret }).catch(toastError);
    onSent();
  }
  return (
    <div className="stack tight new-page" role="group" aria-label={t('New page: {name}', { name })}>
      <div className="row spread">
        <strong>{t('New page: {name}', { name })}</strong>
        <Button small icon={EyeOff} aria-pressed={secret} onClick={() => setSecret(!secret)}>
          {t('Secret page')}
        </Button>
      </div>
      <div className="row">
        {keysOf(KIND_NAMES).map((kind) => (
          <Button key={kind} small icon={Plus} onClick={() => add(kind)}>
            {t(KIND_NAMES[kind])}
          </Button>
        ))}
      </div>
    </div>
  );
}

interface NameMenuProps {
  box: HTMLTextAreaElement;
  typed: string;
  /** Whether the text is secret, if the box knows. A new page then starts as a secret too. */
  isSecret?: boolean;
  onPick: (name: string) => void;
  onClose: () => void;
}

/** The names that fit what was typed after an @, and for a GM a new page of that name. */
function NameMenu({ box, typed, isSecret, onPick, onClose }: NameMenuProps): ReactNode {
  const [t, { isGm }] = [useMessages(msg), useCampaign()];
  const found = offered(useNames().flatMap(namesOf), typed);
  const [moves, setMoves] = useState(0);
  const active = ((moves % found.length) + found.length) % found.length;
  const name = typed.trim();
  const isNew = isGm && name !== '' && !found.some((each) => searchable(each.name) === searchable(name));
  const isShown = isNew || found.length > 0;

  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    if (event.isComposing || !isShown) return;
    if (event.key === 'Escape') onClose();
    else if (found.length === 0) return;
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp')
      setMoves(active + (event.key === 'ArrowUp' ? -1 : 1));
    else if (event.key === 'Enter') onPick(found[active]!.name);
    else return;
    // The form is not sent, nor its dialog closed.
    event.preventDefault();
    event.stopPropagation();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    box.addEventListener('keydown', listener);
    return () => box.removeEventListener('keydown', listener);
  }, [box]);

  return (
    isShown && (
      <Floating className="card floating stack tight" anchor={() => box.getBoundingClientRect()}>
        {found.length > 0 && (
          <div role="listbox" aria-label={t('Names')}>
            {found.map((each, index) => (
              <div
                key={`${each.page.id} ${each.name}`}
                role="option"
                aria-selected={index === active}
                className="option row"
                onClick={() => onPick(each.name)}
              >
                {each.name}
                <span className="soft small">
                  {each.name === each.page.name ? t(KIND_NAMES[each.page.kind]) : each.page.name}
                </span>
                {each.isSecret && <Badge tone="secret">{t('Secret')}</Badge>}
              </div>
            ))}
          </div>
        )}
        {found[active] && (
          <span className="sr-only" aria-live="polite">
            {found[active].name}
          </span>
        )}
        {isNew && <NewPage name={name} isSecret={isSecret} onSent={() => onPick(name)} />}
      </Floating>
    )
  );
}

interface NamePicking {
  menu: ReactNode;
  /** Call it whenever the caret moves. */
  follow(box: HTMLTextAreaElement): void;
  close(): void;
}

/** Lets an @ in a note's box pick a name, which then replaces it as plain text. */
export function useNamePicking(value: string, onText: (text: string) => void, isSecret?: boolean): NamePicking {
  const isInCampaign = use(CampaignContext) !== undefined;
  const [caret, setCaret] = useState<{ box: HTMLTextAreaElement; at: number }>();
  const [escapedAt, setEscapedAt] = useState<number>();
  const [picked, setPicked] = useState<typeof caret>();
  useLayoutEffect(() => picked?.box.setSelectionRange(picked.at, picked.at), [picked]);
  const typed = caret && isInCampaign ? nameBeingTyped(value.slice(0, caret.at)) : undefined;
  const start = caret && typed !== undefined ? caret.at - typed.length - 1 : undefined;
  function pick(name: string): void {
    onText(value.slice(0, start) + name + value.slice(caret!.at));
    setPicked({ box: caret!.box, at: start! + name.length });
  }
  return {
    menu: caret && typed !== undefined && start !== escapedAt && (
      <NameMenu box={caret.box} typed={typed} isSecret={isSecret} onPick={pick} onClose={() => setEscapedAt(start)} />
    ),
    follow(box) {
      const hasSign = box.value.slice(0, box.selectionStart).includes('@');
      setCaret(hasSign ? { box, at: box.selectionStart } : undefined);
      if (!hasSign) setEscapedAt(undefined);
    },
    close: () => setCaret(undefined),
  };
}
