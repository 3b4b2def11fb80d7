import type { ReactNode } from 'react';
import { requestRaw, useCampaign } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { DownloadButton } from '../ui/index.js';
import { msg } from './locales/index.js';

export function ExportButton(): ReactNode {
  const [t, { params, campaign }] = [useMessages(msg), useCampaign()];
  return (
    <DownloadButton
      source={() => requestRaw('GET /v1/campaigns/{campaign}/export', { params })}
      file={`${campaign.id}-${campaign.head.seq}.jsonl`}
    >
      {t('Download the archive')}
    </DownloadButton>
  );
}
