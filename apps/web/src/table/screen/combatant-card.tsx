import { msg } from '../locales/index.js';
import './cards.css';
import { Crosshair, Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SceneView, Sheet } from '#api';
import { useCampaign } from '../../api/index.js';
import { valueAt } from '../../forms/index.js';
import { useMessages } from '../../i18n/index.js';
import { SheetContext } from '../../sheets/figure.js';
import { Gauge } from '../../sheets/sheet-view.js';
import { useWording } from '../../sheets/wording.js';
import { Badge, classes } from '../../ui/index.js';
import { useFaceText } from '../sending/dice-prompt.js';
import { UnheardOf } from '../turn/disclosure.js';

interface CardProps {
  sheet: Sheet;
  scene: SceneView;
  part?: 'actor' | 'target';
  /** With it, the whole card is a button. */
  onTap?: () => void;
}

export const isDead = ({ conditions }: Sheet): boolean => conditions.includes('dead');

/** All that a fight needs to know of one character, at a glance. */
export function CombatantCard({ sheet, scene, part, onTap }: CardProps): ReactNode {
  const [t, { layout }, wording, faceText] = [useMessages(msg), useCampaign().game, useWording(), useFaceText()];
  const { initiative, diceLeft, figures = {} } = scene.combatants.find(({ character }) => character === sheet.id) ?? {};
  const counters = [
    ...layout.counters.map((path) => [path, valueAt(sheet, path)] as const),
    ...Object.entries(figures),
  ];
  return (
    <article className={classes('combatant card', sheet.kind, part, isDead(sheet) && 'fallen')} aria-label={sheet.name}>
      <header>
        {initiative !== undefined && (
          <span className="initiative" title={wording.label('initiative')}>
            <span className="sr-only">{wording.label('initiative')} </span>
            {faceText(initiative)}
          </span>
        )}
        <h3>
          {onTap ? (
            <button type="button" aria-pressed={part !== undefined} title={sheet.name} onClick={onTap}>
              {sheet.name}
            </button>
          ) : (
            sheet.name
          )}
        </h3>
        <UnheardOf id={sheet.id} />
        {part === 'target' && <Crosshair aria-hidden />}
        {diceLeft !== undefined && (
          <span className="dice-left" title={t('Dice left')}>
            <Dices aria-hidden />
            <span className="sr-only">{t('Dice left')} </span>
            {diceLeft}
          </span>
        )}
      </header>
      <SheetContext value={{ sheet }}>
        <div className="gauges">
          {layout.tracks.map((track) => (
            <Gauge key={track.field} track={track} />
          ))}
        </div>
      </SheetContext>
      <footer>
        {sheet.conditions.map((condition) => (
          <Badge key={condition} tone="accent">
            {wording.label(condition)}
          </Badge>
        ))}
        {counters
          .filter(([, value]) => value)
          .map(([path, value]) => (
            <span key={path} className="counter">
              {wording.figure(path, sheet)} <b>{wording.value(path, value)}</b>
            </span>
          ))}
      </footer>
    </article>
  );
}
