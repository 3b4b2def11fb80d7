import type { ReactNode } from 'react';
import { useCampaign } from '../api/index.js';
import { useWords } from '../i18n/index.js';
import { Page, SubPages } from '../ui/index.js';
import { words } from './words.js';

export function ReviewPage({ title, lead, children }: { title: string; lead: string; children: ReactNode }): ReactNode {
  const [t, { home }] = [useWords(words), useCampaign()];
  const pages = [
    { to: `${home}/audit`, name: t.audit },
    { to: `${home}/audit/recap`, name: t.recap },
  ];
  return (
    <Page title={title} hideTitle width="narrow">
      <SubPages label={t.pages} pages={pages} />
      <p className="soft">{lead}</p>
      {children}
    </Page>
  );
}
