import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { useCampaign, useGet } from '../api/index.js';
import { readable } from '../entries/entry.js';
import { useMessages } from '../i18n/index.js';
import { ErrorNotice, useDebounced } from '../ui/index.js';
import { useGroups } from './hits.js';
import { msg } from './locales/index.js';

const ENTRIES_SHOWN = 5;

export function Results({ onLeave }: { onLeave: () => void }): ReactNode {
  const [t, { params }, navigate, id] = [useMessages(msg), useCampaign(), useNavigate(), useId()];
  const [[typed, setTyped], [active, setActive], [isChosen, setChosen]] = [useState(''), useState(0), useState(false)];
  const q = useDebounced(typed.trim(), 150);
  const options = { params, enabled: q !== '', keepPrevious: true };
  const found = useGet('GET /v1/campaigns/{campaign}/search', { ...options, query: { q } });
  const told = useGet('GET /v1/campaigns/{campaign}/timeline', {
    ...options,
    query: { q, order: 'desc', limit: ENTRIES_SHOWN },
  });
  const groups = useGroups(
    q,
    q ? found.data : undefined,
    told.data?.items.flatMap((item) => readable(item) ?? []) ?? [],
  );
  const hits = groups.flatMap((group) => group.hits);
  const isSettled = q === typed.trim() && [found, told].every((each) => each.isSuccess && !each.isPlaceholderData);

  // Enter may come before the answer to what was typed, and waits for it.
  const chosen = isChosen && isSettled ? hits[active]?.to : undefined;
  const follow = useEffectEvent((to: string): void => {
    onLeave();
    void navigate(to);
  });
  useEffect(() => void (chosen && follow(chosen)), [chosen]);
  useEffect(() => void document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' }), [id, active]);

  function onKey(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.nativeEvent.isComposing || (!step && event.key !== 'Enter')) return;
    event.preventDefault();
    setChosen(!step);
    if (step && hits.length > 0) setActive((active + step + hits.length) % hits.length);
  }

  return (
    <>
      <input
        autoFocus
        role="combobox"
        aria-label={t('A name, or a few words')}
        placeholder={t('A name, or a few words')}
        aria-expanded={hits.length > 0}
        aria-controls={id}
        aria-activedescendant={hits[active] && `${id}-${active}`}
        autoComplete="off"
        enterKeyHint="go"
        maxLength={200}
        value={typed}
        onKeyDown={onKey}
        onChange={({ target }) => {
          setTyped(target.value);
          setActive(0);
          setChosen(false);
        }}
      />
      <ErrorNotice error={found.error ?? told.error} />
      <p className="soft" role="status" hidden={hits.length > 0}>
        {q && isSettled
          ? t('Nothing has those words. Try fewer.')
          : t('People, places, threads, items, sessions and entries.')}
      </p>
      <div id={id} role="listbox" aria-label={t('Results')} className="stack hits" hidden={hits.length === 0}>
        {groups.map((group) => (
          <div key={group.name} role="group" aria-label={group.name}>
            <p className="eyebrow" aria-hidden>
              {group.name}
            </p>
            {group.hits.map((hit) => {
              const index = hits.indexOf(hit);
              return (
                <Link
                  key={index}
                  id={`${id}-${index}`}
                  role="option"
                  aria-selected={index === active}
                  to={hit.to}
                  onClick={onLeave}
                >
                  <span className="what">{hit.title}</span>
                  {hit.detail && <span className="soft small">{hit.detail}</span>}
                </Link>
              );
            })}
          </div>
        ))}
      </div>
    </>
  );
}
