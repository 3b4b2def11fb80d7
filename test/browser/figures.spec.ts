import { describeInBrowser, overflowsSideways, PHONE, screenshot, visit } from '#testing/browser';
import { npc, pc } from '#testing/dispari';
import { campaignOn, OWNER_TOKEN, serve, type Server } from '#testing/server';
import { link } from '#testing/shrine';
import { button, odds, panel, tapCard } from '#testing/table-screen';

describeInBrowser('the figures on screen', () => {
  const party = ['Ada', 'Bartholomew the Younger', 'Cleo'].map((name) => ({ ...pc(name[0].toLowerCase()), name }));
  const thugs = Array.from({ length: 12 }, (_, index) => ({ ...npc(`t${index}`), name: `Thug ${index + 1}` }));
  let server: Server;
  let gm: Awaited<ReturnType<typeof campaignOn>>;
  let [start, end] = [0, 0];

  beforeAll(async () => {
    server = await serve();
    gm = await campaignOn(server, { ruleset: 'dispari', cast: [...party, ...thugs] });
    start = (await gm.do('StartSession', {})).seq;
    for (const { id } of party) await gm.do('ApplyDamage', { character: id, track: 'wounds', amount: 1 });
    for (const { id } of thugs) await gm.do('ApplyDamage', { character: id, track: 'wounds', amount: 3 });
    await gm.do('AddNote', { text: `${'The road goes on. '.repeat(40)}In Łódź Ada finds a key.` });
    const items = [{ id: 'flare', name: 'Flare', quantity: 5 }];
    await gm.do('AdjustSheet', { character: 'a', set: { items }, reason: 'Bought' });
    await gm.do('Transfer', { from: 'a', to: [{ character: 'party', item: 'flare', quantity: 2 }] });
    await gm.do('RollTest', { character: 'a', characteristic: 'des', profession: 'scout', difficulty: 1 }, { test: 5 });
    end = (await gm.do('EndSession', {}, { 'experience:a:scout': 1 })).seq;
  });

  test('a chart names the party first and every bar, and accounts for the rest', async () => {
    const page = await visit(server, OWNER_TOKEN, `/c/${gm.id}/reports`, PHONE);
    const chart = page.getByRole('region', { name: 'Who took the damage' });
    await chart.locator('svg').getByText('Everyone else').waitFor();
    await chart.scrollIntoViewIfNeeded();
    await screenshot(page, 'reports-of-a-crowd');
    const names = [...party, ...thugs.slice(0, 8)].map(({ name }) => name).concat('Everyone else');
    const bare = (texts: string[]) => texts.map((text) => text.replaceAll(' ', ''));
    expect(bare(await chart.locator('svg text').allTextContents())).toEqual(expect.arrayContaining(bare(names)));
    expect(await chart.locator('tbody th').allTextContents()).toEqual(names);
    expect((await chart.locator('tbody td').allTextContents()).reduce((sum, each) => sum + Number(each), 0)).toBe(39);
    const figures = (name: string) => page.getByRole('region', { name }).locator('tbody td').allTextContents();
    await page.getByRole('region', { name: 'Spotlight' }).locator('svg').first().waitFor();
    await page.getByLabel('Show', { exact: true }).selectOption('session');
    expect(await figures('Attendance')).toEqual(['3', '0']);
    expect(await figures('Spotlight')).toEqual(['4', '2', '1', '2', '1', '2']);
    expect(await overflowsSideways(page)).toBe(false);
  });

  test('two moments are compared in time order, with quantities and the stash', async () => {
    const page = await visit(server, OWNER_TOKEN, `/c/${gm.id}/sheets?at=${start}&since=${end}`);
    const rows = page.getByRole('region', { name: 'What is different' }).getByRole('row');
    await rows.first().waitFor();
    await screenshot(page, 'comparison');
    expect((await rows.allTextContents()).join('|')).toMatch(/Ada\|.*Wounds01\|.*–Flare × 3\|.*–Flare × 2$/);

    await page.getByLabel('As they stood').selectOption('entry');
    await page.getByLabel('Entry number').fill(String(start + 1));
    await page.waitForURL(`**at=${start + 1}*`);
    await page.goBack();
    await page.getByText(`From entry ${start} to entry ${end}`).waitFor();
    expect(await page.getByLabel('Entry number').inputValue()).toBe(String(start));
  });

  test('a session’s end says who gained what, and a search shows where it matched', async () => {
    const page = await visit(server, OWNER_TOKEN, `/c/${gm.id}/timeline`);
    await page.getByText('Ada gains a learning point in scout. Ada gains 1 luck.').waitFor();
    await page.getByText('Experience (Ada, scout)').waitFor();
    await page.getByLabel('Search').fill('key lodz');
    await page.locator('mark').nth(1).waitFor();
    await link(page.getByRole('navigation', { name: 'Sessions' }), /Session 1/).click();
    await page.waitForURL('**?q=key+lodz&session=1');
    await screenshot(page, 'search');
    expect(await page.locator('mark').allTextContents()).toEqual(['Łódź', 'key']);

    await page.getByLabel('Search').fill('');
    await page.getByLabel('Search').blur();
    await page.getByLabel('Show').selectOption('Items, loot and gear');
    await page.waitForURL('**?session=1&topic=items');
    await link(page, String(end - 3)).waitFor();
    await page.locator('.line').nth(2).waitFor({ state: 'detached' });
    expect(await page.locator('.line .seq').allTextContents()).toEqual([end - 3, end - 2].map(String));
  });

  test('Roll again names the entry and whose odds they are, against the dice that stay', async () => {
    await gm.do('StartSession', {});
    const [actor, opponent] = ['a', 'c'].map((character) => ({ character, characteristic: 'men' }));
    const { seq } = await gm.do('RollOpposedTest', { actor, opponent }, { test: 0, opponent: 3 });
    const page = await visit(server, OWNER_TOKEN, `/c/${gm.id}/table`);
    await tapCard(page, 'Ada');
    await button(panel(page), 'Roll again').click();
    await page.getByText(`Entry ${seq} is decided again`).waitFor();
    await page.getByText('The odds for Ada').waitFor();
    await screenshot(page, 'roll-again');
    expect(await odds(page).locator('strong').allTextContents()).toEqual(['6%', '25%', '69%']);
  });
});
