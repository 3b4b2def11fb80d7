import { BookUser, Play, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import type { EntryView, TimelineItem } from '#api';
import { useCampaign } from '../api/index.js';
import { EntryActions } from '../corrections/entry-actions.js';
import { DisputeButton } from '../disputes/dispute-button.js';
import { useFormats, useMessages } from '../i18n/index.js';
import { ButtonLink, CopyField } from '../ui/index.js';
import { msg } from './locales/index.js';
import { SheetChanges } from './sheet-changes.js';
import { Rolls } from './dice.js';
import { readable } from './entry.js';
import { ROLE_NAMES } from '../ui/role-names.js';

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="stack tight">
      <h3 className="eyebrow">{title}</h3>
      {children}
    </section>
  );
}

export function Arithmetic({ lines }: { lines: readonly string[] }): ReactNode {
  return (
    <ol className="plain arithmetic">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ol>
  );
}

/** An entry's dice, arithmetic and changes. */
export function EntryExplanation({ entry }: { entry: EntryView }): ReactNode {
  const t = useMessages(msg);
  const saysMore = entry.explanation.join(' ') !== entry.summary && entry.explanation.length > 0;
  return (
    <div className="workings">
      <div className="stack">
        {entry.rolls.length > 0 && (
          <Part title={t('Dice')}>
            <Rolls rolls={entry.rolls} />
          </Part>
        )}
        {saysMore && (
          <Part title={t('How it was worked out')}>
            <Arithmetic lines={entry.explanation} />
          </Part>
        )}
      </div>
      {entry.changes.length > 0 && (
        <Part title={t('What it changed')}>
          <SheetChanges changes={entry.changes} at={entry.seq} />
        </Part>
      )}
    </div>
  );
}

/** A day that was given without a time is stored as its midnight in the campaign's zone, and is that day everywhere. */
function dayAlone(iso: string, timeZone: string): string | undefined {
  // Swedish writes times as ISO 8601 does.
  const [day, time] = new Date(iso).toLocaleString('sv', { timeZone }).split(' ');
  return time === '00:00:00' ? `${day!.padStart(10, '0')}T12:00` : undefined;
}

function Facts({ entry }: { entry: EntryView }): ReactNode {
  const [t, { date, dateTime }, { campaign }] = [useMessages(msg), useFormats(), useCampaign()];
  const { actor, gameTime, playedAt } = entry;
  const day = playedAt && dayAlone(playedAt, campaign.timeZone);
  const role = t(ROLE_NAMES[actor.role]);
  const facts = [
    [t('Entered by'), actor.name === role ? role : `${actor.name} (${role})`],
    [t('Recorded'), dateTime(entry.recordedAt)],
    [t('Played'), day ? date(day) : playedAt && dateTime(playedAt)],
    [
      t('In the game'),
      t('Day {day}, {time}', {
        day: gameTime.day,
        time: `${gameTime.hour}:${String(gameTime.minute).padStart(2, '0')}`,
      }),
    ],
  ];
  return (
    <dl className="facts small">
      {facts.map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt className="soft">{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** Everything about an entry but its summary, and all that can be done about it. */
export function EntryDetail({ item }: { item: TimelineItem }): ReactNode {
  const [t, { home }] = [useMessages(msg), useCampaign()];
  const entry = readable(item);
  const dispute = entry?.events.find(({ type }) => type.startsWith('Dispute'))?.data.dispute;
  return (
    <div className="stack">
      {entry && <EntryExplanation entry={entry} />}
      {entry && <Facts entry={entry} />}
      <details>
        <summary className="small">{t('Receipt')}</summary>
        <CopyField
          label={t('Receipt')}
          help={t('Keep it, and an audit can later show that nothing up to this entry was rewritten.')}
          text={`${item.seq}:${item.hash}`}
        />
      </details>
      <div className="row">
        <ButtonLink small icon={Play} to={`${home}/replay?at=${item.seq}`}>
          {t('Replay from here')}
        </ButtonLink>
        <ButtonLink small icon={BookUser} to={`${home}/sheets?at=${item.seq}`}>
          {t('Sheets at this moment')}
        </ButtonLink>
        {typeof dispute === 'number' ? (
          <ButtonLink small icon={Scale} to={`${home}/disputes/${dispute}`}>
            {t('Go to the dispute')}
          </ButtonLink>
        ) : (
          <DisputeButton seq={item.seq} />
        )}
        <EntryActions item={item} />
      </div>
    </div>
  );
}
