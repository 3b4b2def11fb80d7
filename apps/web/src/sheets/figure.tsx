import { createContext, type ReactNode, use } from 'react';
import type { Change, Json, Sheet } from '#api';
import { useMessages } from '../i18n/index.js';
import { classes } from '../ui/index.js';
import { msg } from './locales/index.js';
import { useWording } from './wording.js';

export interface SheetDisplay {
  sheet: Sheet;
  /** The changes to highlight; those of other characters are ignored. */
  changes?: readonly Change[];
  /** With it, every figure is a button. */
  onFigure?: (path: string) => void;
}

export const SheetContext = createContext<SheetDisplay | undefined>(undefined);

interface FigureProps {
  path: string;
  value: Json | undefined;
  /** In place of the value in words. */
  children?: ReactNode;
}

/** One value on a sheet, with what it was before if it has just changed. */
export function Figure({ path, value, children }: FigureProps): ReactNode {
  const [t, wording] = [useMessages(msg), useWording()];
  const { sheet, changes, onFigure } = use(SheetContext)!;
  const change = changes?.find(({ character, field }) => character === sheet.id && field === path);
  const text = wording.value(path, value);
  const why = t('{figure}: why {value}?', {
    figure: wording.figure(path, sheet),
    value: typeof children === 'string' ? children : text,
  });
  return (
    <span className={classes('figure', change && 'changed')}>
      {change && typeof change.from === 'number' && (
        <span className="was">
          <span className="sr-only">{t('was')} </span>
          {wording.value(path, change.from)}
        </span>
      )}
      {onFigure ? (
        <button type="button" aria-label={why} title={why} onClick={() => onFigure(path)}>
          {children ?? text}
        </button>
      ) : (
        <span>{children ?? text}</span>
      )}
    </span>
  );
}
