import { BookOpen, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Change, Sheet, Sheets } from '#api';
import { useCampaign, useSheets } from '../api/index.js';
import { SheetChanges } from '../entries/sheet-changes.js';
import { EntryLine } from '../entries/entry-line.js';
import { useFormats, useMessages } from '../i18n/index.js';
import { useUrlState } from '../shell/url-state.js';
import { ButtonLink, Empty, ErrorNotice, Loaded, Page, Panel } from '../ui/index.js';
import { changesBetween } from './differences.js';
import { msg } from './locales/index.js';
import { MomentPicker } from './moment-picker.js';
import { PrintButton } from './print.js';
import { SheetView } from './sheet-view.js';
import { useWhy } from './why.js';
import { useWording } from './wording.js';

/** Sheets that are drawn only when asked for: a long campaign has hundreds of NPCs. */
function CollapsedSheets({ title, draw }: { title: string; draw: () => ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="shelf" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && draw()}
    </details>
  );
}

function Cast({ sheets, changes, at }: { sheets: Sheet[]; changes?: Change[]; at?: number }): ReactNode {
  const [t, why, address, { home }] = [useMessages(msg), useWhy(at), useUrlState(), useCampaign()];
  const draw = (some: Sheet[]): ReactNode => (
    <div className="columns">
      {some.map((sheet) => (
        <SheetView
          key={sheet.id}
          sheet={sheet}
          changes={changes}
          onFigure={why.askOf(sheet)}
          actions={
            <div className="row">
              <ButtonLink
                small
                variant="quiet"
                icon={BookOpen}
                label={t('Scenes and threads')}
                to={`${home}/lore/${sheet.id}`}
              />
              <PrintButton name={sheet.name} />
            </div>
          }
        />
      ))}
    </div>
  );
  const npcs = sheets.filter(({ kind, retired }) => kind === 'npc' && !retired);
  const gone = sheets.filter(({ retired }) => retired);
  const chosen = sheets.find(({ id }) => id === address.text('character'));
  if (chosen) {
    return (
      <>
        {draw([chosen])}
        <div className="row">
          <ButtonLink to={address.with({ character: undefined })}>{t('All the sheets')}</ButtonLink>
        </div>
        {why.answer}
      </>
    );
  }
  if (sheets.length === 0)
    return <Empty title={t('No characters here yet')} hint={t('Make one, or choose a later moment.')} />;
  return (
    <>
      {draw(sheets.filter(({ kind, retired }) => kind === 'pc' && !retired))}
      {npcs.length > 0 && (
        <CollapsedSheets title={t('NPCs ({count})', { count: npcs.length })} draw={() => draw(npcs)} />
      )}
      {gone.length > 0 && (
        <CollapsedSheets title={t('Retired ({count})', { count: gone.length })} draw={() => draw(gone)} />
      )}
      {why.answer}
    </>
  );
}

function Stash({ party: { money, items } }: Pick<Sheets, 'party'>): ReactNode {
  const [{ label, money: amountOf }, { list }] = [useWording(), useFormats()];
  const things = items.map(({ name, quantity = 1 }) =>
    quantity === 1 ? String(name) : `${String(name)} × ${String(quantity)}`,
  );
  if (money > 0) things.unshift(`${label('money')} ${amountOf(money)}`);
  return things.length > 0 && <Panel title={label('party')}>{list(things)}</Panel>;
}

/** What changed from one moment to a later one, on the sheets and in the stash. */
function Comparison({ from, to, title }: { from: Sheets; to: Sheets; title: string }): ReactNode {
  const [t, { label }] = [useMessages(msg), useWording()];
  const holders = ({ items, party }: Sheets): Sheet[] => [
    ...items,
    { id: 'party', name: label('party'), kind: 'pc', conditions: [], retired: false, ...party } as Sheet,
  ];
  const [before, after] = [holders(from), holders(to)];
  const changes = changesBetween(before, after);
  return (
    <Panel title={t('What is different')} lead={title}>
      {changes.length > 0 ? (
        <SheetChanges changes={changes} sheets={[...after, ...before]} />
      ) : (
        t('The sheets are the same at both moments.')
      )}
    </Panel>
  );
}

export function SheetsPage(): ReactNode {
  const [t, address, { home, me }] = [useMessages(msg), useUrlState(), useCampaign()];
  const [at, since] = [address.number('at'), address.number('since')];
  const [sheets, compared] = [useSheets(at), useSheets(since ?? at)];
  const other = since === undefined ? undefined : compared.data;
  // Whichever picker holds the earlier moment, a change reads from it to the later one.
  const isOtherLater = (since ?? 0) > (at ?? Infinity);
  const [first, last] = isOtherLater ? [at!, since] : [since ?? 0, at];
  const span =
    last === undefined
      ? t('From entry {first} to now', { first })
      : t('From entry {first} to entry {last}', { first, last });
  const create = me.role !== 'viewer' && (
    <ButtonLink icon={UserPlus} to={`${home}/characters/new`}>
      {t('New character')}
    </ButtonLink>
  );
  return (
    <Page title={t('Sheets')} lead={t('Choose any figure to see why it is what it is.')} actions={create}>
      <div className="row filters moments">
        <MomentPicker
          label={t('As they stood')}
          none={t('Now')}
          value={at}
          onChange={(seq) => address.set({ at: seq })}
        />
        <MomentPicker
          label={t('Compared with')}
          none={t('Nothing')}
          value={since}
          onChange={(seq) => address.set({ since: seq })}
        />
      </div>
      {!!at && !sheets.error && (
        <div className="card ruled">
          <EntryLine seq={at} />
        </div>
      )}
      {since !== undefined && <ErrorNotice error={compared.error} />}
      <Loaded query={sheets}>
        {(shown) => (
          <>
            {other && <Comparison title={span} from={isOtherLater ? shown : other} to={isOtherLater ? other : shown} />}
            <Cast
              sheets={shown.items}
              changes={other && !isOtherLater ? changesBetween(other.items, shown.items) : undefined}
              at={at}
            />
            <Stash party={shown.party} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
