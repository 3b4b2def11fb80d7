import type { ReactNode } from 'react';
import { requestRaw, useCampaign } from '../api/index.js';
import { defineWords, useWords } from '../i18n/index.js';
import { DownloadButton } from '../ui/index.js';

const words = defineWords({ download: ['Download the archive', 'Scarica l’archivio'] });

export function ExportButton(): ReactNode {
  const [t, { params, campaign }] = [useWords(words), useCampaign()];
  return (
    <DownloadButton
      source={() => requestRaw('GET /v1/campaigns/{campaign}/export', { params })}
      file={`${campaign.id}-${campaign.head.seq}.jsonl`}
    >
      {t.download}
    </DownloadButton>
  );
}
