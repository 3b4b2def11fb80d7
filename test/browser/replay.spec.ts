import { describeInBrowser, visit } from '#testing/browser';
import { campaignOn, OWNER_TOKEN, serve, type Server } from '#testing/server';
import { link, sheetOf, shrine, toughness } from '#testing/shrine';
import { button } from '#testing/table-screen';

describeInBrowser('looking back', () => {
  let server: Server;
  beforeAll(async () => {
    server = await serve();
  });

  test('a session is stepped through, scrubbed and played, and each moment has its address', async () => {
    const { home, fall, blow, end } = await shrine(server);
    const page = await visit(server, OWNER_TOKEN, `${home}/replay`);
    await toughness(page, 'Ada', 15).waitFor();

    await button(page, 'One entry on').click();
    await page.keyboard.press('ArrowRight');
    await toughness(page, 'Ada', 11).waitFor();
    expect(await page.locator('.changed').allTextContents()).toEqual(['was 1511']);
    await page.waitForURL(`**/replay?at=${fall}`);

    await page.getByRole('slider').fill(String(blow));
    await toughness(page, 'Bandit', 5).waitFor();
    expect(await sheetOf(page, 'Ada').locator('.changed').count()).toBe(0);
    await page.waitForURL(`**/replay?at=${blow}`);
    await page.reload();
    await toughness(page, 'Bandit', 5).waitFor();

    await page.keyboard.press('Home');
    await toughness(page, 'Ada', 15).waitFor();
    await page.keyboard.press('Space');
    await page.getByLabel('Speed').selectOption('8');
    await page.waitForURL(`**/replay?at=${end}`);
    await button(page, 'Play').waitFor();

    await link(page, 'Compare with the start').click();
    const rows = page.getByRole('region', { name: 'What is different' }).getByRole('row');
    await rows.first().waitFor();
    expect(await rows.allTextContents()).toEqual(expect.arrayContaining(['Toughness159', 'Toughness105']));
  });

  test('a player sees what a secret did to their sheet, and nothing else of it until it is revealed', async () => {
    const { gm, home, poison } = await shrine(server);
    const player = await visit(server, (await gm.member('player', ['ada'])).token, `${home}/replay?at=${poison}`);
    await toughness(player, 'Ada', 9).waitFor();
    expect(await player.locator('.changed').allTextContents()).toEqual(['was 119']);
    expect(await player.getByRole('article').count()).toBe(1);
    expect(await player.content()).not.toContain('Poison');

    const page = await visit(server, OWNER_TOKEN, `${home}/entries/${poison}`);
    await button(page, 'Reveal').click();
    await button(page.getByRole('dialog'), 'Reveal').click();
    await player.getByText('Poison').waitFor();
  });

  test('the timeline is searched and filtered, keeps text as text, and opens an entry', async () => {
    const { gm, home, note, blow } = await shrine(server);
    const page = await visit(server, OWNER_TOKEN, `${home}/timeline`);
    const only = async (seq: number) => {
      await page.locator('.line').nth(1).waitFor({ state: 'detached' });
      expect(await page.locator('.seq').allTextContents()).toEqual([String(seq)]);
    };
    await page.getByText('<img src=x onerror=alert(1)>').waitFor();
    expect(page.url()).not.toContain(OWNER_TOKEN);

    await page.getByLabel('Search').fill('PERCHE');
    await only(note);
    await page.getByLabel('Search').fill('dragons');
    await link(page, 'Clear the filters').click();
    await page.locator('.line').nth(1).waitFor();
    expect(await page.getByLabel('Search').inputValue()).toBe('');

    await page.getByLabel('Show').selectOption('Attacks');
    await only(blow);
    await button(page, /Ada hits Bandit/).click();
    await page.getByText('Receipt').first().click();
    const { hash, explanation } = await gm.get(`/entries/${blow}`);
    expect(await page.getByLabel('Receipt').inputValue()).toBe(`${blow}:${hash}`);
    expect(await page.locator('.arithmetic li').allTextContents()).toEqual(explanation);
  });

  test('a long campaign is read a page at a time, with no gap and no repeat', async () => {
    const gm = await campaignOn(server, { ruleset: 'symbaroum' });
    const steps = Array.from({ length: 229 }, (_, index) => ({ AddNote: { text: `Note ${index}` } }));
    await gm.call('POST', '/play', { body: { campaign: { id: gm.id }, steps } });
    const page = await visit(server, OWNER_TOKEN, `/c/${gm.id}/timeline`);
    const shown = async (top: number) => {
      await page
        .locator('.line')
        .first()
        .getByRole('link', { name: String(top), exact: true })
        .waitFor();
      return (await page.locator('.seq').allTextContents()).map(Number);
    };
    const seen = await shown(230);
    for (const top of [130, 30]) {
      await link(page, 'Earlier entries').click();
      seen.push(...(await shown(top)));
    }
    expect(seen).toEqual(Array.from({ length: 230 }, (_, index) => 230 - index));
    expect(await link(page, 'Earlier entries').count()).toBe(0);
    await link(page, 'Later entries').click();
    expect(await shown(130)).toHaveLength(100);
  });
});
