import './sheets.css';
import { type ReactNode, use } from 'react';
import type { Layout, Section, Track } from '#api';
import { useCampaign } from '../api/index.js';
import { isWithin } from '../forms/schema.js';
import { Badge, classes } from '../ui/index.js';
import { Figure, type SheetDisplay, SheetContext } from './figure.js';
import { valueAt } from './figures.js';
import { Figures, SheetSection } from './sheet-sections.js';
import { useWording } from './wording.js';

const ITEMS: Section = { kind: 'list', label: 'items', field: 'items', columns: ['name', 'quantity'] };

export function Gauge({ track }: { track: Track }): ReactNode {
  const [{ sheet }, wording] = [use(SheetContext)!, useWording()];
  const value = valueAt(sheet, track.field);
  const max = typeof track.max === 'string' ? valueAt(sheet, track.max) : track.max;
  if (typeof value !== 'number') return null;
  const hasMax = typeof max === 'number' && max > 0;
  return (
    <div className={`gauge ${track.counts === 'harm' ? 'accent' : 'good'}`}>
      <span>{wording.label(track.field)}</span>
      <span className={classes(hasMax && 'gauge-bar')}>
        {hasMax && <span style={{ width: `${100 * Math.min(1, Math.max(0, value / max))}%` }} />}
      </span>
      <span className="gauge-value">
        <Figure path={track.field} value={value} />
        {hasMax && (
          <span className="soft small">
            /
            {typeof track.max === 'string' ? (
              <Figure path={track.max} value={max} />
            ) : (
              <span className="figure">
                <span>{max}</span>
              </span>
            )}
          </span>
        )}
      </span>
    </div>
  );
}

function fieldsOf(section: Section): string[] {
  return section.kind === 'figures' ? section.fields : [section.field];
}

/** The game's own sections, and what every game has if they leave it out. */
function sectionsOf({ sections }: Layout): Section[] {
  return sections.flatMap(fieldsOf).includes('items') ? sections : [...sections, ITEMS];
}

interface SheetViewProps extends SheetDisplay {
  /** Only the tracks, the counters and the sections in which something has changed. */
  compact?: boolean;
  /** Beside the name. */
  actions?: ReactNode;
}

/** A character's sheet in any game, laid out as its rule set describes. */
export function SheetView({ compact, actions, ...shown }: SheetViewProps): ReactNode {
  const [{ layout }, wording] = [useCampaign().game, useWording()];
  const { sheet, changes = [] } = shown;
  const changed = changes.filter(({ character }) => character === sheet.id).map(({ field }) => field);
  const onTop = [...layout.tracks.map(({ field }) => field), ...layout.counters];
  const hasChanged = (field: string): boolean => changed.some((path) => isWithin(path, field) && !onTop.includes(path));
  const sections = sectionsOf(layout).filter((section) => !compact || fieldsOf(section).some(hasChanged));
  const money = sheet.money !== 0 || changed.includes('money') ? ['money'] : [];
  const below = sections.flatMap(fieldsOf);
  const counters = [...new Set([...layout.counters, ...money])].filter(
    (path) => !below.some((field) => isWithin(path, field)),
  );
  return (
    <SheetContext value={shown}>
      <article className={classes('sheet card stack', compact && 'compact', changed.length > 0 && 'touched')}>
        <header className="row spread">
          <div className="row">
            <h2>{sheet.name}</h2>
            {sheet.kind === 'npc' && <Badge tone="secret">{wording.label('npc')}</Badge>}
            {sheet.retired && <Badge>{wording.label('retired')}</Badge>}
          </div>
          {actions}
        </header>
        {(sheet.conditions.length > 0 || changed.includes('conditions')) && (
          <div>
            {sheet.conditions.length === 0 && `${wording.label('conditions')} `}
            <Figure path="conditions" value={sheet.conditions}>
              {sheet.conditions.length > 0 ? (
                <Badge tone="accent">{wording.value('conditions', sheet.conditions)}</Badge>
              ) : undefined}
            </Figure>
          </div>
        )}
        <div className="gauges">
          {layout.tracks.map((track) => (
            <Gauge key={track.field} track={track} />
          ))}
        </div>
        <Figures fields={counters} />
        {sections.map((section, index) => (
          <SheetSection key={index} section={section} />
        ))}
      </article>
    </SheetContext>
  );
}
