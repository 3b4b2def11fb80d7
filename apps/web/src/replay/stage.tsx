import type { ReactNode } from 'react';
import { Arithmetic } from '../entries/entry-detail.js';
import { EntryLink, EntryFootnotes } from '../entries/entry-line.js';
import { EntryText } from '../entries/entry-text.js';
import { readable } from '../entries/entry.js';
import { useMessages } from '../i18n/index.js';
import { SheetView } from '../sheets/sheet-view.js';
import { useWhy } from '../sheets/why.js';
import { classes } from '../ui/index.js';
import type { ReplayFrame } from './frame.js';
import { msg } from './locales/index.js';

function Story({ moment: { at, items } }: { moment: ReplayFrame }): ReactNode {
  const t = useMessages(msg);
  return (
    <ol className="card ruled plain" aria-label={t('The story')}>
      {items.map((item) => {
        const entry = item.seq === at ? readable(item) : undefined;
        const workings = entry?.explanation.filter((line) => !entry.summary.includes(line));
        return (
          <li
            key={item.seq}
            className={classes('line', item.seq === at ? 'now' : 'soft')}
            aria-current={item.seq === at && 'step'}
          >
            <EntryLink seq={item.seq} />
            <div className="stack tight">
              <EntryText item={item} />
              {entry && <EntryFootnotes entry={entry} />}
              {workings && <Arithmetic lines={workings} />}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

/** The story at one moment, beside the player characters and the NPCs who are in it. */
export function Stage({ moment, isWhole }: { moment: ReplayFrame; isWhole: boolean }): ReactNode {
  const t = useMessages(msg);
  const { at, items, sheets, changes } = moment;
  const why = useWhy(at);
  const involved = new Set([
    ...items.flatMap((item) => readable(item)?.characters.map(({ id }) => id) ?? []),
    ...changes.map(({ character }) => character),
  ]);
  const shown = [
    ...sheets.filter(({ id, kind, retired }) => kind === 'pc' && (!retired || involved.has(id))),
    ...sheets.filter(({ id, kind }) => kind === 'npc' && involved.has(id)),
  ];
  return (
    <div className="stage">
      <Story moment={moment} />
      <div className="columns">
        {shown.map((sheet) => (
          <SheetView key={sheet.id} sheet={sheet} changes={changes} compact={!isWhole} onFigure={why.askOf(sheet)} />
        ))}
        {shown.length === 0 && <p className="soft">{t('No character had been made yet.')}</p>}
      </div>
      {why.answer}
    </div>
  );
}
