import type { ReactNode } from 'react';
import type { Change, Json, Sheet } from '#api';
import { useSheets } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { useWording } from '../sheets/wording.js';
import { msg } from './locales/index.js';

interface SheetChangesProps {
  changes: readonly Change[];
  /** Where names come from, besides today's sheets. */
  sheets?: readonly Sheet[];
  /** Takes names from the sheets as of this entry, since an item may be gone by now. */
  at?: number;
}

/** An item that comes or goes is one change, which says how many, and not one for each of its figures. */
export function withoutDetails(changes: readonly Change[]): Change[] {
  const changeOf = (item: string, figure: string): Change | undefined =>
    changes.find(({ field }) => field === `items.${item}.${figure}`);
  return changes.flatMap((change) => {
    const [, item, figure] = /^items\.([^.]+)\.(.+)$/.exec(change.field) ?? [];
    if (!item) return change;
    const [name, quantity] = [changeOf(item, 'name'), changeOf(item, 'quantity')];
    // An item with no quantity counts as one.
    if (!name || (name.from !== null && name.to !== null))
      return figure === 'quantity' ? { ...change, from: change.from ?? 1, to: change.to ?? 1 } : change;
    if (figure !== 'name') return [];
    const counted = (side: 'from' | 'to'): Json =>
      Number(quantity?.[side]) > 1 ? `${String(name[side])} × ${String(quantity![side])}` : name[side];
    return { ...change, from: counted('from'), to: counted('to') };
  });
}

function Rows({ changes, sheet }: { changes: readonly Change[]; sheet?: Sheet }): ReactNode {
  const [t, wording] = [useMessages(msg), useWording()];
  const name = changes.find(({ field }) => field === 'name');
  const whole =
    name && (name.from === null ? t('Joins the story.') : name.to === null && t('Is no longer in the story.'));
  return (
    <tbody>
      <tr>
        <th scope="rowgroup" colSpan={3} className="who">
          {sheet?.name ?? String(name?.to ?? name?.from ?? changes[0]!.character)}
          {whole && <span className="soft"> · {whole}</span>}
        </th>
      </tr>
      {!whole &&
        withoutDetails(changes).map(({ field, from, to }) => (
          <tr key={field}>
            <th scope="row">{wording.figure(field, sheet)}</th>
            <td className="number soft">{wording.value(field, from)}</td>
            <td className="number">
              <b>{wording.value(field, to)}</b>
            </td>
          </tr>
        ))}
    </tbody>
  );
}

/** The before and after of every sheet that changes. */
export function SheetChanges({ changes, sheets = [], at }: SheetChangesProps): ReactNode {
  const t = useMessages(msg);
  const known = [...sheets, ...(useSheets(at).data?.items ?? [])];
  return (
    <table className="ledger changes">
      <thead>
        <tr>
          <th scope="col">{t('Figure')}</th>
          <th scope="col" className="number">
            {t('Before')}
          </th>
          <th scope="col" className="number">
            {t('After')}
          </th>
        </tr>
      </thead>
      {[...new Set(changes.map(({ character }) => character))].map((id) => (
        <Rows
          key={id}
          changes={changes.filter(({ character }) => character === id)}
          sheet={known.find((sheet) => sheet.id === id)}
        />
      ))}
    </table>
  );
}
