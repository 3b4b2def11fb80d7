import type { Page } from 'playwright-core';
import { describeInBrowser, visit } from '#testing/browser';
import { GUARD, hurt, NORA } from '#testing/cast';
import { campaignOn, OWNER_TOKEN, serve, type Server } from '#testing/server';
import { button, card, go, latest, outcome, panel, tapCard } from '#testing/table-screen';

/** Holds back the page's next command, as slow Wi-Fi does, until the function that it returns is called. */
async function holdNextCommand(page: Page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/commands', (route) => released.then(() => route.continue()), { times: 1 });
  return () => Promise.all([page.waitForResponse('**/commands'), release()]);
}

describeInBrowser('an answer that comes after the user has moved on', () => {
  let server: Server;
  beforeAll(async () => {
    server = await serve();
  });

  async function damageOnItsWay() {
    const campaign = await campaignOn(server, { cast: [NORA, GUARD] });
    const page = await visit(server, OWNER_TOKEN, `/c/${campaign.id}/table`);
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
    const said = page.getByRole('region', { name: 'Messages' }).getByText('That was not entered');
    expect(await said.innerText()).toMatch(/Nora Valli/);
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
