import { readFileSync } from 'node:fs';
import { describeInBrowser, PHONE, visit } from '#testing/browser';
import { die, foundryRoll, nedb, said, writeFiles } from '#testing/logs';
import { ALLOW_PRIVATE, receiver } from '#testing/receiver';
import { campaignOn, file, folder, OWNER_TOKEN, serve, type Server } from '#testing/server';
import { downloaded, link, shrine } from '#testing/shrine';
import { button, inspect } from '#testing/table-screen';
import { eventually } from '#testing/waiting';

describeInBrowser('without a terminal', () => {
  let server: Server;
  beforeAll(async () => {
    server = await serve({ env: ALLOW_PRIVATE });
  });

  test('a Foundry world is looked over, adjusted and imported, and its long cards are folded', async () => {
    const world = writeFiles(folder(), {
      'world.json': '{"title": "The Curse"}',
      'maps/castle.webp': 'A picture',
      'data/messages.db': nedb(
        said('a', 0, '17', { flavor: 'Stealth', rolls: [foundryRoll('2d20kh + 3', 17, die(20, 14, -5))] }),
        said(
          'b',
          1,
          `<h3>Fireball &lt;img src=x&gt;</h3>${'<p>A bright streak flashes.</p>'.repeat(20)}<p>The end</p>`,
        ),
        said('c', 300, 'Psst', { whisper: ['gm'], speaker: { alias: 'Bruno' } }),
      ),
    });
    const page = await visit(server, OWNER_TOKEN, '/', { viewport: { width: 390, height: 1300 } });
    await link(page, 'Import from Foundry or Roll20').click();
    await page.locator('input[multiple]').setInputFiles(file('notes.txt', 'Buy milk'));
    await page.getByRole('alert').getByText('notes.txt is not a chat log').waitFor();
    await inspect(page, 'log-drop');
    await page.locator('input[webkitdirectory]').setInputFiles(world);
    await page.getByLabel('A session ends after').selectOption({ label: '6 hours: 1 session' });
    await page.getByLabel('Ada', { exact: true }).selectOption({ label: 'A new player character' });
    await inspect(page, 'log-found');
    await button(page, 'Import 3 messages').click();
    await link(page, 'Read the timeline').click();
    await page.getByText('Fireball <img src=x>').waitFor();
    await inspect(page, 'log-timeline');
    expect(await page.getByText('The end').count()).toBe(0);
    await button(page, 'Show all').click();
    await page.getByText('The end').waitFor();
    const get = async (path: string) => (await server.call('GET', `/v1/campaigns/the-curse/${path}`)).body.items;
    expect(await get('sessions')).toMatchObject([{ number: 1, present: ['ada'] }]);

    await page.goto('/c/the-curse/manage/import');
    await page.locator('input[webkitdirectory]').setInputFiles(world);
    await page.getByText('This log has no message that is not in the campaign already.').waitFor();
  });

  test('a member is added, signs in by their link, and is shut out when removed', async () => {
    const { gm, home } = await shrine(server);
    const page = await visit(server, OWNER_TOKEN, `${home}/manage`);
    await button(page, 'Add a member').click();
    await page.getByLabel('Name').fill('Anna');
    await page.getByLabel('Ada').check();
    await button(page, 'Add, and show their link').click();
    await page.getByRole('img', { name: 'QR code of the link' }).waitFor();
    await inspect(page, 'member-link');
    const address = await page.getByLabel('Link', { exact: true }).inputValue();
    await page.keyboard.press('Escape');
    expect((await gm.get('/members')).items).toMatchObject([{ name: 'Anna', role: 'player', characters: ['ada'] }]);

    const anna = await page.context().newPage();
    await anna.goto(address);
    await anna.getByRole('heading', { name: 'Previously' }).waitFor();
    await link(anna, 'My character').waitFor();

    await page.reload();
    await button(page, 'Remove Anna').click();
    await button(page, 'Remove').click();
    await anna.getByText('That link does not work').waitFor();
  });

  test('a chat is added and tested on a phone, and the GM is told when it dies', async () => {
    const [gm, chat] = [await campaignOn(server), await receiver('discord')];
    const page = await visit(server, OWNER_TOKEN, `/c/${gm.id}/manage`, PHONE);
    await link(page, 'Chats').click();
    await button(page, 'Add a chat').click();
    await page.getByLabel('Address').fill('my channel');
    await button(page, 'Add').click();
    await page.getByText('That is not a web address').waitFor();
    await page.getByLabel('Address').fill(chat.url);
    await page.getByLabel('What to send').selectOption('Every entry');
    await inspect(page, 'webhook-form');
    await button(page, 'Add').click();
    await button(page, 'Send a test').click();
    await page.getByText('The test was delivered.').waitFor();

    chat.next.push({ status: 404 });
    await gm.do('AddNote', { text: 'Rain.' });
    await eventually(async () => expect((await gm.get('/webhooks')).items[0].active).toBe(false));
    await link(page, 'Members').click();
    await link(page, 'See why').waitFor();
    await inspect(page, 'webhook-alert');
    await link(page, 'See why').click();
    await page.getByText('The address no longer exists').waitFor();
    await inspect(page, 'webhook-dead');
    await button(page, 'Switch on').click();
    await button(page.getByRole('dialog'), 'Switch on').click();
    await chat.hears('Rain.');
    await button(page, 'Delete Discord').click();
    await button(page, 'Delete').click();
    await page.getByText('Nothing is posted anywhere yet').waitFor();
  });

  test('a campaign is exported, deleted and imported; a backup restores it on another server', async () => {
    const { gm, home } = await shrine(server);
    const { name, head } = await gm.get();
    const page = await visit(server, OWNER_TOKEN, `${home}/manage/files`);
    const archive = await downloaded(page, () => button(page, 'Download the archive').click());
    await button(page, 'Delete…').click();
    expect(await button(page, 'Delete').isDisabled()).toBe(true);
    await page.getByLabel('to confirm').fill(name);
    await button(page, 'Delete').click();
    await button(page, 'Import an archive').click();
    expect((await gm.call('GET', '')).status).toBe(404);

    const forged = file('forged.jsonl', readFileSync(archive, 'utf8').replace('Poison', 'Potion'));
    await page.getByLabel('Archive', { exact: true }).setInputFiles(forged);
    await page.getByRole('alert').waitFor();
    await page.getByLabel('Archive', { exact: true }).setInputFiles(archive);
    await page.getByRole('heading', { name, exact: true }).waitFor();
    expect((await gm.get()).head).toEqual(head);

    const backup = await downloaded(page, () => button(page, 'Download a backup').click());
    const laptop = await serve();
    const other = await visit(laptop, OWNER_TOKEN);
    await other.getByText('The ledger is empty').waitFor();
    await button(other, 'Restore a backup').click();
    await other.getByLabel('Backup', { exact: true }).setInputFiles(backup);
    await other.getByRole('heading', { name, exact: true }).waitFor();
    expect((await gm.on(laptop).get()).head).toEqual(head);
  });

  test('a play file is tried first, and a bad line is pointed at', async () => {
    const { gm, home, end } = await shrine(server);
    const paper = (who: string) =>
      file(
        'paper.yaml',
        `campaign: { id: ${gm.id} }\nsteps:\n  - StartSession: {}\n  - ApplyDamage: { character: ${who}, amount: 1 }\n`,
      );
    const page = await visit(server, OWNER_TOKEN, `${home}/manage/files`);
    const field = page.getByLabel('Play file', { exact: true });
    await field.setInputFiles(paper('adda'));
    expect(await page.getByRole('alert').locator('mark').textContent()).toContain('character: adda');
    await inspect(page, 'play-file-refused');

    await field.setInputFiles(paper('ada'));
    await page.getByText('it would add 2 entries').waitFor();
    await inspect(page, 'play-file');
    expect((await gm.get()).head.seq).toBe(end);
    await button(page, 'Enter it').click();
    await page.getByText('2 entries were added.').waitFor();
    expect((await gm.get('/characters/ada')).toughness).toBe(8);
    await field.setInputFiles(paper('ada'));
    await page.getByText('already in the ledger').waitFor();
  });

  test('only the settings that were changed are sent, an emptied one included', async () => {
    const { gm, home } = await shrine(server);
    await gm.do('ChangeSettings', { settings: { houseRules: 'No dwarves' } });
    const page = await visit(server, OWNER_TOKEN, `${home}/manage/settings`);
    await page.getByLabel('House rules').fill('');
    await button(page, 'Save').click();
    await page.getByText('The settings have changed.').waitFor();
    const { items } = await gm.get('/timeline?order=desc&limit=1');
    expect(items[0].command.data).toEqual({ settings: { houseRules: '' } });
  });

  test('saving the settings leaves alone what another GM changed meanwhile', async () => {
    const gm = await campaignOn(server);
    const page = await visit(server, OWNER_TOKEN, `/c/${gm.id}/manage/settings`);
    await page.getByLabel('House rules').fill('No dwarves');
    await gm.do('ChangeSettings', { settings: { reactions: true } });
    await page.getByRole('checkbox', { name: /reaction/i, checked: true }).waitFor();
    await button(page, 'Save').click();
    await page.getByText('The settings have changed.').waitFor();
    expect((await gm.get()).settings).toMatchObject({ houseRules: 'No dwarves', reactions: true });
  });

  test('the audit gives a receipt, remembers it, and fails on one that does not match', async () => {
    const { gm, home, end } = await shrine(server);
    const receipt = `${end}:${(await gm.get()).head.hash}`;
    const page = await visit(server, OWNER_TOKEN, `${home}/audit`);
    await button(page, 'Audit the record').click();
    await page.getByText('The record is sound').waitFor();
    expect(await page.getByLabel('Your receipt').inputValue()).toBe(receipt);
    await inspect(page, 'audit-sound');

    await page.reload();
    const kept = page.getByLabel('A receipt that you kept');
    expect(await kept.inputValue()).toBe(receipt);
    await kept.fill(`${end}:${'0'.repeat(64)}`);
    await button(page, 'Audit the record').click();
    await page.getByText('The record does not pass').waitFor();
    await inspect(page, 'audit-failed');
  });

  test('the recap that a GM copies has no secrets unless they ask', async () => {
    const page = await visit(server, OWNER_TOKEN, `${(await shrine(server)).home}/audit/recap`);
    const text = await page.getByLabel('To paste into a chat').inputValue();
    expect(text).toContain('The door says');
    expect(text).not.toContain('Poison');
    await page.getByLabel('Include secrets').check();
    await page.getByRole('listitem').getByText('Poison').waitFor();
    await page.getByLabel('Character', { exact: true }).selectOption('Ada');
    await page.waitForURL(/character=/);
    await page.getByLabel('Include secrets').uncheck();
    await page.waitForURL((url) => !url.searchParams.has('view'));
    await page.goBack();
    await page.getByRole('checkbox', { name: 'Include secrets', checked: true }).waitFor();
  });

  test('a chart has its figures and its CSV, and a report link works until it is revoked', async () => {
    const { gm, home } = await shrine(server);
    const page = await visit(server, OWNER_TOKEN, `${home}/reports`);
    const damage = page.getByRole('region', { name: 'Who took the damage' });
    await damage.getByText('Show the figures').click();
    expect((await damage.getByRole('row').allTextContents()).slice(1)).toEqual(['Ada6', 'Bandit5']);
    const csv = async () =>
      readFileSync(await downloaded(page, () => button(damage, 'Damage as CSV').click()), 'utf8').trim();
    const served = async (query = '') =>
      (await gm.call('GET', `/reports/damage?format=csv&times=local${query}`)).text.trim();
    expect(await csv()).toBe(await served('&view=table'));
    await page.getByLabel('Include secrets').check();
    await page.getByText('These files hold your secrets.').waitFor();
    expect(await csv()).toBe(await served());
    expect(await served()).not.toBe(await served('&view=table'));

    const workbook = await downloaded(page, () => button(page, 'Every report in one workbook').click());
    expect(readFileSync(workbook, 'latin1')).toMatch(/^PK.*xl\/workbook\.xml/s);

    await page.getByLabel('What the link is for').fill('Spreadsheet');
    await button(page, 'Make a link').click();
    const address = await page.getByLabel('Address').inputValue();
    expect(await (await fetch(address)).text()).toContain('Bandit');
    await page.keyboard.press('Escape');
    await button(page, 'Revoke Spreadsheet').click();
    await button(page, 'Revoke Spreadsheet').waitFor({ state: 'detached' });
    expect((await fetch(address)).ok).toBe(false);
  });
});
