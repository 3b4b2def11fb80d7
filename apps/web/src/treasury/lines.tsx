import { Fragment, type ReactNode } from 'react';
import type { Movement } from '#api';
import { useCampaign } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { useWording } from '../sheets/wording.js';
import { Button } from '../ui/index.js';
import { msg } from './locales/index.js';

export const PARTY = 'party';

/** Who it came from or went to, as `holder` sees it, or without one as anybody does; and why. */
export function Why({ movement, holder }: { movement: Movement; holder?: string }): ReactNode {
  const [t, { game }] = [useMessages(msg), useCampaign()];
  const { kind, command, reason, giver, receiver, giverName, receiverName } = movement;
  const [from, to] = [giver && (giverName ?? t('the party')), receiver && (receiverName ?? t('the party'))];
  function way(): string {
    if (from && to && holder === undefined) return t('From {from} to {to}', { from, to });
    if (from && giver !== holder) return t('From {from}', { from });
    if (to && receiver !== holder) return t('To {to}', { to });
    if (kind !== 'handover') return '';
    return receiver ? t('Received') : movement.item ? t('Given up') : t('Spent');
  }
  function how(): string {
    if (kind === 'correction') return t('Evened out after a correction');
    if (command === 'Transfer') return '';
    if (command === 'CreateCharacter') return t('From the start');
    const label = game.commands.find(({ type }) => type === command)?.label;
    return label ? t(label) : command;
  }
  const facts = [way(), how()].filter(Boolean).join(' · ');
  return (
    <>
      <div>{reason ?? facts}</div>
      {reason && <div className="soft small">{facts}</div>}
    </>
  );
}

export function What({ movement: { itemName, units } }: { movement: Movement }): ReactNode {
  const { called } = useWording();
  return `${called(itemName ?? '')}${units === 1 ? '' : ` × ${units}`}`;
}

interface BySessionProps<Line> {
  lines: readonly Line[];
  columns: number;
  children: (line: Line) => ReactNode;
}

/** A table's rows, under a heading for each session. */
export function BySession<Line extends { session: number | null }>({
  lines,
  columns,
  children,
}: BySessionProps<Line>): ReactNode {
  const t = useMessages(msg);
  return (
    <tbody>
      {lines.map((line, index) => (
        <Fragment key={index}>
          {line.session !== lines[index - 1]?.session && (
            <tr>
              <th scope="rowgroup" colSpan={columns} className="eyebrow">
                {line.session === null ? t('Outside the sessions') : t('Session {number}', { number: line.session })}
              </th>
            </tr>
          )}
          <tr>{children(line)}</tr>
        </Fragment>
      ))}
    </tbody>
  );
}

interface TurnPagesProps {
  page: { next: string | null; items: { place: number }[] };
  before: number | undefined;
  onChange: (before: number | undefined) => void;
}

export function TurnPages({ page: { next, items }, before, onChange }: TurnPagesProps): ReactNode {
  const t = useMessages(msg);
  if (!next && before === undefined) return null;
  return (
    <div className="row">
      {before !== undefined && <Button onClick={() => onChange(undefined)}>{t('Back to the latest')}</Button>}
      {next && <Button onClick={() => onChange(items.at(-1)!.place)}>{t('Earlier')}</Button>}
    </div>
  );
}
