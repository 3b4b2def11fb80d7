import { symbaroum } from '#rules-symbaroum';
import { describeInBrowser, PHONE, visit } from '#testing/browser';
import { type Campaign, campaignOn, OWNER_TOKEN, serve, type Server } from '#testing/server';
import { button, inspect } from '#testing/table-screen';

describeInBrowser('where did the money go?', () => {
  const cast = [
    { id: 'ada', name: 'Ada', items: [{ id: 'key', name: 'Iron key' }] },
    { id: 'bo', name: 'Bo' },
    { id: 'zeno', name: 'Zeno', kind: 'npc' },
  ].map((each) => ({ ...symbaroum.layout.newCharacter, ...each }));
  let server: Server;
  let gm: Campaign;

  beforeAll(async () => {
    server = await serve();
    gm = await campaignOn(server, { ruleset: 'symbaroum', cast });
    const steps = `steps:
      - StartSession
      - Transfer: { to: [{ character: party, money: 5 thalers 3 ortegs }] }
        note: The Contessa’s reward
      - Transfer: { from: party, to: [{ character: zeno, money: 1 thaler }] }
        note: Stolen in the night
        secret: true
      - Transfer: { from: ada, to: [{ character: party, item: key }] }`;
    expect((await gm.call('POST', '/play', { body: steps })).body).toMatchObject({ added: 4 });
  });

  const lines = async (page) =>
    (await page.locator('.movements tr:has(td)').allInnerTexts()).map((line) => line.replace(/\s+/g, ' ').trim());

  test('the GM pays in coins, splits the rest, and reads every reason', async () => {
    const page = await visit(server, OWNER_TOKEN, `/c/${gm.id}/treasury`);
    await button(page, 'Pay').click();
    await page.getByLabel('shillings').fill('12');
    await page.getByRole('textbox', { name: 'Why' }).fill('A week at the inn');
    await button(page, 'Save').click();
    await page.getByRole('cell', { name: 'A week at the inn' }).waitFor();
    await button(page, 'Split').click();
    await page.getByText('Each gets 1 thaler 4 shillings 1 orteg. What does not divide stays: 1 orteg.').waitFor();
    await inspect(page, 'treasury-split');
    await page.getByRole('dialog').getByRole('button', { name: 'Split' }).click();
    await page.getByRole('cell', { name: 'To Bo' }).waitFor();
    expect(await lines(page)).toEqual([
      '10 To Bo · Split money −1 thaler 4 shillings 1 orteg 1 orteg',
      '10 To Ada · Split money −1 thaler 4 shillings 1 orteg 1 thaler 4 shillings 2 ortegs',
      '9 A week at the inn Spent −1 thaler 2 shillings 2 thalers 8 shillings 3 ortegs',
      '7 Stolen in the night To Zeno −1 thaler 4 thalers 3 ortegs',
      '6 The Contessa’s reward Received +5 thalers 3 ortegs 5 thalers 3 ortegs',
    ]);
    await inspect(page, 'treasury');
    await button(page, 'Name the coins').click();
    await page.getByLabel('Several').first().fill('crowns');
    await inspect(page, 'treasury-coins');
    await button(page, 'Save').click();
    await page.getByText('+5 crowns 3 ortegs').waitFor();
  });

  test('a player reads the same balances on a phone, without the secret, and follows an item', async () => {
    const { token } = await gm.member('player', ['ada']);
    const page = await visit(server, token, `/c/${gm.id}/treasury`, PHONE);
    await page.getByText('The Contessa’s reward').waitFor();
    expect((await lines(page)).at(-2)).toMatch(/^7 Only the GM knows why\. −1 thaler 4 \w+ 3 ortegs$/);
    expect(await page.content()).not.toMatch(/Zeno|Stolen/);
    await inspect(page, 'treasury-phone');
    await page.getByRole('tab', { name: 'Items' }).click();
    await button(page, 'Iron key').click();
    const chain = page.getByRole('dialog', { name: 'Who has held Iron key' });
    await chain.waitFor();
    expect(await lines(chain)).toEqual(['2 To Ada · From the start', '8 From Ada to the party']);
    await inspect(page, 'treasury-chain');
  });
});
