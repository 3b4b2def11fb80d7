import { join } from 'node:path';
import { describeInBrowser, PHONE, visit } from '#testing/browser';
import { withKurrentDouble } from '#testing/kurrent-double';
import { bodyOf, type Campaign, campaignOn, file, OWNER_TOKEN, serve, type Server } from '#testing/server';
import { link } from '#testing/shrine';
import { button, inspect } from '#testing/table-screen';
import { Site } from '../faults/sites.js';

describeInBrowser('backups', () => {
  let server: Server, ferry: Campaign, shrine: Campaign;
  const remove = async ({ id }: Campaign) =>
    bodyOf(await server.call('DELETE', `/v1/campaigns/${id}?confirm=${id}`), 204);
  beforeAll(async () => {
    server = await serve();
    ferry = await campaignOn(server, { name: 'The night ferry' });
    shrine = await campaignOn(server, { name: 'The <b>shrine</b>' });
  });

  test('the owner sees where they are, and brings back a deleted campaign with its players’ links', async () => {
    const player = await ferry.member('player');
    const page = await visit(server, OWNER_TOKEN);
    await page.getByText(join(server.data, 'backups')).waitFor();
    await inspect(page, 'backups-shelf');
    await link(page, 'Bring back a campaign').click();
    await button(page, 'Back up now').click();
    await page.getByText('The backup is made.').waitFor();
    await page.getByText('Last backup:').waitFor();
    await remove(ferry);
    await page.reload();
    await button(page, 'Bring back').waitFor();
    await inspect(page, 'backups-page');
    await button(page, 'Bring back').click();
    await button(page.getByRole('dialog'), 'Bring back').click();
    await page.getByText('The night ferry is back.').waitFor();
    expect((await player.get()).name).toBe('The night ferry');
  });

  test('on a phone and in Italian, a live campaign goes back to a copy only when the owner agrees', async () => {
    await shrine.do('AddNote', { text: 'A mistake' });
    const page = await visit(server, OWNER_TOKEN, '/backups', { ...PHONE, locale: 'it' });
    const row = page.getByRole('listitem').filter({ hasText: 'The <b>shrine</b>' });
    await row.waitFor();
    await inspect(page, 'backups-phone');
    await button(row, 'Torna a una copia').click();
    const go = button(page.getByRole('dialog'), 'Recupera');
    expect(await go.isDisabled()).toBe(true);
    await page.getByLabel('Sostituisci la campagna').check();
    await inspect(page, 'backups-replace');
    await go.click();
    await page.getByText('è di nuovo nel registro').waitFor();
    expect((await shrine.get()).head.seq).toBe(1);
  });

  test('an uploaded backup offers the one campaign that is not here', async () => {
    const backup = file('all.jsonl', (await server.call('GET', '/v1/backup')).text);
    await remove(ferry);
    const page = await visit(server, OWNER_TOKEN);
    await button(page, 'Restore a backup').click();
    await page.getByLabel('Backup', { exact: true }).setInputFiles(backup);
    await button(page, `Restore only ${ferry.id}`).waitFor();
    await inspect(page, 'backups-upload');
    expect(await button(page, `Restore only ${shrine.id}`).count()).toBe(0);
    await button(page, `Restore only ${ferry.id}`).click();
    await page.getByRole('heading', { name: 'The night ferry' }).waitFor();
  });

  test('a downloaded backup that lacks a damaged campaign says so', async () => {
    await new Site({}, server.data).sql(`UPDATE entries SET text = replace(text, 'night ferry', 'light ferry')`);
    const page = await visit(server, OWNER_TOKEN);
    await button(page, 'Download a backup').click();
    await page.getByText(`Damaged or missing, and so left out: ${ferry.id}.`).waitFor();
  });
});

describeInBrowser('a KurrentDB that has lost something', () => {
  const double = withKurrentDouble();

  test('the owner is told, brings one campaign back, accepts the other’s loss, and learns what a deletion leaves', async () => {
    const server = await serve({ env: { MASTRO_KURRENTDB_URL: double.url } });
    const ferry = await campaignOn(server, { name: 'The night ferry' });
    const putBack = double.log.copy();
    await ferry.do('AddNote', { text: 'Fog.' });
    await campaignOn(server, { name: 'The <b>shrine</b>' });
    bodyOf(await server.call('POST', '/v1/backups'), 201);
    putBack();
    bodyOf(await server.call('POST', '/v1/backups'), 201);

    const page = await visit(server, OWNER_TOKEN, '/', PHONE);
    const setBack = page.getByRole('alert').filter({ hasText: 'The night ferry went back from entry 2 to entry 1.' });
    const missing = page.getByRole('alert').filter({ hasText: 'The <b>shrine</b> is missing. It had 1 entry.' });
    await setBack.waitFor();
    await inspect(page, 'losses');
    await button(missing, 'Accept the loss…').click();
    await button(page.getByRole('dialog'), 'Accept the loss').click();
    await page.getByText('is missing. It had').waitFor({ state: 'detached' });
    await link(setBack, 'See the backups').click();
    await button(page, 'Go back to a copy').click();
    await page.getByLabel('Replace the campaign that is here').check();
    await button(page.getByRole('dialog'), 'Bring back').click();
    await page.getByText('The night ferry is back.').waitFor();
    await setBack.waitFor({ state: 'detached' });
    expect((await ferry.get()).head.seq).toBe(2);

    const files = await visit(server, OWNER_TOKEN, `/c/${ferry.id}/manage/files`, PHONE);
    await button(files, 'Delete…').click();
    await files.getByText(`http://127.0.0.1:${double.port}/admin/scavenge`).waitFor();
    await inspect(files, 'losses-delete');
  });
});
