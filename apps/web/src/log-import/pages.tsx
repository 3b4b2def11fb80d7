import type { ReactNode } from 'react';
import { useCampaign, useSheets } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { Page } from '../ui/index.js';
import { msg } from './locales/index.js';
import { LogImport } from './log-import.js';

export function ImportAsNew(): ReactNode {
  const t = useMessages(msg);
  return (
    <Page
      title={t('Import from Foundry or Roll20')}
      lead={t(
        'Your campaign’s chat becomes a new campaign here, with every roll. You see what was found before anything is stored.',
      )}
      width="narrow"
    >
      <LogImport />
    </Page>
  );
}

export function ImportInto(): ReactNode {
  const [t, { campaign }, sheets] = [useMessages(msg), useCampaign(), useSheets()];
  return (
    <>
      <h2>{t('Import from Foundry or Roll20')}</h2>
      <p className="soft">
        {t(
          'Only new messages are added, so you can do this after every session. You see what was found before anything is stored.',
        )}
      </p>
      <LogImport campaign={campaign.id} characters={sheets.data?.items} />
    </>
  );
}
