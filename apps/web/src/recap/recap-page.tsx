import './recap.css';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'react-router';
import type { Recap, RecapQuery } from '#api';
import { useCampaign, useGet, useSessions } from '../api/index.js';
import { EntryLink } from '../entries/entry-line.js';
import { CharacterPicker, SessionPicker, useSessionName } from '../entries/pickers.js';
import { SheetChanges } from '../entries/sheet-changes.js';
import { useMessages } from '../i18n/index.js';
import { NoteText } from '../notes/note-text.js';
import { SessionActions } from '../sessions/session-actions.js';
import { SessionDay } from '../sessions/session-day.js';
import { useUrlState } from '../shell/url-state.js';
import { Checkbox, CopyField, Empty, Loaded, Page, SelectField } from '../ui/index.js';
import { msg } from './locales/index.js';

/** The server covers no more in one recap. */
const MOST_SESSIONS = 20;

function Told({ recap: { sessions, parts, changes } }: { recap: Recap }): ReactNode {
  const [t, nameOf] = [useMessages(msg), useSessionName()];
  const isEmpty = parts.length + changes.length === 0 && sessions.every(({ summary }) => !summary);
  return (
    <article className="recap card stack">
      {sessions.map((session) => (
        <section key={session.number} className="stack tight">
          <header className="row spread">
            <div>
              <h2>{nameOf(session.number)}</h2>
              <SessionDay session={session} />
            </div>
            <div className="row">
              <SessionActions session={session} />
            </div>
          </header>
          {session.summary && <NoteText className="lede" text={session.summary} />}
        </section>
      ))}
      {parts.map(({ id, heading, lines }) => (
        <section key={id} className="stack tight">
          <h3 className="eyebrow">{heading}</h3>
          <ol className="plain">
            {lines.map(({ seq, text }, index) => (
              <li key={index} className="line">
                <EntryLink seq={seq} />
                <NoteText text={text} entry={{ seq, place: seq }} />
              </li>
            ))}
          </ol>
        </section>
      ))}
      {changes.length > 0 && (
        <section className="stack tight">
          <h3 className="eyebrow">{t('How the sheets changed')}</h3>
          <SheetChanges changes={changes} at={sessions.at(-1)!.lastSeq} />
        </section>
      )}
      {isEmpty && <p className="soft">{t('Nothing worth telling has happened yet.')}</p>}
    </article>
  );
}

function useRecap(number: number, query: RecapQuery): UseQueryResult<Recap> {
  const params = { ...useCampaign().params, number };
  return useGet('GET /v1/campaigns/{campaign}/sessions/{number}/recap', { params, query });
}

function LastSession({ first, value }: { first: number; value?: number }): ReactNode {
  const [t, address, nameOf] = [useMessages(msg), useUrlState(), useSessionName()];
  const later = useSessions().data?.items.filter(({ number }) => number > first) ?? [];
  if (later.length === 0) return null;
  return (
    <SelectField
      label={t('Up to')}
      value={value ?? ''}
      onChange={({ target }) => address.set({ session: first, to: target.value })}
    >
      <option value="">{t('Only this one')}</option>
      {later.slice(0, MOST_SESSIONS - 1).map(({ number }) => (
        <option key={number} value={number}>
          {nameOf(number)}
        </option>
      ))}
    </SelectField>
  );
}

function RecapOf({ session }: { session: number }): ReactNode {
  const [t, address, { isGm }] = [useMessages(msg), useUrlState(), useCampaign()];
  const [to, character] = [address.number('to'), address.text('character')];
  // A recap is made to be passed on, so even a GM's has no secrets unless they ask.
  const isAsked = isGm && address.text('view') === 'gm';
  // The box answers a tap at once, before the address has changed. Any other address, as on Back, overrules the tap.
  const { key } = useLocation();
  const [tap, setTap] = useState<{ key: string; isOn: boolean }>();
  const hasSecrets = tap?.key === key ? tap.isOn : isAsked;
  function showSecrets(isOn: boolean): void {
    setTap({ key, isOn });
    address.set({ view: isOn ? 'gm' : undefined }, { replace: true });
  }
  const recap = useRecap(session, { to, character, view: hasSecrets ? undefined : 'table' });
  // The chat is the whole table's, so even a GM copies the table's view.
  const forChat = useRecap(session, { to, character, view: 'table' }).data?.markdown;
  return (
    <>
      <div className="row filters">
        <SessionPicker
          required
          value={session}
          onChange={(number) => address.set({ session: number, to: undefined })}
        />
        <LastSession first={session} value={to} />
        <CharacterPicker value={character} onChange={(id) => address.set({ character: id })} />
      </div>
      {isGm && (
        <Checkbox
          label={t('Include secrets and NPCs’ sheets')}
          checked={hasSecrets}
          onChange={({ target }) => showSecrets(target.checked)}
        />
      )}
      <Loaded query={recap}>{(data) => <Told recap={data} />}</Loaded>
      {forChat && <CopyField label={t('To paste into a chat')} text={forChat} rows={6} />}
    </>
  );
}

export function RecapPage(): ReactNode {
  const [t, address, { campaign }] = [useMessages(msg), useUrlState(), useCampaign()];
  return (
    <Page title={t('Recap')} width="narrow" hideTitle>
      {campaign.sessions > 0 ? (
        <RecapOf session={address.number('session') ?? campaign.sessions} />
      ) : (
        <Empty title={t('No session has been played yet')} hint={t('The recap begins when the GM starts one.')} />
      )}
    </Page>
  );
}
