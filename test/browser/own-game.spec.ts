import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describeInBrowser, visit } from '#testing/browser';
import { Campaign, campaignOn, folder, OWNER_TOKEN, serve, type Server } from '#testing/server';
import { aim, button, card, go, inspect, odds, outcome, tapCard } from '#testing/table-screen';

const tab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

/** Fills the fields of "Stat 1", "Outcome 2" or the like. */
async function fill(page: Page, part: string, fields: Record<string, string>) {
  const group = page.getByRole('group', { name: part, exact: true });
  for (const [label, value] of Object.entries(fields))
    await group.getByLabel(label, { exact: true }).first().fill(value);
  return group;
}

describeInBrowser('a game of one’s own', () => {
  let server: Server;
  beforeAll(async () => (server = await serve()));

  test('is built from nothing, played, corrected, audited and carried to another campaign', async () => {
    const page = await visit(server, OWNER_TOKEN, '/');
    await page.getByRole('link', { name: 'New campaign' }).first().click();
    await page.getByLabel('Name of the campaign').fill('Ash');
    await page.getByLabel('Another game').check();
    await page.getByLabel('Blank').check();
    await inspect(page, 'own-game-new-campaign');
    await button(page, 'Create the campaign').click();

    await page.getByLabel('Name of the game').fill('Iron and ash');
    await button(page, 'Add a stat').click();
    await fill(page, 'Stat 1', { Name: 'Might', 'Starts at': '14' });
    await tab(page, 'Derived');
    await button(page, 'Add a derived figure').click();
    await fill(page, 'Derived figure 1', { Name: 'Edge', Formula: 'floor((@migth - 10) / 2)' });
    await page.getByText('Nothing is called @migth; did you mean @might?').waitFor();
    expect(await button(page, 'Save the game').isDisabled()).toBe(true);
    await page.reload();
    await tab(page, 'Derived');
    await fill(page, 'Derived figure 1', { Formula: 'floor((@might - 10) / 2)' });
    await tab(page, 'Tracks');
    await button(page, 'Add a track').click();
    await fill(page, 'Track 1', { Name: 'Vigour', Maximum: '10 + @edge' });
    await page.locator('.game-sample .gauge', { hasText: /Vigour.*12/ }).waitFor();
    await tab(page, 'Rolls');
    await button(page, 'Add a roll').click();
    await fill(page, 'Roll 1', { Name: 'Strike', Dice: 'd20 + @edge' });
    const hit = await fill(page, 'Outcome 1', { When: '@total >= @target.might', 'It is called': 'Hit' });
    await hit.getByLabel('It deals damage to').selectOption('Vigour');
    await odds(page).getByText('45%').waitFor();
    await button(page, 'Roll it').click();
    await page.getByText(/→ \d+, (Hit|Failure)/).waitFor();
    await inspect(page, 'own-game-editor');
    await button(page, 'Save the game').click();
    await page.getByText('The game is saved.').waitFor();
    await page.getByText('Presets and files').click();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save to a file').click()]);
    const file = join(folder(), download.suggestedFilename());
    await download.saveAs(file);

    await page.getByRole('link', { name: 'To the table' }).click();
    await page.getByRole('link', { name: 'New character' }).click();
    await page.getByLabel('Name', { exact: true }).first().fill('Ada');
    await page.getByLabel('Might', { exact: true }).fill('40');
    await inspect(page, 'own-game-new-character');
    await button(page, 'Create the character').click();
    await button(page, 'Add NPCs').click();
    await page.getByLabel('Name', { exact: true }).first().fill('Wolf');
    await page.getByLabel('How many', { exact: true }).fill('2');
    await button(page, 'Create all 2').click();
    await card(page, 'Wolf 2').waitFor();
    await button(page, 'Start a fight').click();
    await tapCard(page, 'Wolf 1');
    await go(page);
    await page.getByText('Round 1', { exact: true }).waitFor();
    await aim(page, 'Ada', 'Strike', 'Wolf 1');
    await odds(page).waitFor();
    await inspect(page, 'own-game-attack');
    await go(page);
    expect(await outcome(page)).toMatch(
      /Ada rolls Strike against Wolf 1 and gets \d+: Hit\. Wolf 1 takes \d \(Vigour\)/,
    );

    const gm = new Campaign(server, 'ash');
    const [blow] = await gm.all('/timeline?event=DamageTaken');
    const damage = (blow.rolls[1].total % 6) + 1;
    await page.goto(`${server.url}/c/ash/entries/${blow.seq}`);
    await button(page, 'Amend').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel(/^Damage.*1d6$/).fill(String(damage));
    await dialog.getByRole('row', { name: new RegExp(`Vigour \\d+ ${12 - damage}`) }).waitFor();
    await dialog.getByLabel('Reason').fill('The die was cocked.');
    await button(dialog, 'Amend').click();
    await page.getByRole('link', { name: /Replaced by entry/ }).waitFor();
    await page.getByRole('button', { name: 'Other pages' }).click();
    await page.getByRole('link', { name: 'Audit' }).click();
    await button(page, 'Audit the record').click();
    await page.getByText('The record is sound').waitFor();

    const other = await campaignOn(server, { ruleset: 'custom', settings: { preset: 'd20' } });
    await page.setViewportSize({ width: 375, height: 740 });
    await page.goto(`${server.url}/c/${other.id}/game`);
    await tab(page, 'Rolls');
    await page.locator('summary', { hasText: 'Attack' }).click();
    await inspect(page, 'own-game-phone');
    await page.getByText('Presets and files').click();
    const load = (buffer: Buffer) =>
      page.getByLabel('Load from a file').setInputFiles({ name: 'g.yaml', mimeType: 'text/plain', buffer });
    await load(Buffer.from('steps: []'));
    await page.getByText('g.yaml is not a game.').waitFor();
    await load(readFileSync(file));
    await button(page, 'Save the game').click();
    await page.getByText('The game is saved.').waitFor();
    expect((await other.get('')).settings.game).toEqual((await gm.get('')).settings.game);
  }, 120_000);
});
