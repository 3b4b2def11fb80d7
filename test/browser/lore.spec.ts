import type { Page } from 'playwright-core';
import { describeInBrowser, LAPTOP, PHONE, screenshot, visit } from '#testing/browser';
import { NORA } from '#testing/cast';
import { type Campaign, campaignOn, serve, type Server } from '#testing/server';
import { button, card, inspect } from '#testing/table-screen';

const secret = { secret: true };

describeInBrowser('people, threads and the search box', () => {
  let server: Server;
  let gm: Campaign;
  let player: Campaign;
  beforeAll(async () => {
    server = await serve();
    gm = await campaignOn(server, { cast: [NORA] });
    player = await gm.member('player', ['nora']);
    const note = (text: string, envelope?: object) => gm.do('AddNote', { text }, undefined, envelope);
    await gm.do('Transfer', { to: [{ character: 'party', money: 100 }] });
    await gm.do('StartSession', { title: 'The quay' });
    await note('A **lady in red** watches from the Customs House. Zeno lends the party a boat.');
    await gm.do('AddLore', { kind: 'person', name: 'Zeno', text: 'A boatman with a long memory.' });
    await gm.do('OpenThread', { id: 'boat', kind: 'debt', title: 'The sunken boat', about: ['zeno'], amount: 50 });
    await gm.do('EndSession');
    await gm.do('StartSession', { title: 'The masked ball' });
    await note('The Contessa dances with Nora Valli, and asks after Zeno.');
    await gm.do('UpdateThread', { thread: 'boat', paid: 20, from: 'party' });
    await gm.do('EndSession');
    await gm.do('StartSession', { title: 'Fog' });
    await note('A letter comes, signed by the Spider.');
    await note('The Contessa leaves town.', secret);
    await gm.do('UpdateThread', { thread: 'boat', paid: 5, text: 'An unknown friend pays.' }, undefined, secret);
    await gm.do('AddLore', { kind: 'person', name: 'Contessa', aliases: ['lady in red'], text: 'Owns half the quay.' });
    const half = { lore: 'contessa', aliases: ['lady in red', 'Spider'], text: 'She runs the smugglers.' };
    await gm.do('ChangeLore', half, undefined, secret);
  });

  async function find(page: Page, words: string, result: RegExp, picture: string) {
    await button(page, 'Find anything').click();
    await page.getByRole('combobox', { name: 'A name, or a few words' }).fill(words);
    const hit = page.getByRole('option', { name: result });
    await hit.waitFor();
    await screenshot(page, picture);
    await hit.click();
  }

  test.each([
    ['GM', LAPTOP, 25],
    ['player', PHONE, 30],
  ] as const)('one search and one click answer the %s', async (who, device, owed) => {
    const page = await visit(server, (who === 'GM' ? gm : player).token, `/c/${gm.id}/timeline`, device);
    await find(page, 'When did we last meet the Contessa?', /^Contessa/, `search-${who}`);
    await page.getByRole('region', { name: 'Every scene' }).getByText('Customs House').waitFor();
    expect(await page.locator('.sightings > :first-child').innerText()).toMatch(
      /Last seen\s+Session 2 · The masked ball/i,
    );
    const said = await page.locator('main').innerText();
    expect(['Spider', 'smugglers', 'leaves town'].map((each) => said.includes(each))).toEqual(
      Array(3).fill(who === 'GM'),
    );
    await inspect(page, `person-${who}`);

    await find(page, 'What do we still owe Zeno?', /The sunken boat/, `search-debt-${who}`);
    await card(page, 'The sunken boat').getByText(`Still owed: ${owed}`).waitFor();
    await page.getByRole('heading', { name: 'Threads' }).waitFor();
    await inspect(page, `threads-${who}`);
  });

  test('the GM makes pages from a note, edits the public half, dismisses a link and pays a debt', async () => {
    const page = await visit(server, gm.token, `/c/${gm.id}/lore/contessa`);
    const dialog = page.getByRole('dialog');
    await page.locator('.scenes strong .mention').waitFor();
    await page.getByText('Customs House').evaluate((element) => {
      const text = [...element.childNodes].find((node) => node.textContent.includes('Customs House'));
      const start = text.textContent.indexOf('Customs House');
      element.ownerDocument.getSelection().setBaseAndExtent(text, start, text, start + 'Customs House.'.length);
    });
    await button(page, 'Remember “Customs House”').click();
    await dialog.getByLabel('Kind').selectOption('Place');
    await screenshot(page, 'new-page');
    await button(dialog, 'Save').click();
    await page.locator('.scenes').getByRole('link', { name: 'Customs House' }).waitFor();

    await button(page, 'Edit what is known').click();
    await dialog.getByLabel('Other names').fill('lady in red\nLivia');
    const known = dialog.getByRole('textbox', { name: 'What is known' });
    await known.fill('');
    await known.pressSequentially('Pays @ze');
    await page.getByRole('option', { name: /Zeno/ }).waitFor();
    await screenshot(page, 'at-sign');
    await known.press('Enter');
    await known.pressSequentially(' and @Ugo');
    await button(page, 'Person').click();
    await page.getByRole('group', { name: 'New page: Ugo' }).waitFor({ state: 'detached' });
    await button(dialog, 'Save').click();
    await page.getByRole('link', { name: 'Ugo' }).waitFor();
    const letter = page.locator('.scenes li', { hasText: 'A letter comes' });
    await button(letter, /is not about Contessa/).click();
    await letter.waitFor({ state: 'detached' });
    const seen = await player.all('/timeline');
    expect(seen.at(-1).redacted).toBe(true);
    expect(seen.at(-2).command.data).toEqual({
      lore: 'contessa',
      aliases: ['lady in red', 'Livia'],
      text: 'Pays Zeno and Ugo',
    });

    await page.keyboard.press('/');
    await page.keyboard.type('zeno\n');
    await button(card(page, 'The sunken boat'), 'Pay').click();
    await dialog.getByRole('spinbutton').fill('25');
    await dialog.getByLabel('Take it from').selectOption('The party');
    await screenshot(page, 'pay');
    await button(dialog, 'Record the payment').click();
    await page.getByText('Paid in full').waitFor();
    expect((await player.call('GET', '/characters')).body.party.money).toBe(55);
    await page.getByRole('link', { name: 'People', exact: true }).click();
    await page.getByRole('heading', { name: 'Ugo' }).waitFor();
    await inspect(page, 'people');
  });
});
