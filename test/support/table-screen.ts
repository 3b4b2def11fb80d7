import type { Page } from 'playwright-core';
import { axeFindings, overflowsSideways, screenshot, type Visit, visit } from './browser.js';
import { GUARD, NORA } from './cast.js';
import { campaignOn, OWNER_TOKEN, type Server } from './server.js';

// The GM screen and the player's phone, in the words that are on them.

/** A new campaign of Nora and the guard, open on the GM screen. */
export async function gmScreen(server: Server, options: Visit = {}) {
  const campaign = await campaignOn(server, { cast: [NORA, GUARD] });
  return { campaign, page: await visit(server, OWNER_TOKEN, `/c/${campaign.id}/table`, options) };
}

export const button = (within: Pick<Page, 'getByRole'>, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

export const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true });

/** Where the chosen character's actions and their forms are. */
export const panel = (page: Page) => page.locator('.turn');

export const latest = (page: Page) => page.getByRole('list', { name: 'Latest entries' });

export const odds = (page: Page) => page.getByRole('group', { name: 'The odds' });

export const tapCard = (page: Page, name: string) => button(card(page, name), name).click();

/** Presses Roll or Confirm. */
export const go = (page: Page) => panel(page).locator('button[type=submit]').click();

/** What the panel says came of the last command, once it does. */
export const outcome = (page: Page) => panel(page).getByRole('status').locator('.notice').innerText();

export async function aim(page: Page, attacker: string, attack: string | RegExp, target: string) {
  await tapCard(page, attacker);
  await button(panel(page).locator('.offers'), attack).first().click();
  await tapCard(page, target);
}

/** Holds the screen to axe and to the window's width, and takes its picture. */
export async function inspect(page: Page, name: string) {
  await screenshot(page, name);
  expect(await axeFindings(page)).toEqual([]);
  expect(await overflowsSideways(page)).toBe(false);
}
