import type { ReactNode } from 'react';
import { useCampaign } from '../api/index.js';
import { useMessages } from '../i18n/index.js';
import { Page, SubPages } from '../ui/index.js';
import { msg } from './locales/index.js';

export function ReviewPage({ title, lead, children }: { title: string; lead: string; children: ReactNode }): ReactNode {
  const [t, { home }] = [useMessages(msg), useCampaign()];
  const pages = [
    { to: `${home}/audit`, name: t('Audit') },
    { to: `${home}/audit/recap`, name: t('Recap') },
  ];
  return (
    <Page title={title} hideTitle width="narrow">
      <SubPages label={t('Audit and recap')} pages={pages} />
      <p className="soft">{lead}</p>
      {children}
    </Page>
  );
}
