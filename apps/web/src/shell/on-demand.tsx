import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { request, useRetryOnReconnection } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { Loading, Notice } from '../ui/index.js';
import { msg } from './locales/index.js';

function NotFetched(): ReactNode {
  const t = useMessages(msg);
  // A browser remembers that a module failed to load, until the page is loaded again.
  useRetryOnReconnection(true, () => {
    request('GET /v1/me').then(
      () => location.reload(),
      () => undefined,
    );
  });
  return (
    <Notice tone="gold" role="status">
      {t('This needs the connection, and will open by itself when that is back.')}
    </Notice>
  );
}

/** A component whose code is fetched when it is first shown. Offline it says so, and opens on reconnecting. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  return function OnDemand(props: Props): ReactNode {
    const [Shown, show] = useState<ComponentType<Props> | undefined>(() => loaded);
    useEffect(() => {
      load().then(
        (component) => show(() => (loaded = component)),
        () => show(() => NotFetched),
      );
    }, []);
    return Shown ? <Shown {...props} /> : <Loading />;
  };
}
