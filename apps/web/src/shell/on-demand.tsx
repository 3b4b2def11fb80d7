import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { request, useRetryOnReconnection } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { Loading, Notice } from '../ui/index.js';
import { msg } from './locales/index.js';

/** A page younger than this may itself come from such a reload, and must not reload without pause. */
const SETTLED_MS = 10_000;

/** A browser remembers that a module failed to load, until the page is loaded again. */
function reloadIfReachable(): void {
  request('GET /v1/me').then(
    () => location.reload(),
    () => undefined,
  );
}

function NotFetched(): ReactNode {
  const t = useMessages(msg);
  useRetryOnReconnection(true, reloadIfReachable);
  useEffect(() => {
    // An upgraded server answers, but no longer has the files that this page knows by name.
    if (performance.now() > SETTLED_MS) reloadIfReachable();
  }, []);
  return (
    <Notice tone="gold" role="status">
      {t('This needs the connection, and will open by itself when that is back.')}
    </Notice>
  );
}

/** A component whose code is fetched when it is first shown. Offline it says so, and opens on reconnecting. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: ReactNode = <Loading />,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  return function OnDemand(props: Props): ReactNode {
    const [Shown, show] = useState<ComponentType<Props> | undefined>(() => loaded);
    useEffect(() => {
      load().then(
        (component) => show(() => (loaded = component)),
        () => show(() => NotFetched),
      );
    }, []);
    return Shown ? <Shown {...props} /> : meanwhile;
  };
}
