import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeInBrowser, PHONE, visit } from '#testing/browser';
import { bodyOf, Campaign, OWNER_TOKEN, ROOT, serve, type Server } from '#testing/server';
import { link, shrine, toughness } from '#testing/shrine';
import { attack } from '#testing/symbaroum';
import { button, inspect } from '#testing/table-screen';

describeInBrowser('settling an argument', () => {
  let server: Server;
  beforeAll(async () => {
    server = await serve();
  });

  test('from a wrong figure to a ruled correction in at most eight clicks', async () => {
    const { gm, home, fall } = await shrine(server);
    const page = await visit(server, OWNER_TOKEN, `${home}/sheets`);
    await page.evaluate(`window.clicks = 0; addEventListener('mousedown', () => clicks++, true)`);

    await toughness(page, 'Ada', 9).click();
    await page.locator('.recharts-line').waitFor();
    await inspect(page, 'why');
    await button(page, `Dispute entry ${fall}`).click();
    await page.locator('textarea:focus').waitFor();
    await page.keyboard.type('It was only one step.');
    await button(page, 'Open the dispute').click();

    await page.getByLabel('Uphold, and amend the entry').click();
    expect(await button(page, 'Give the ruling').isDisabled()).toBe(true);
    const amount = page.getByRole('region', { name: 'The ruling' }).getByLabel('Amount', { exact: true });
    await amount.click();
    await amount.fill('1');
    await page.getByRole('row', { name: 'Toughness 9 12' }).waitFor();
    expect((await gm.get('/characters/ada')).toughness).toBe(9);
    await page.getByLabel('Reason').click();
    await page.keyboard.type('One step it was.');
    await inspect(page, 'ruling');
    await button(page, 'Give the ruling').click();

    await page.getByText('Upheld', { exact: true }).waitFor();
    expect(await page.evaluate('clicks')).toBeLessThanOrEqual(8);
    expect((await gm.get('/characters/ada')).toughness).toBe(12);

    await link(page, 'Timeline').click();
    const { summary, voidedBy } = await gm.get(`/entries/${fall}`);
    expect(await page.locator('.line s').textContent()).toBe(summary);
    await link(page, `Replaced by entry ${voidedBy}`).click();
    await link(page, `Replaces entry ${fall}`).waitFor();
  });

  test('a soaked blow is amended and that is undone; a session and the campaign’s name are put right', async () => {
    const sample = readFileSync(join(ROOT, 'examples/savage-worlds.yaml'));
    bodyOf(await server.call('POST', '/v1/play', { body: sample }), 200);
    const gm = new Campaign(server, 'black-hold');
    const page = await visit(server, OWNER_TOKEN, '/c/black-hold/entries/7');
    const dialog = page.getByRole('dialog');
    await button(page, 'Amend').click();
    await dialog.getByLabel(/^Damage.*1d6/).fill('6 3');
    await dialog.getByLabel('Reason').fill('It was a 3.');
    await button(dialog, 'Amend').click();
    await dialog.waitFor({ state: 'detached' });
    const amendment = (await gm.get('/entries/8')).voidedBy;

    await page.goto(`${server.url}/c/black-hold/entries/${amendment}`);
    await button(page, 'Undo').click();
    await dialog.getByText('The effect on today’s sheets').waitFor();
    await inspect(page, 'undo');
    await button(dialog, 'Undo it').click();
    await link(page, `Replaced by entry ${amendment + 1}`).waitFor();
    expect((await gm.get('/entries/8')).voidedBy).toBeNull();

    await page.setViewportSize(PHONE.viewport);
    await page.goto(`${server.url}/c/black-hold/timeline?session=1`);
    await button(page, 'Change session 1').click();
    await dialog.getByLabel('Date').fill('2024-03-07');
    await dialog.getByLabel('Rita').uncheck();
    await dialog.getByLabel('Summary').fill('The ship is taken.');
    await inspect(page, 'change-session');
    await button(dialog, 'Save').click();
    await button(page, 'Add a note to session 1').click();
    await dialog.getByRole('textbox').fill('Tobia kept the hat.');
    await button(dialog, 'Add the note').click();
    await page.getByRole('listitem').filter({ hasText: 'Tobia kept the hat.' }).getByText('Added later').waitFor();
    await inspect(page, 'session-put-right');
    const [session] = (await gm.get('/sessions')).items;
    expect(session).toMatchObject({ date: '2024-03-07', present: ['tobia'], summary: 'The ship is taken.' });

    await page.goto(`${server.url}/c/black-hold/manage/settings`);
    await page.getByLabel('Name', { exact: true }).fill('The red hold');
    await button(page, 'Rename').click();
    await page.getByRole('banner').getByText('The red hold').waitFor({ state: 'attached' });
  });

  test('a player disputes from a phone, they talk it over, and the GM rejects it', async () => {
    const { gm, home, blow } = await shrine(server);
    const page = await visit(server, OWNER_TOKEN, `${home}/disputes`);
    const anna = await gm.member('player', ['ada'], 'Anna');
    const phone = await visit(server, anna.token, `${home}/entries/${blow}`, PHONE);
    await button(phone, `Dispute entry ${blow}`).waitFor();
    expect(await button(phone, /Void|Amend/).count()).toBe(0);
    await button(phone, `Dispute entry ${blow}`).tap();
    await phone.getByLabel('What is wrong with it?').fill('I rolled an 8.');
    await button(phone, 'Open the dispute').tap();
    await phone.getByText('The GM has not ruled yet.').waitFor();

    await page.getByText('I rolled an 8.').click();
    await page.getByLabel('Add a comment').fill('I saw a 7.');
    await button(page, 'Send').click();
    await phone.getByText('I saw a 7.').waitFor();
    await page.getByLabel('Reject: the entry stands').check();
    await page.getByLabel('Reason').fill('The die is still on the table.');
    await button(page, 'Give the ruling').click();
    await phone.getByText('Rejected', { exact: true }).waitFor();
    await inspect(phone, 'dispute-phone');
    expect((await gm.get(`/entries/${blow}`)).voidedBy).toBeNull();
  });

  test('a ruling that is secret can be revealed from its entry', async () => {
    const { gm, home } = await shrine(server);
    const { seq } = await gm.do('RollDice', { notation: 'd6' }, undefined, { secret: true });
    const anna = await gm.member('player', ['ada'], 'Anna');
    const dispute = (await anna.do('OpenDispute', { entry: seq, reason: 'What was that?' })).seq;
    const ruling = await gm.do('RuleOnDispute', { dispute, verdict: 'upheld', reason: 'A slip', void: [seq] });
    const page = await visit(server, OWNER_TOKEN, `${home}/entries/${ruling.seq}`);
    await button(page, 'Reveal').click();
    await button(page.getByRole('dialog'), 'Reveal').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect((await anna.get('/disputes')).items).toMatchObject([{ id: dispute, status: 'upheld' }]);
  });

  test('a misread die is amended, and an impossible one refused', async () => {
    const { gm, home, blow } = await shrine(server);
    const page = await visit(server, OWNER_TOKEN, `${home}/entries/${blow}`);
    await button(page, 'Amend').click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel(/^Damage.*1d8$/).fill('9');
    await dialog.getByRole('alert').getByText('from 1 to 8').waitFor();
    await dialog.getByLabel(/^Damage.*1d8$/).fill('3');
    await dialog.getByRole('row', { name: 'Toughness 5 9' }).waitFor();
    await dialog.getByLabel('Reason').fill('It was a 3.');
    await inspect(page, 'amend');
    await button(dialog, 'Amend').click();
    await link(page, /Replaced by entry/).waitFor();
    expect((await gm.get('/characters/bandit')).toughness).toBe(9);
  });

  test('a void names the later entries that it casts doubt on, and can take them with it', async () => {
    const { gm, home } = await shrine(server);
    const curse = await gm.do('AdjustSheet', { character: 'bandit', set: { armour: 0 }, reason: 'Rust' });
    const second = await gm.do('MeleeAttack', attack, { attack: [9], damage: [3] });
    const page = await visit(server, OWNER_TOKEN, `${home}/entries/${curse.seq}`);
    await button(page, 'Void').click();
    await page.getByLabel(`Void entry ${second.seq} too`).check();
    await page.getByRole('dialog').getByRole('row', { name: 'Toughness 2 5' }).waitFor();
    await page.getByLabel('Reason').fill('Leather does not rust.');
    await inspect(page, 'void');
    await button(page.getByRole('dialog'), 'Void').click();
    await link(page, /Replaced by entry/).waitFor();
    expect(await gm.get('/characters/bandit')).toMatchObject({ toughness: 5, armour: 2 });
  });
});
