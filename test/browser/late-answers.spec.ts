import type { Page } from 'playwright-core';
import { CONNECTION_ERRORS, describeInBrowser, visit } from '#testing/browser';
import { hurt, NORA } from '#testing/cast';
import { campaignOn, OWNER_TOKEN, serve, type Server } from '#testing/server';
import { aim, button, card, gmScreen, go, latest, outcome, panel, tapCard } from '#testing/table-screen';

/** Holds back one request of the page, as slow Wi-Fi does, until the function that it returns is called. */
async function holdNext(page: Page, url: RegExp) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()), { times: 1 });
  return () => Promise.all([page.waitForResponse(url), release()]);
}

const holdNextCommand = (page: Page) => holdNext(page, /\/commands$/);

/** Every try fails. The function that it returns waits for the page to give up, and lets the next try through. */
async function dropCommands(page: Page) {
  await page.route('**/commands', (route) => route.abort());
  return async () => {
    await button(page, 'Try again').waitFor();
    await page.unroute('**/commands');
    await button(page, 'Try again').click();
  };
}

const toast = (page: Page) => page.getByRole('region', { name: 'Messages' }).getByText('That was not entered');

describeInBrowser('an answer that comes after the user has moved on', () => {
  let server: Server;
  beforeAll(async () => {
    server = await serve();
  });

  async function damageOnItsWay() {
    const { campaign, page } = await gmScreen(server);
    await tapCard(page, 'Nora Valli');
    await button(panel(page), 'Damage').click();
    await panel(page).getByRole('spinbutton').fill('7');
    const answer = await holdNextCommand(page);
    await go(page);
    return { campaign, page, answer };
  }

  it('leaves the cursor in the note that is being typed', async () => {
    const { page, answer } = await damageOnItsWay();
    await page.getByLabel('Note', { exact: true }).fill('The door');
    await answer();
    await outcome(page);
    await page.keyboard.type(' creaks\n');
    await latest(page).getByText('The door creaks').waitFor();
    expect(await page.getByLabel('Note', { exact: true }).and(page.locator(':focus')).count()).toBe(1);
  });

  it('leaves the next character’s form as it is', async () => {
    const { campaign, page, answer } = await damageOnItsWay();
    await button(panel(page), 'Back').click();
    await tapCard(page, 'The guard');
    await button(panel(page), 'Damage').click();
    await panel(page).getByRole('spinbutton').fill('2');
    await answer();
    await card(page, 'Nora Valli').getByText('7', { exact: true }).waitFor();
    await go(page);
    expect(await outcome(page)).toContain('The guard');
    expect((await campaign.all('/timeline?after=3')).map(({ command }) => command.data)).toMatchObject([
      { character: 'nora', amount: 7 },
      { character: 'guard', amount: 2 },
    ]);
  });

  it('still says that a command was refused', async () => {
    const { campaign, page, answer } = await damageOnItsWay();
    await button(panel(page), 'Back').click();
    await campaign.do('RetireCharacter', { character: 'nora' });
    await answer();
    expect(await toast(page).innerText()).toMatch(/Nora Valli/);
  });

  it('lets a tap on a card choose who acts next, not the target of what was sent', async () => {
    const { campaign, page } = await gmScreen(server);
    await aim(page, 'Nora Valli', /Knife/, 'The guard');
    const answer = await holdNextCommand(page);
    await go(page);
    await tapCard(page, 'The guard');
    await answer();
    expect(await outcome(page)).toContain('Nora Valli');
    expect(await panel(page).getByRole('heading', { level: 2 }).innerText()).toBe('The guard');
    expect(await campaign.all('/timeline?event=AttackResolved')).toHaveLength(1);
  });

  it.each([
    ['at once', false],
    ['after the link has dropped', true],
  ])('offers no waiver for a target that the form no longer shows, when refused %s', async (_, drops) => {
    const { campaign, page } = await gmScreen(server, { expected: CONNECTION_ERRORS });
    await campaign.do('StartScene', { combatants: ['nora', 'guard'] });
    await campaign.do('AddNpcs', { name: 'Thug', count: 2 });
    await aim(page, 'Nora Valli', /Knife/, 'The guard');
    await go(page);
    await outcome(page);
    await aim(page, 'Nora Valli', /Knife/, 'Thug 1');
    const answer = drops ? await dropCommands(page) : await holdNextCommand(page);
    await go(page);
    const isForOther = (response) => response.request().postData()?.includes('thug-2');
    await Promise.all([page.waitForResponse(isForOther), panel(page).getByRole('radio', { name: 'Thug 2' }).check()]);
    await answer();
    await toast(page).waitFor();
    await button(page, 'Allow anyway').click();
    expect(await outcome(page)).toContain('Thug 2');
  });

  it('says that a change of a sheet was left before it could be sent', async () => {
    const { page } = await gmScreen(server);
    await tapCard(page, 'Nora Valli');
    await button(panel(page), 'Adjust a sheet').click();
    await panel(page).getByLabel('Reason').fill('A typo');
    await panel(page).getByLabel('Luck', { exact: true }).fill('3');
    const answer = await holdNext(page, /characters\?at=/);
    await go(page);
    await tapCard(page, 'The guard');
    await answer();
    expect(await toast(page).innerText()).toBe('That was not entered');
  });

  it('wipes nothing that was typed after a new page was asked for', async () => {
    const { campaign, page } = await gmScreen(server);
    const box = page.getByLabel('Note', { exact: true });
    await box.pressSequentially('We meet @Ugo');
    const answer = await holdNextCommand(page);
    await button(page, 'Person').click();
    await page.keyboard.type(', at last');
    await answer();
    await latest(page).getByText('Ugo gets a page.').waitFor();
    expect(await box.inputValue()).toBe('We meet Ugo, at last');
    expect((await campaign.get('/lore/ugo')).name).toBe('Ugo');
  });

  it('wipes nothing that was typed after a comment was sent', async () => {
    const campaign = await campaignOn(server, { cast: [NORA] });
    const blow = await campaign.do(...hurt(1));
    const { seq } = await campaign.do('OpenDispute', { entry: blow.seq, reason: 'It missed.' });
    const page = await visit(server, OWNER_TOKEN, `/c/${campaign.id}/disputes/${seq}`);
    const box = page.getByLabel('Add a comment');
    await box.fill('I saw a 7.');
    const answer = await holdNextCommand(page);
    await button(page, 'Send').click();
    await page.locator('[aria-busy=true]').waitFor();
    expect(await box.isEditable()).toBe(false);
    await answer();
    await box.fill('Or an 8.');
    await page.getByText('I saw a 7.').waitFor();
    expect(await box.inputValue()).toBe('Or an 8.');
  });
});
