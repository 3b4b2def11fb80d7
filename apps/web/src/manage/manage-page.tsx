import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { useCampaign } from '../api/index.js';
import { useWords } from '../i18n/index.js';
import { Empty, Page, SubPages } from '../ui/index.js';
import { words } from './words.js';

export function ManagePage(): ReactNode {
  const [t, { home, isGm }] = [useWords(words), useCampaign()];
  const pages = [
    { to: `${home}/manage`, name: t.members },
    { to: `${home}/manage/settings`, name: t.settings },
    { to: `${home}/manage/files`, name: t.files },
  ];
  return (
    <Page title={t.manage} hideTitle width="narrow">
      {isGm && <SubPages label={t.manage} pages={pages} />}
      {isGm ? <Outlet /> : <Empty title={t.gmOnly} hint={t.gmOnlyHint} />}
    </Page>
  );
}
