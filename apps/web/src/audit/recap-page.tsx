import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import type { Recap, RecapQuery } from '#api';
import { useCampaign, useGet } from '../api/index.js';
import { SheetChanges } from '../entries/sheet-changes.js';
import { EntryLink } from '../entries/entry-line.js';
import { CharacterPicker, SessionPicker, useSessionName } from '../entries/pickers.js';
import { useMessages } from '../i18n/index.js';
import { useUrlState } from '../shell/url-state.js';
import { Checkbox, CopyField, Empty, Loaded, Panel } from '../ui/index.js';
import { msg } from './locales/index.js';
import { ReviewPage } from './review-page.js';

const HEADINGS = {
  notes: msg('Notes'),
  turningPoints: msg('Turning points'),
  loot: msg('Loot'),
};

const PARTS = ['notes', 'turningPoints', 'loot'] as const;

function RecapPanel({ recap, forChat }: { recap: Recap; forChat?: string }): ReactNode {
  const [t, nameOf] = [useMessages(msg), useSessionName()];
  const parts = PARTS.filter((part) => recap[part].length > 0);
  return (
    <Panel title={nameOf(recap.session.number)}>
      {recap.session.summary && <p className="prose">{recap.session.summary}</p>}
      {parts.map((part) => (
        <section key={part} className="stack tight">
          <h3 className="eyebrow">{t(HEADINGS[part])}</h3>
          <ol className="plain">
            {recap[part].map(({ seq, text }, index) => (
              <li key={index} className="line">
                <EntryLink seq={seq} />
                <p className="prose">{text}</p>
              </li>
            ))}
          </ol>
        </section>
      ))}
      {recap.changes.length > 0 && (
        <section className="stack tight">
          <h3 className="eyebrow">{t('How the sheets changed')}</h3>
          <SheetChanges changes={recap.changes} at={recap.session.lastSeq} />
        </section>
      )}
      {parts.length + recap.changes.length === 0 && (
        <p className="soft">{t('Nothing worth telling has happened yet.')}</p>
      )}
      {forChat && <CopyField label={t('To paste into a chat')} text={forChat} rows={6} />}
    </Panel>
  );
}

function useRecap(number: number, query: RecapQuery): UseQueryResult<Recap> {
  const params = { ...useCampaign().params, number };
  return useGet('GET /v1/campaigns/{campaign}/sessions/{number}/recap', {
    params,
    query,
    enabled: number > 0,
  });
}

export function RecapPage(): ReactNode {
  const [t, address, { campaign, isGm }] = [useMessages(msg), useUrlState(), useCampaign()];
  const [session, character] = [address.number('session') ?? campaign.sessions, address.text('character')];
  // A recap is made to be passed on, so even a GM's has no secrets unless they ask.
  const isAsked = isGm && address.text('view') === 'gm';
  // The box answers a tap at once, before the address has changed, and follows the address on Back.
  const [hasSecrets, setHasSecrets] = useState(isAsked);
  useEffect(() => setHasSecrets(isAsked), [isAsked]);
  function showSecrets(isOn: boolean): void {
    setHasSecrets(isOn);
    address.set({ view: isOn ? 'gm' : undefined }, { replace: true });
  }
  const recap = useRecap(session, { character, view: hasSecrets ? undefined : 'table' });
  // The chat is the whole table's, so even a GM copies the table's view.
  const shared = useRecap(session, { character, view: 'table' });
  return (
    <ReviewPage title={t('Recap')} lead={t('A session in short, for whoever missed it.')}>
      {session > 0 ? (
        <>
          <div className="row filters">
            <SessionPicker required value={session} onChange={(number) => address.set({ session: number })} />
            <CharacterPicker value={character} onChange={(id) => address.set({ character: id })} />
          </div>
          {isGm && (
            <Checkbox
              label={t('Include secrets and NPCs’ sheets')}
              checked={hasSecrets}
              onChange={({ target }) => showSecrets(target.checked)}
            />
          )}
          <Loaded query={recap}>{(data) => <RecapPanel recap={data} forChat={shared.data?.markdown} />}</Loaded>
        </>
      ) : (
        <Empty title={t('No session has been played yet')} hint={t('The recap begins when the GM starts one.')} />
      )}
    </ReviewPage>
  );
}
