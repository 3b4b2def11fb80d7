import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { campaignOn, folder, type Server } from './server.js';
import { ada, attack, bandit } from './symbaroum.js';

/** A session to look back on. Ada's Toughness goes 15, 11, 9; the bandit's 10, 5. */
export async function shrine(server: Server) {
  const gm = await campaignOn(server, { ruleset: 'symbaroum', cast: [ada, bandit] });
  const seqOf = async (...command: Parameters<typeof gm.do>) => (await gm.do(...command)).seq as number;
  return {
    gm,
    home: `/c/${gm.id}`,
    start: await seqOf('StartSession', { title: 'The sunken shrine' }),
    note: await seqOf('AddNote', { text: 'The door says <img src=x onerror=alert(1)> perché sì' }),
    fall: await seqOf('ApplyDamage', { character: 'ada', amount: 4 }, undefined, { note: 'Falls down the stairs' }),
    blow: await seqOf('MeleeAttack', attack, { attack: [9], damage: [7] }),
    poison: await seqOf('ApplyDamage', { character: 'ada', amount: 2 }, undefined, { secret: true, note: 'Poison' }),
    end: await seqOf('EndSession'),
  };
}

export const sheetOf = (page: Page, name: string) =>
  page.getByRole('article').filter({ has: page.getByRole('heading', { name, exact: true }) });

/** A figure on a sheet, once it has this value. */
export const toughness = (page: Page, name: string, value: number) =>
  sheetOf(page, name).getByRole('button', { name: `Toughness: why ${value}?`, exact: true });

export const link = (within: Pick<Page, 'getByRole'>, name: string | RegExp) =>
  within.getByRole('link', { name, exact: true });

export async function downloaded(page: Page, click: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  const path = join(folder(), 'download');
  await download.saveAs(path);
  return path;
}
