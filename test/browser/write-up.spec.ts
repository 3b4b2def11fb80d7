import { CONNECTION_ERRORS, describeInBrowser, PHONE, visit } from '#testing/browser';
import { campaignOn, OWNER_TOKEN, serve } from '#testing/server';
import { button, inspect } from '#testing/table-screen';

const NOTES = [
  'We reach the mill at dusk.',
  '• Bruno takes 4 wounds',
  '• Bruno heals 2',
  '• Brunno gets a rope',
  '• Bruno pays 500 to the miller',
  '• Bruno rolls 2d6: 4 3',
  'Secret: the miller lies',
].join('\r\n');

describeInBrowser('a campaign that was played on paper', () => {
  test('gets its veteran and its session 143, once, though the answer is lost', async () => {
    const server = await serve();
    const t = await campaignOn(server, { timeZone: 'Europe/Rome' });
    const page = await visit(server, OWNER_TOKEN, `/c/${t.id}/characters/new`, { expected: CONNECTION_ERRORS });
    await page.getByLabel('An existing character').check();
    await page.getByLabel('Name', { exact: true }).first().fill('Bruno');
    for (const [label, value] of Object.entries({ Money: '140', Wounds: '1', Luck: '6' }))
      await page.getByLabel(label, { exact: true }).fill(value);
    await inspect(page, 'existing-character');
    await button(page, 'Add the character').click();

    await page.getByRole('link', { name: 'Write up a session' }).first().click();
    await page.getByLabel('Date').fill('2024-03-07');
    await page.getByLabel('Session number').fill('143');
    await page.getByLabel('What happened').fill(NOTES);
    await page.getByText('Bruno · Wounds: 1 → 5').waitFor();
    await page.getByText('Did you mean Bruno?').waitFor();
    expect(await button(page, 'Enter the session').isDisabled()).toBe(true);
    await inspect(page, 'write-up');
    await page.getByRole('listitem').filter({ hasText: 'pays 500' }).getByRole('button').click();
    await page.setViewportSize(PHONE.viewport);
    await page.reload();
    await button(page, 'Make it an entry').waitFor();
    await inspect(page, 'write-up-phone');

    await page.route('**/v1/**/write-up', async (route) => {
      await route.fetch();
      await route.abort();
    });
    await button(page, 'Enter the session').click();
    await page.getByText('This draft was entered as session 143.').waitFor();
    await page.getByRole('link', { name: 'Read it in the timeline' }).click();
    await page.getByText('We reach the mill at dusk.').waitFor();
    await page.locator('.chapter').getByText('7 March 2024').waitFor();
    await inspect(page, 'write-up-timeline');
    await page.goto(`/c/${t.id}/entries/5`);
    await page.locator('dd').getByText('7 March 2024', { exact: true }).waitFor();

    const midnight = '2024-03-06T23:00:00.000Z';
    expect(await t.all('/reports/sessions')).toMatchObject([
      { session: 143, started_at: midnight, ended_at: midnight, entries: 9 },
    ]);
    expect(await t.all('/reports/damage')).toMatchObject([{ amount: 4, session_date: '2024-03-07' }]);
    expect(await t.get('/characters/bruno')).toMatchObject({ wounds: 3, money: 140 });
    expect(await t.get('/verify')).toMatchObject({ ok: true, entries: 11, unchecked: 0 });
  });
});
