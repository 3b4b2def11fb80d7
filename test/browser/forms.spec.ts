import { utimesSync, writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { CONNECTION_ERRORS, describeInBrowser, PHONE, screenshot, visit } from '#testing/browser';
import { GUARD, hurt, NORA } from '#testing/cast';
import { campaignOn, file, OWNER_TOKEN, serve, type Server } from '#testing/server';
import { button, card, go, inspect, outcome, panel, tapCard } from '#testing/table-screen';

const offer = (page: Page, name: string | RegExp) => button(panel(page).locator('.offers'), name).first().click();
const LIA = { ...NORA, id: 'lia', name: 'Lia' };

describeInBrowser('forms', () => {
  let server: Server;
  beforeAll(async () => {
    server = await serve();
  });

  it('change only what was touched, and show what is so', async () => {
    const campaign = await campaignOn(server, { cast: [NORA, GUARD] });
    await campaign.do('SetStance', { character: 'nora', attackDice: 3, meleeProfession: 'cook' });
    const page = await visit(server, OWNER_TOKEN, `/c/${campaign.id}/table`);
    await tapCard(page, 'Nora Valli');
    await offer(page, 'Adjust a sheet');
    await panel(page).getByLabel('Reason').fill('Found');
    await panel(page).getByLabel('Wounds', { exact: true }).fill('1');
    await campaign.do(...hurt(2));
    await panel(page).getByText('Someone else changed this too while the form was open: Wounds.').waitFor();
    await inspect(page, 'form-conflict');
    await button(panel(page), 'Add to Equipment').click();
    await panel(page).getByRole('group', { name: 'Equipment 2' }).getByLabel('Name', { exact: true }).fill('Rope');
    // The crossbow arrives at the last moment, after the form has read the sheet.
    const handOver = () =>
      campaign.do('Transfer', { to: [{ character: 'nora', item: { id: 'bow', name: 'Crossbow' } }] });
    await page.route('**/commands', (route) => handOver().then(() => route.continue()), { times: 1 });
    await go(page);
    await outcome(page);
    const { items, wounds } = await campaign.get('/characters/nora');
    expect([items.map(({ name }) => name), wounds]).toEqual([['Knife', 'Rope', 'Crossbow'], 2]);

    await offer(page, 'Stance');
    expect(await panel(page).getByRole('spinbutton').first().inputValue()).toBe('3');
    await button(panel(page), 'Back').click();
    await offer(page, /^Knife/);
    const profession = panel(page).getByRole('group', { name: 'Attacker' }).first();
    expect(await profession.getByRole('radio', { name: /^cook$/i }).isChecked()).toBe(true);
    expect(await profession.getByRole('radio', { name: 'None' }).count()).toBe(0);
  });

  it('amend an entry with what there was then, and say what it becomes', async () => {
    const campaign = await campaignOn(server, { cast: [NORA, GUARD] });
    const blow = { attacker: { character: 'nora' }, defender: { character: 'guard' }, weapon: 'knife' };
    const { seq } = await campaign.do('MeleeAttack', blow, { attack: 3, defence: 0 });
    await campaign.do('Transfer', { from: 'nora', to: [{ item: 'knife' }] });
    await campaign.do('RetireCharacter', { character: 'nora' });
    const page = await visit(server, OWNER_TOKEN, `/c/${campaign.id}/entries/${seq}`);
    await button(page, 'Amend').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('radio', { name: 'Knife', checked: true }).waitFor();
    expect(await dialog.getByRole('group', { name: 'Attacker' }).getByRole('combobox').inputValue()).toBe('nora');
    await dialog.getByLabel(/^Defence.*d6/).fill('4');
    await dialog.getByText('Nora Valli misses The guard').waitFor();
    await screenshot(page, 'amend-becomes');
  });

  it('tick Wild Card for a player character, and open without an error', async () => {
    const campaign = await campaignOn(server, { ruleset: 'savage-worlds' });
    const phone = await visit(
      server,
      (await campaign.member('player')).token,
      `/c/${campaign.id}/characters/new`,
      PHONE,
    );
    await phone.getByLabel('Name', { exact: true }).first().fill('Ada');
    await phone.locator('summary', { hasText: 'Wild Card' }).tap();
    expect(await phone.getByRole('checkbox', { name: 'Wild Card' }).isChecked()).toBe(true);
    await button(phone, 'Create the character').tap();
    await button(phone, 'More').tap();
    const refused = phone.waitForResponse('**/preview');
    await button(phone, 'Take an advance').tap();
    await (await refused).finished();
    await screenshot(phone, 'advance-untouched');
    expect(await panel(phone).getByRole('alert').count()).toBe(0);
    // A tap this soon after the last could count as its second half.
    await panel(phone).locator('.go').click();
    await panel(phone)
      .getByText(/buys one of “Edge”/)
      .waitFor();
  });

  it('settle a lost answer by themselves, and tell a phone of its characters', async () => {
    const campaign = await campaignOn(server, { cast: [NORA, LIA] });
    const player = await campaign.member('player', ['nora']);
    const phone = await visit(server, player.token, `/c/${campaign.id}/timeline`, {
      ...PHONE,
      expected: CONNECTION_ERRORS,
    });
    const link = phone.getByRole('link', { name: 'My character' });
    await link.waitFor();
    await phone.context().setOffline(true);
    await link.tap();
    await phone.getByText('This needs the connection').waitFor();
    await phone.context().setOffline(false);
    await card(phone, 'Nora Valli').waitFor();

    await phone.route('**/commands', async (route) => {
      const { authorization, 'idempotency-key': key } = route.request().headers();
      const headers = { authorization, 'idempotency-key': key };
      await campaign.call('POST', '/commands', { body: route.request().postDataJSON(), headers });
      await route.abort();
    });
    await offer(phone, 'Roll dice');
    await go(phone);
    await panel(phone).locator('.go[aria-busy=true] .lucide-loader-circle').waitFor();
    await button(phone, 'Try again').waitFor();
    await phone.clock.setFixedTime(Date.now() + 6 * 60_000);
    await phone.context().setOffline(true);
    await phone.unroute('**/commands');
    await phone.context().setOffline(false);
    await outcome(phone);
    expect(await campaign.all('/timeline?event=DiceRolled')).toHaveLength(1);
    await offer(phone, 'Roll dice');
    await go(phone);
    await outcome(phone);
    expect(await campaign.all('/timeline?event=DiceRolled')).toHaveLength(2);

    await campaign.call('PATCH', `/members/${player.memberId}`, { body: { characters: ['lia'] } });
    await phone.getByText('You now play Lia.').waitFor();
    await phone.getByText('You no longer play Nora Valli.').waitFor();
    await screenshot(phone, 'phone-given-a-character');
  });

  it('keep a GM signed in through a cut link and a player’s, and a member’s new character through a save', async () => {
    const campaign = await campaignOn(server, { cast: [NORA, LIA] });
    const player = await campaign.member('player', ['nora'], 'Anna');
    const home = `/c/${campaign.id}`;
    const page = await visit(server, OWNER_TOKEN, `${home}/manage`);
    await button(page, 'Change Anna').click();
    await page.getByLabel('Name').fill('Annie');
    await campaign.call('PATCH', `/members/${player.memberId}`, { body: { characters: ['nora', 'lia'] } });
    await button(page, 'Save').click();
    await button(page, 'Change Annie').waitFor();
    expect((await campaign.get('/members')).items).toMatchObject([{ characters: ['nora', 'lia'] }]);

    const [annas, another] = [await page.context().newPage(), await page.context().newPage()];
    await annas.goto(`/#token=${player.token}`);
    await annas.waitForURL(`**${home}/me`);
    await another.goto(`${home}/reports#token=${player.token.slice(0, -3)}`);
    await another.getByText('You are still signed in').waitFor();
    await another.getByRole('button', { name: 'Other pages' }).click();
    await another.getByRole('link', { name: 'Manage' }).waitFor();

    for (const name of ['One', 'Two']) await campaign.call('POST', '/report-links', { body: { name } });
    await another.reload();
    const revoke = another.getByRole('button', { name: /^Revoke/ });
    await revoke.first().click();
    await revoke.nth(1).waitFor({ state: 'detached' });
    await revoke.dispatchEvent('click', { detail: 2 });
    expect(await revoke.getAttribute('aria-busy')).toBe('false');
    expect((await campaign.get('/report-links')).items).toHaveLength(1);
  });

  it('warn of a play file that was entered under another name, of trial dice, and of a file saved since', async () => {
    const campaign = await campaignOn(server);
    const text = 'rollMissing: true\nsteps:\n  - AddNote: { text: Dawn }\n  - RollDice: { notation: 1d6 }\n';
    const page = await visit(server, OWNER_TOKEN, `/c/${campaign.id}/manage/files`, { expected: CONNECTION_ERRORS });
    await page.getByLabel('Play file', { exact: true }).setInputFiles(file('night.yaml', text));
    await page.getByText('only for the trial').waitFor();
    await button(page, 'Enter it').click();
    await page.getByText('2 entries were added').waitFor();

    // Playwright would send a copy to a shared browser, and this needs the file on the disk.
    const copy = file('night (1).yaml', text);
    const devTools = await page.context().newCDPSession(page);
    const { result } = await devTools.send('Runtime.evaluate', { expression: 'document.querySelector("[type=file]")' });
    await devTools.send('DOM.setFileInputFiles', { objectId: result.objectId, files: [copy] });
    await page.getByText('its first 2 steps are in the ledger from entry 2 on').waitFor();
    await inspect(page, 'play-file-repeated');
    writeFileSync(copy, `${text}  - AddNote: { text: Dusk }\n`);
    utimesSync(copy, 1, 1);
    await button(page, 'Enter it again').click();
    await page.getByText('The file was saved again').waitFor();
    expect((await campaign.get()).head.seq).toBe(3);
  });
});
