import { describeInBrowser, PHONE, visit } from '#testing/browser';
import { IN_FULL } from '#testing/in-full';
import { OWNER_TOKEN, serve, type Server } from '#testing/server';
import { link, shrine } from '#testing/shrine';
import { button, inspect } from '#testing/table-screen';

describeInBrowser('every page of the record', () => {
  let server: Server;
  let story: Awaited<ReturnType<typeof shrine>>;
  let dispute: number;
  beforeAll(async () => {
    server = await serve();
    story = await shrine(server);
    await story.gm.member('player', ['ada'], 'Anna');
    await story.gm.do('AmendEntry', { entry: story.fall, data: { amount: 3 }, reason: 'Miscounted' });
    dispute = (await story.gm.do('OpenDispute', { entry: story.blow, reason: 'He was behind the door.' })).seq;
  });

  test.each([
    ...(IN_FULL ? [['light', { colorScheme: 'light' }] as const] : []),
    ['dark', { colorScheme: 'dark' }],
    ['phone', { ...PHONE, locale: 'it-IT' }],
  ] as const)(
    'passes axe and fits the window: %s',
    async (look, settings) => {
      const { home, start, blow } = story;
      const pages = [
        ['campaigns', '/', '.volume'],
        ['timeline', `${home}/timeline?open=${blow}`, '.changes'],
        ['entry', `${home}/entries/${blow}`, '.changes'],
        ['replay', `${home}/replay?at=${blow}`, '.changed'],
        ['sheets', `${home}/sheets?since=${start}`, '.changed'],
        ['disputes', `${home}/disputes`, '.linked'],
        ['dispute', `${home}/disputes/${dispute}`, '.verdicts'],
        ['reports', `${home}/reports`, '.recharts-bar-rectangle'],
        ['audit', `${home}/audit`, 'form'],
        ['recap', `${home}/recap`, '.changes'],
        ['home', home, '.moments'],
        ['members', `${home}/manage`, '.member'],
        ['settings', `${home}/manage/settings`, 'textarea'],
        ['files', `${home}/manage/files`, '[type=file]'],
      ];
      const page = await visit(server, OWNER_TOKEN, '/', settings);
      // The link's token is kept only once the server has accepted it.
      await page.locator('.volume').first().waitFor();
      const faults = [];
      for (const [name, path, whenLoaded] of pages) {
        await page.goto(path);
        await page.locator(whenLoaded).first().waitFor();
        await inspect(page, `${name}-${look}`).catch(({ message }) => faults.push(`${name}: ${message}`));
      }
      expect(faults).toEqual([]);
    },
    300_000,
  );

  test('speaks Italian, the ledger’s own sentences included, until English is chosen', async () => {
    const { gm, home, blow } = story;
    const told = async (language: string) =>
      (await gm.call('GET', `/entries/${blow}`, { headers: { 'accept-language': language } })).body.summary;
    const page = await visit(server, OWNER_TOKEN, `${home}/timeline`, { locale: 'it-IT' });
    await link(page, 'Cronaca').waitFor();
    await page.getByText(await told('it')).waitFor();
    expect(await page.locator('html').getAttribute('lang')).toBe('it');

    await button(page, 'Preferenze').click();
    await page.getByLabel('Lingua').selectOption('English');
    await page.getByText(await told('en')).waitFor();
    await page.reload();
    await link(page, 'Timeline').waitFor();
    expect(await page.locator('html').getAttribute('lang')).toBe('en');
  });

  test('says what to do without a link, with a bad one, and at an address that leads nowhere', async () => {
    const page = await visit(server, null, `${story.home}/entries/999`);
    const field = page.getByLabel('Or paste the link here');
    await field.fill('not the link ✗');
    await field.press('Enter');
    await page.getByText('That link does not work').waitFor();
    await inspect(page, 'sign-in');
    await field.fill(`${server.url}/#token=${OWNER_TOKEN}`);
    await field.press('Enter');
    await page.getByRole('alert').getByText('There is no such entry').waitFor();
    await page.goto(`${story.home}/nowhere`);
    await link(page, 'Back to the start').click();
    await page.getByRole('heading', { name: 'Campaigns' }).waitFor();
    await button(page, 'Preferences').click();
    await button(page, 'Sign out').click();
    await field.waitFor();
    await page.reload();
    await field.waitFor();
  });
});
