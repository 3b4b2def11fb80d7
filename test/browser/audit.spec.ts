import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { canonical } from '#ledger';
import { axeFindings, describeInBrowser, overflowsSideways, PHONE, screenshot, visit } from '#testing/browser';
import { forged } from '#testing/forgery';
import { file, folder, type Server } from '#testing/server';
import { pay, Site, tableOn } from '../faults/sites.js';

const OF_CAMPAIGN = 'stream = (SELECT stream FROM streams WHERE campaign = ?)';

const button = (page: Page, name: string) => page.getByRole('button', { name });
const own = (page: Page) => page.getByRole('region', { name: 'Checked on this device' });
const theirs = (page: Page) => page.getByRole('region', { name: 'The server’s own word' });

async function saved(page: Page, label: string, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText(label, { exact: true }).click()]);
  const path = join(folder(), name);
  await download.saveAs(path);
  return path;
}

async function inspect(page: Page, name: string) {
  await screenshot(page, name);
  expect([await axeFindings(page), await overflowsSideways(page)]).toEqual([[], false]);
}

describeInBrowser('a player’s own audit', () => {
  const site = new Site();
  let server: Server;

  beforeAll(async () => {
    server = await site.serve();
  });

  async function played() {
    const table = await tableOn(server);
    await table.do('AddNote', { text: 'The butler did it' }, undefined, { secret: true });
    await table.do('RollDice', { notation: '1d20+1' });
    await pay(table, 'wages');
    return { table, player: await table.member('player', ['ada']), home: `/c/${table.id}` };
  }

  test('runs on a phone over plain HTTP and from a saved file, and its receipts notice a rewritten past', async () => {
    const { table, player, home } = await played();
    const page = await visit(server, player.token, `${home}/audit`, PHONE);
    await button(page, 'Audit the record').click();
    await page.getByText('The record is sound').waitFor();
    expect(await own(page).textContent()).toContain('in full for 3, in part for 1 and not at all for 1');
    expect(await theirs(page).textContent()).toContain('No problem was found in 5 entries');
    const receipt = await page.getByLabel('Your receipt').inputValue();
    await own(page).scrollIntoViewIfNeeded();
    await inspect(page, 'audit-own');
    const checker = await saved(page, 'Download the checker', 'checker.html');
    const archive = await saved(page, 'Download the archive', 'archive.jsonl');

    const rows = await site.sql(`SELECT text FROM entries WHERE ${OF_CAMPAIGN} ORDER BY seq`, [table.id]);
    const last = forged(
      rows.map(({ text }) => JSON.parse(text)),
      5,
      (body) => (body.note = 'A loan'),
    ).at(-1);
    await site.sql(`UPDATE entries SET text = ? WHERE seq = 5 AND ${OF_CAMPAIGN}`, [canonical(last), table.id]);
    await site.sql('UPDATE streams SET head_hash = ? WHERE campaign = ?', [last.hash, table.id]);
    const alarm = page.getByRole('alert').filter({ hasText: 'has changed' });
    await page.goto(`${home}/sheets`);
    await alarm.waitFor();
    await inspect(page, 'audit-alarm');
    await page.goto(`${home}/audit`);
    await page.getByLabel('A receipt that you kept').fill('');
    await button(page, 'Audit the record').click();
    for (const verdict of [own, theirs])
      await verdict(page).getByText('Entry 5 is not the one on your receipt').waitFor();
    await button(page, 'Acknowledge the change').click();
    await alarm.waitFor({ state: 'detached' });
    expect(await page.getByLabel('The receipt that stopped matching').inputValue()).toBe(receipt);
    await button(page, 'Audit the record').click();
    await page.getByText('The record is sound').waitFor();

    const offline = await page
      .context()
      .browser()
      .newPage({ viewport: PHONE.viewport, offline: true, locale: 'en-GB' });
    await offline.goto(pathToFileURL(checker).href);
    await offline.getByLabel('Receipts that you kept').fill(receipt);
    await offline.getByLabel('The archive').setInputFiles(archive);
    await offline.getByText('Your receipt matches').waitFor();
    await inspect(offline, 'checker');
    const edited = file('edited.jsonl', readFileSync(archive, 'utf8').replace('1d20+1', '1d20+9'));
    await offline.getByLabel('The archive').setInputFiles(edited);
    await offline.getByText('Entry 4 has been changed').waitFor();
    await offline.getByLabel('Language').selectOption('it');
    await offline.getByText('La voce 4').first().waitFor();
  });

  test('opens on a campaign whose last entry is gone, and gives the verdict and the evidence', async () => {
    const { table, player, home } = await played();
    await site.sql(`DELETE FROM entries WHERE seq = 5 AND ${OF_CAMPAIGN}`, [table.id]);
    // The server then reads the campaign afresh, as after a restart.
    await site.sql(`UPDATE streams SET head_hash = ? WHERE campaign = ?`, ['0'.repeat(64), table.id]);
    const page = await visit(server, player.token, `${home}/audit`, { expected: /status of 500/ });
    await page.getByText('Entry 5 is missing: it has been deleted').waitFor();
    await button(page, 'Audit the record').click();
    for (const verdict of [own, theirs]) await verdict(page).getByText('from entry 5 on is missing').waitFor();
    await inspect(page, 'audit-damaged');
    const evidence = readFileSync(await saved(page, 'Download the evidence', 'evidence.jsonl'), 'utf8');
    expect([evidence.includes('1d20+1'), evidence.includes('butler')]).toEqual([true, false]);
  });
});
