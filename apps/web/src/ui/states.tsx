import type { UseQueryResult } from '@tanstack/react-query';
import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError } from '../api/client.js';
import { useMessages } from '../i18n/index.js';
import { Button } from './button.js';
import { msg } from './locales/index.js';
import { Notice } from './tone.js';

export function Loading(): ReactNode {
  const t = useMessages(msg);
  return (
    <div className="state stack tight" role="status">
      <LoaderCircle className="spinner" aria-hidden />
      {t('Reading the ledger…')}
    </div>
  );
}

/** `hint` says what to do next, and the children are the controls that do it. */
export function Empty({ title, hint, children }: { title: string; hint?: string; children?: ReactNode }): ReactNode {
  return (
    <div className="state stack tight">
      <strong>{title}</strong>
      {hint && <p>{hint}</p>}
      {children && <div className="row">{children}</div>}
    </div>
  );
}

/** Shows nothing without an error. */
export function ErrorNotice({ error, onRetry }: { error: Error | null | undefined; onRetry?: () => void }): ReactNode {
  const t = useMessages(msg);
  if (!error) return null;
  return (
    <Notice tone="accent" role="alert">
      <div className="row spread">
        {error.message}
        {onRetry && (
          <Button small onClick={onRetry}>
            {t('Try again')}
          </Button>
        )}
      </div>
    </Notice>
  );
}

interface LoadedProps<T> {
  query: Pick<UseQueryResult<T>, 'data' | 'error'> & { refetch: () => Promise<unknown> };
  children: (data: T) => ReactNode;
}

/** A query's data, or why there is none. What was read stays on show through a dropped connection. */
export function Loaded<T>({ query: { data, error, refetch }, children }: LoadedProps<T>): ReactNode {
  if (data !== undefined && (!error || (error instanceof ApiError && error.isTransient))) return children(data);
  return error ? <ErrorNotice error={error} onRetry={() => void refetch()} /> : <Loading />;
}
