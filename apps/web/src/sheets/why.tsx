import { type ReactNode, useState } from 'react';
import type { HistoryItem, Sheet } from '#api';
import { useAll, useCampaign } from '../api/index.js';
import { Chart } from '../charts/index.js';
import { DisputeButton } from '../disputes/dispute-button.js';
import { EntryLine } from '../entries/entry-line.js';
import { useMessages } from '../i18n/index.js';
import { Button, Dialog, Loaded } from '../ui/index.js';
import { valueAt } from './figures.js';
import { msg } from './locales/index.js';
import { useWording } from './wording.js';

const AT_A_TIME = 8;
/** More changes than this draw as a solid band. */
const MOST_CHARTED = 200;

interface Question {
  sheet: Sheet;
  path: string;
  /** The moment that the sheet is from; today's has none. */
  at?: number;
}

function History({ items, question: { sheet, path, at } }: { items: HistoryItem[]; question: Question }): ReactNode {
  const [t, wording, { campaign }] = [useMessages(msg), useWording(), useCampaign()];
  const [shown, setShown] = useState(AT_A_TIME);
  const points = items
    .slice(-MOST_CHARTED)
    .flatMap(({ seq, to }) => (typeof to === 'number' ? [{ x: seq, values: [to] }] : []));
  const end = at ?? campaign.head.seq;
  if (points.length > 0 && points.at(-1)!.x < end) points.push({ ...points.at(-1)!, x: end });
  if (items.length === 0) return <p className="soft">{t('No entry has changed this figure.')}</p>;
  const name = wording.figure(path, sheet);
  return (
    <>
      {points.length > 1 && (
        <Chart
          kind="steps"
          title={name}
          series={[name]}
          points={points}
          nameX={(seq) => t('Entry {seq}', { seq })}
          height={170}
        />
      )}
      <h3 className="eyebrow">{t('The entries behind it, newest first')}</h3>
      <ol className="card ruled plain history">
        {items
          .slice(-shown)
          .toReversed()
          .map(({ seq, field, from, to }) => (
            <li key={`${seq} ${field}`}>
              <EntryLine seq={seq}>
                <div className="row spread">
                  <span>
                    {from !== null && <span className="soft">{wording.value(field, from)} → </span>}
                    <b>{wording.value(field, to)}</b>
                  </span>
                  <DisputeButton seq={seq} />
                </div>
              </EntryLine>
            </li>
          ))}
      </ol>
      {items.length > shown && (
        <Button onClick={() => setShown(shown + 2 * AT_A_TIME)}>
          {t('Show older ones ({count})', { count: items.length - shown })}
        </Button>
      )}
    </>
  );
}

function Why({ question, onClose }: { question: Question; onClose: () => void }): ReactNode {
  const [t, wording, { params }] = [useMessages(msg), useWording(), useCampaign()];
  const { sheet, path, at } = question;
  const history = useAll('GET /v1/campaigns/{campaign}/characters/{character}/history', {
    params: { ...params, character: sheet.id },
    query: { field: path, limit: 1000 },
  });
  const items = history.data?.filter(({ seq }) => seq <= (at ?? Infinity)) ?? [];
  const value = items.at(-1)?.field === path ? items.at(-1)!.to : valueAt(sheet, path);
  return (
    <Dialog
      wide
      title={t('{figure}: why {value}?', { figure: wording.figure(path, sheet), value: wording.value(path, value) })}
      onClose={onClose}
    >
      <p className="soft subtitle">
        {sheet.name}
        {at !== undefined && `, ${t('as of entry {seq}', { seq: at })}`}
      </p>
      <Loaded query={history}>{() => <History items={items} question={question} />}</Loaded>
    </Dialog>
  );
}

/** "Why is this 14?": give `askOf(sheet)` to a `SheetView` as its `onFigure`, and render `answer`. */
export function useWhy(at?: number): { askOf: (sheet: Sheet) => (path: string) => void; answer: ReactNode } {
  const [question, ask] = useState<Question>();
  return {
    askOf: (sheet) => (path) => ask({ sheet, path, at }),
    answer: question && <Why question={question} onClose={() => ask(undefined)} />,
  };
}
