import type { ReactNode } from 'react';
import { ApiError } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { ErrorNotice, Page } from '../ui/index.js';
import { onDemand } from '../shell/on-demand.js';
import { msg } from './locales/index.js';

const AuditPanel = onDemand(async () => (await import('./audit-panel.js')).AuditPanel);

/** Whether the server is there, and cannot make sense of the campaign's entries. */
export function isDamage(error: Error | null): error is ApiError {
  return error instanceof ApiError && (error.problem.status === 500 || error.problem.code === 'newer-format');
}

/** Stands in for every page of a campaign that does not open: the audit is the one that still works. */
export function DamagedCampaign({ id, error, onRetry }: { id: string; error: Error; onRetry: () => void }): ReactNode {
  const t = useMessages(msg);
  return (
    <Page
      title={t('Audit')}
      lead={t('This campaign cannot be opened. The audit can tell what is wrong.')}
      width="narrow"
    >
      <ErrorNotice error={error} onRetry={onRetry} />
      <AuditPanel campaign={id} />
    </Page>
  );
}
