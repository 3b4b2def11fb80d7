import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useLocation } from 'react-router';
import { useMessages } from '../i18n/index.js';
import { Button, ButtonLink, Page } from '../ui/index.js';
import { msg } from './locales/index.js';

export function NotFound(): ReactNode {
  const t = useMessages(msg);
  return (
    <Page title={t('There is no such page')} lead={t('Check the address, or start again.')} width="narrow">
      <div className="row">
        <ButtonLink to="/">{t('Back to the start')}</ButtonLink>
      </div>
    </Page>
  );
}

function Crashed(): ReactNode {
  const t = useMessages(msg);
  return (
    <Page title={t('This page could not be shown')} lead={t('The record is safe. Reload to go on.')} width="narrow">
      <div className="row">
        <Button onClick={() => location.reload()}>{t('Reload')}</Button>
      </div>
    </Page>
  );
}

/** Says so in place of a page that has failed, until the user goes to another. */
export function CrashGuard({ children }: { children: ReactNode }): ReactNode {
  const { key } = useLocation();
  return (
    <ErrorBoundary FallbackComponent={Crashed} resetKeys={[key]}>
      {children}
    </ErrorBoundary>
  );
}
