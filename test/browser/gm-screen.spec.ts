import type { Page } from 'playwright-core';
import { describeInBrowser, visit } from '#testing/browser';
import { hurt } from '#testing/cast';
import { Campaign, OWNER_TOKEN, serve, type Server } from '#testing/server';
import { aim, button, card, gmScreen, go, inspect, latest, odds, outcome, panel, tapCard } from '#testing/table-screen';

const isInView = async (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((all) =>
    all.map((each) => {
      const { left, right, top, bottom } = each.getBoundingClientRect();
      const seen = (y: number) => each.contains(each.ownerDocument.elementFromPoint((left + right) / 2, y));
      return seen(top + 3) && seen(bottom - 3);
    }),
  );

describeInBrowser('the GM screen', () => {
  let server: Server;
  beforeAll(async () => {
    server = await serve();
  });

  const lastEntry = async (campaign: Campaign) => (await campaign.get('/timeline?order=desc&limit=1')).items[0];

  it('goes from a new campaign to its first attack, and on to the session’s end', async () => {
    const page = await visit(server, OWNER_TOKEN, '/', { timezoneId: 'Europe/Rome' });
    await page.getByRole('link', { name: 'New campaign' }).first().click();
    await page.getByLabel('Name of the campaign').fill('Città <b>vecchia</b>');
    await page.getByRole('radio', { name: /Dispari/ }).check();
    await page.getByText(/^Settings for/).click();
    await page.getByLabel('Points for professions', { exact: true }).fill('9');
    await inspect(page, 'new-campaign');
    await button(page, 'Create the campaign').click();

    await page.getByRole('link', { name: 'New character' }).click();
    await button(page, 'Create the character').click();
    await page.getByText('This is needed.').waitFor();
    await page.getByLabel('Name', { exact: true }).first().fill('Giorgio');
    const budgets = page.getByRole('status', { name: 'Points to spend' });
    expect(await budgets.innerText()).toMatch(/all 16 spent[^]*1 of 9 left/);
    await button(page, 'Raise Body (COR)').click();
    await button(page.getByRole('group', { name: 'Professions 2' }), 'Raise Level').click();
    expect(await budgets.innerText()).toMatch(/1 too many[^]*all 9 spent/);
    await inspect(page, 'dispari-new-character');
    await button(page, 'Lower Body (COR)').click();
    await button(page, 'Create the character').click();

    await button(page, 'Start a session').click();
    await page.getByLabel('Title').fill('The stairs');
    await inspect(page, 'start-session');
    await button(page, 'Start session 1').click();
    await button(page, 'Add NPCs').click();
    await panel(page).getByLabel('Name', { exact: true }).fill('Thug');
    await panel(page).getByRole('spinbutton').fill('6');
    await inspect(page, 'dispari-add-npcs');
    await go(page);
    await card(page, 'Thug 6').waitFor();

    await aim(page, 'Giorgio', 'Bare hands', 'Thug 3');
    await odds(page).waitFor();
    expect(await panel(page).innerText()).toMatch(/pool 9 = .*scout 5[^]*Success \d+%/);
    await go(page);
    expect(await outcome(page)).toMatch(/Giorgio .*Thug 3/);
    const campaign = new Campaign(server, 'citta-b-vecchia-b');
    expect(await campaign.get()).toMatchObject({ name: 'Città <b>vecchia</b>', timeZone: 'Europe/Rome' });
    expect((await lastEntry(campaign)).command.data).toEqual({
      attacker: { character: 'giorgio', profession: 'scout' },
      defender: { character: 'thug-3', profession: expect.any(String) },
    });

    await button(page, 'End the session').click();
    await go(page);
    expect(await outcome(page)).toContain('Session 1 ends');
    await page.getByRole('link', { name: 'Read the recap' }).click();
    await page.getByLabel('To paste into a chat').waitFor();
  });

  it('shows ten combatants at once on a laptop, with Undo, Next round and the note box', async () => {
    const { campaign, page } = await gmScreen(server, { colorScheme: 'dark' });
    await campaign.do('StartSession', { title: 'A long title for a session, longer than the bar has room for' });
    await campaign.do('AddNpcs', { name: 'Thug', count: 8 });
    for (const id of ['nora', 'thug-4', 'thug-8']) await campaign.do(...hurt(17, id));
    await card(page, 'Thug 8').getByText('Unconscious').waitFor();
    await button(page, 'Start a fight').click();
    await button(page, 'Tick all').click();
    await go(page);
    await aim(page, 'Nora Valli', /Knife/, 'Thug 1');
    await go(page);
    await card(page, 'Nora Valli').getByTitle('Dice left').waitFor();
    await aim(page, 'Thug 2', 'Bare hands', 'The guard');
    await odds(page).waitFor();
    expect(await isInView(page, '.combatant')).toEqual(Array(10).fill(true));
    expect(await isInView(page, '.table-bar button, .note-box textarea, .go')).not.toContain(false);
    await inspect(page, 'dispari-ten-dark');
  });

  it('keeps hidden names out of a fight, clears the stage after it, and says where a secret will show', async () => {
    const { campaign, page } = await gmScreen(server);
    await campaign.do('AddNpcs', { name: 'Thug', count: 20 });
    await campaign.do('AdvanceTime', { days: 2, hours: 9, minutes: 5 });
    await button(page, 'Day 3, 9:05').waitFor();
    await button(page, 'Start a fight').click();
    expect(await panel(page).getByRole('checkbox', { checked: true }).count()).toBe(1);
    await panel(page).getByRole('checkbox', { name: 'The guard' }).check();
    await page.getByText('The players will learn of The guard.').waitFor();
    await inspect(page, 'start-a-fight');
    await go(page);
    await button(page, 'End the fight').click();
    await button(page, '21 off stage').click();
    expect(await page.locator('.combatant').count()).toBe(1);

    const dialog = page.getByRole('dialog');
    await dialog.getByRole('checkbox', { name: 'The guard' }).check();
    await inspect(page, 'stage');
    await button(dialog, 'Call on stage').click();
    await card(page, 'The guard').waitFor();
    await button(page, '20 off stage').click();
    await button(dialog.getByRole('group', { name: 'Off stage' }), 'Tick all').click();
    await button(dialog, 'Retire').click();
    await button(page, 'Stage').waitFor();
    const viewer = await campaign.member('viewer');
    expect(JSON.stringify([await viewer.get('/scene'), await viewer.all('/timeline')])).not.toMatch(/thug/i);

    await button(page, 'Secret').click();
    await tapCard(page, 'Nora Valli');
    await panel(page).locator('.offers.harm button').first().click();
    await page.getByText('The players will see any change on the sheet of Nora Valli.').waitFor();
    await inspect(page, 'secret-shows');
    await go(page);
    await outcome(page);
    await button(page, 'Start a session').click();
    await page.getByRole('dialog').getByText('Secret is on, but not for this').waitFor();

    const { seq } = await lastEntry(campaign);
    const dispute = (await (await campaign.member('player')).do('OpenDispute', { entry: seq, reason: 'Why?' })).seq;
    await campaign.do('RuleOnDispute', { dispute, verdict: 'upheld', reason: 'A slip', void: [seq] });
    const watching = await visit(server, viewer.token, `/c/${campaign.id}/disputes/${dispute}`);
    await watching.getByText('so only the verdict shows').waitFor();
  });

  it('remembers the profession, waives a limit, and undoes', async () => {
    const { campaign, page } = await gmScreen(server);
    await campaign.do('StartScene', { combatants: ['nora', 'guard'] });
    await campaign.do('AddNpcs', { name: 'Thug', count: 2 });
    await aim(page, 'Nora Valli', /Knife/, 'The guard');
    await panel(page).getByRole('radio', { name: 'Cook' }).check();
    await go(page);
    await outcome(page);

    await aim(page, 'Nora Valli', /Knife/, 'Thug 1');
    await Promise.all([page.waitForResponse('**/commands'), go(page)]);
    await panel(page).locator('.go:not([aria-busy=true])').waitFor();
    const isForThug = (response) => response.request().postData()?.includes('thug-2');
    await Promise.all([page.waitForResponse(isForThug), tapCard(page, 'Thug 2')]);
    expect(await panel(page).getByRole('radio', { name: 'Cook' }).isChecked()).toBe(true);
    await panel(page).getByLabel('Why, for the record').fill('She is furious');
    await inspect(page, 'dispari-refusal');
    await button(page, 'Allow anyway').click();
    await outcome(page);
    const waived = await lastEntry(campaign);
    expect(waived).toMatchObject({ waive: 'She is furious', command: { data: { defender: { character: 'thug-2' } } } });

    await button(page, 'Undo').click();
    await button(page, 'Undo it').click();
    await latest(page).locator('s').waitFor();
    expect((await campaign.get(`/entries/${waived.seq}`)).voidedBy).toBe(waived.seq + 1);
  });

  it('asks for real dice one roll at a time', async () => {
    const { campaign, page } = await gmScreen(server);
    await button(page, 'Real dice').click();
    await aim(page, 'Nora Valli', /Knife/, 'The guard');
    await go(page);
    const attack = page.getByRole('dialog', { name: 'Attack · Nora Valli' });
    await attack.getByText('Roll 8 dice. How many came up odd?').waitFor();
    await inspect(page, 'real-dice');
    await button(attack, '6').dblclick();
    const defence = page.getByRole('dialog', { name: 'Defence · The guard' });
    await button(defence, 'Back').click();
    await button(attack, '5').click();
    await defence.getByText('Attack: 5').waitFor();
    await page.keyboard.press('Escape');
    await button(defence, 'Go on with the dice').click();
    await inspect(page, 'real-dice-back');
    await defence.getByRole('textbox').fill('9');
    await page.keyboard.press('Enter');
    await defence.getByText('These dice cannot give that.').waitFor();
    await defence.getByRole('textbox').fill('2');
    await page.keyboard.press('Enter');
    await outcome(page);
    expect((await lastEntry(campaign)).rolls).toMatchObject([
      { name: 'attack', total: 5, source: 'table' },
      { name: 'defence', total: 2, source: 'table' },
    ]);

    await button(panel(page), 'Roll dice').click();
    await panel(page).getByLabel('Dice', { exact: true }).fill('2d6!+1d4');
    await go(page);
    for (const face of ['6', '2', '3']) await button(page.getByRole('dialog'), face).click();
    await page.getByText('Roll 1d4.').waitFor();
    await button(page, 'Let the ledger roll the rest').click();
    await outcome(page);
    expect((await lastEntry(campaign)).rolls).toMatchObject([
      { faces: [6, 2, 3], source: 'table' },
      { source: 'ledger' },
    ]);
  });

  it('sends any other command from "More", with pickers, and only what was changed on a sheet', async () => {
    const { campaign, page } = await gmScreen(server);
    await tapCard(page, 'Nora Valli');
    await button(page, 'More').click();
    await inspect(page, 'more');
    await page.getByLabel('Find a command').fill('hand over');
    await button(page, 'Hand over money or items').click();
    await panel(page).getByLabel('Character', { exact: true }).selectOption('The guard');
    await panel(page).getByRole('radio', { name: 'Knife' }).check();
    await inspect(page, 'transfer');
    await go(page);
    await outcome(page);
    expect((await campaign.get('/characters/guard')).items).toMatchObject([{ name: 'Knife' }]);

    await button(panel(page), 'Adjust a sheet').click();
    await panel(page).getByLabel('Reason').fill('A typo');
    await panel(page).getByLabel('Luck', { exact: true }).fill('-3');
    await panel(page).locator('.field-error').waitFor();
    await inspect(page, 'adjust');
    await panel(page).getByLabel('Luck', { exact: true }).fill('3');
    await go(page);
    await outcome(page);
    expect((await lastEntry(campaign)).command.data).toEqual({ character: 'nora', set: { luck: 3 }, reason: 'A typo' });
  });

  it('runs an attack and a note from the keyboard alone', async () => {
    const { campaign, page } = await gmScreen(server);
    const tabTo = async (selector: string) => {
      for (let presses = 0; presses < 60; presses++) {
        await page.keyboard.press('Tab');
        if (await page.locator(selector).and(page.locator(':focus')).count()) return;
      }
      throw new Error(`Tab never reaches ${selector}`);
    };
    await card(page, 'Nora Valli').waitFor();
    await tabTo('.combatant button');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Tab');
    await tabTo('.offer');
    await page.keyboard.press('Enter');
    await tabTo('[name=target]');
    await page.keyboard.press('Space');
    await tabTo('.go');
    await page.keyboard.press('Enter');
    await outcome(page);
    await tabTo('.note-box textarea');
    await page.keyboard.type('<img src=x> & so on\n');
    await latest(page).getByText('<img src=x> & so on').waitFor();
    expect((await campaign.all('/timeline?after=3')).map(({ command }) => command.type)).toEqual([
      'MeleeAttack',
      'AddNote',
    ]);
  });
});
