import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Preview } from '#api';
import { useScene } from '../../api/index.js';
import { useLanguage, useMessages } from '../../i18n/index.js';
import { Notice } from '../../ui/index.js';
import { msg } from '../locales/index.js';
import { secrecy, useIsOn } from '../sending/switches.js';

function useNames(): (ids: readonly string[]) => string {
  const [language, cast = []] = [useLanguage(), useScene().data?.cast];
  return (ids) =>
    new Intl.ListFormat(language).format(cast.filter(({ id }) => ids.includes(id)).map(({ name }) => name));
}

/** Marks, for the GM, an NPC whose name the players have not heard. */
export function UnheardOf({ id }: { id: string }): ReactNode {
  const [t, unheardOf = []] = [useMessages(msg), useScene().data?.unheardOf];
  return (
    unheardOf.includes(id) && (
      <span className="unheard-of" aria-hidden title={t('The players have not heard this name')}>
        <EyeOff />
      </span>
    )
  );
}

/** Warns that a public entry about these characters is the first that the players will hear of some. */
export function NamesDisclosed({ ids }: { ids: readonly string[] }): ReactNode {
  const [t, namesOf, unheardOf = []] = [useMessages(msg), useNames(), useScene().data?.unheardOf];
  const fresh = ids.filter((id) => unheardOf.includes(id));
  return (
    fresh.length > 0 && (
      <p className="soft small">{t('The players will learn of {names}.', { names: namesOf(fresh) })}</p>
    )
  );
}

/** For a form that the Secret switch does not reach. */
export function AlwaysPublic(): ReactNode {
  const t = useMessages(msg);
  return (
    useIsOn(secrecy) && (
      <Notice tone="gold">
        <p className="small">{t('Secret is on, but not for this: the players will read all that you enter here.')}</p>
      </Notice>
    )
  );
}

/** What the players will see of a command, where that is more than its sender would think. */
export function Disclosure({ discloses }: Pick<Preview, 'discloses'>): ReactNode {
  const [t, namesOf] = [useMessages(msg), useNames()];
  if (!discloses) return null;
  const { secret, sheets, stash, clock, npcs } = discloses;
  if (!secret) return <NamesDisclosed ids={npcs} />;
  const names = namesOf(sheets);
  return (
    (sheets.length > 0 || stash || clock) && (
      <Notice tone="gold">
        <p className="small">
          {t('The entry stays secret, but not all that it does.')}{' '}
          {sheets.length > 0 &&
            (names
              ? t('The players will see any change on the sheet of {names}.', { names })
              : t('The players will see the new sheet.'))}{' '}
          {stash && t('They will see the change in the party’s stash.')} {clock && t('They will see the clock move.')}
        </p>
      </Notice>
    )
  );
}
