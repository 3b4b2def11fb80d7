import type { ReactNode } from 'react';
import { useCampaign } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { Page } from '../ui/index.js';
import { AuditPanel } from './audit-panel.js';
import { msg } from './locales/index.js';

export function AuditPage(): ReactNode {
  const [t, { campaign }] = [useMessages(msg), useCampaign()];
  return (
    <Page
      width="narrow"
      title={t('Audit')}
      lead={t(
        'Checks that no entry was altered, that the ledger’s dice fell as recorded, and that the rules give the same outcomes.',
      )}
    >
      <AuditPanel campaign={campaign.id} file={`${campaign.id}-${campaign.head.seq}`} />
    </Page>
  );
}
