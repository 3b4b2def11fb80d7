import { type ReactNode, useState } from 'react';
import type { CastMember } from '#api';
import { useScene } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { Button } from '../ui/index.js';
import { msg } from './locales/index.js';

export interface OfferedCast {
  offered: CastMember[];
  /** A button that offers the rest too, while there are any. */
  showRest: ReactNode;
}

/** Whom a picker offers: those on stage, and anyone who is chosen already. */
export function useOfferedCast(chosen: readonly unknown[]): OfferedCast {
  const [t, { cast = [], onStage = [] } = {}] = [useMessages(msg), useScene().data];
  const [showsAll, setShowsAll] = useState(false);
  const offered = cast.filter(({ id }) => showsAll || onStage.includes(id) || chosen.includes(id));
  const count = cast.length - offered.length;
  const showRest = count > 0 && (
    <div>
      <Button small variant="quiet" onClick={() => setShowsAll(true)}>
        {t('Also show {count} off stage', { count })}
      </Button>
    </div>
  );
  return { offered, showRest };
}
