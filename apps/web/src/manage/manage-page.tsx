import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { useCampaign } from '../api/index.js';
import { OWN_GAME } from '../game-editor/presets.js';
import { useMessages } from '../i18n/index.js';
import { Empty, Page, SubPages } from '../ui/index.js';
import { msg } from './locales/index.js';

export function ManagePage(): ReactNode {
  const [t, { home, isGm, campaign }] = [useMessages(msg), useCampaign()];
  const pages = [
    { to: `${home}/manage`, name: t('Members') },
    { to: `${home}/manage/settings`, name: t('Settings') },
    ...(campaign.ruleset === OWN_GAME ? [{ to: `${home}/game`, name: t('The game') }] : []),
    { to: `${home}/manage/webhooks`, name: t('Chats') },
    { to: `${home}/manage/files`, name: t('Files') },
    { to: `${home}/manage/import`, name: t('Import') },
  ];
  return (
    <Page title={t('Manage the campaign')} hideTitle width="narrow">
      {isGm && <SubPages label={t('Manage the campaign')} pages={pages} />}
      {isGm ? (
        <Outlet />
      ) : (
        <Empty title={t('Only a GM manages the campaign')} hint={t('Ask your GM for what you need.')} />
      )}
    </Page>
  );
}
