import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeInBrowser, PHONE, visit } from '#testing/browser';
import { bodyOf, Campaign, OWNER_TOKEN, ROOT, serve, type Server } from '#testing/server';
import { link } from '#testing/shrine';
import { button, inspect } from '#testing/table-screen';

describeInBrowser('the home page of the sample campaign', () => {
  let server: Server;
  let gm: Campaign;
  beforeAll(async () => {
    server = await serve();
    bodyOf(await server.call('POST', '/v1/play', { body: readFileSync(join(ROOT, 'examples/dispari.yaml')) }), 200);
    gm = new Campaign(server, 'bora', OWNER_TOKEN);
  });

  test('tells a GM where the story stands, and takes a new star and a note in Markdown', async () => {
    const page = await visit(server, OWNER_TOKEN, '/');
    await page.getByText('Last played on 30 January 2026').click();
    const region = (name: string) => page.getByRole('region', { name });
    await region('Previously').getByText('the Contessa calls in her favour').waitFor();
    await region('Previously').locator('strong', { hasText: 'filling with water' }).waitFor();
    expect(await region('Open threads').getByRole('listitem').last().innerText()).toMatch(/Zeno’s loan\s+15,?000/);
    expect(await region('Met lately').innerText()).toMatch(/Valmarin\s+Session 4/);
    await inspect(page, 'home');

    // The browser's fixture fails the test on any request to another host.
    const text = '# Plan\none\ntwo <b>x</b> ![map](http://pictures.invalid/a.png) [go](javascript:alert(1))';
    const { seq } = await gm.do('AddNote', { text });
    await link(page, 'The story so far').click();
    const note = page.locator('.line .note-text').first();
    await note.getByRole('link', { name: 'map' }).waitFor();
    expect(await note.innerText()).toBe('Plan\n\none\ntwo <b>x</b> map go');
    expect(await note.locator('img, b, [href^=javascript]').count()).toBe(0);
    await button(page, `Star entry ${seq}`).click();
    await page.getByRole('button', { name: `Star entry ${seq}`, pressed: true }).waitFor();
    await inspect(page, 'story-alone');
    await link(page, 'Home').click();
    await region('Starred moments').getByText('Plan', { exact: true }).waitFor();
  });

  test('tells a player on a phone what they missed, and keeps their diary', async () => {
    const [elia, toni] = [await gm.member('player', ['elia']), await gm.member('player', ['toni'])];
    const feeds = [await elia.feed(), await toni.feed()];
    const phone = await visit(server, elia.token, '/', PHONE);
    await phone.getByRole('region', { name: 'Since you last played' }).getByText('Session 4').waitFor();
    await inspect(phone, 'home-phone');
    await phone.getByLabel('Only you and the GM read it').fill('I still hear the eleven.');
    await button(phone, 'Write it down').click();
    await link(phone, 'Read my diary').click();
    await phone.getByRole('listitem').getByText('I still hear the eleven.').waitFor();
    const [own, other] = await Promise.all(feeds.map(async (feed) => JSON.stringify(await feed.next())));
    expect([own.includes('I still hear'), other.includes('I still hear')]).toEqual([true, false]);
    await Promise.all(feeds.map((feed) => feed.close()));

    await button(phone, 'Other pages').click();
    await link(phone, 'Audit').waitFor();
    await inspect(phone, 'other-pages-phone');
    await phone.keyboard.press('Escape');
    await link(phone, 'Home').click();
    await link(phone, 'Read the session that you missed').click();
    await phone.getByRole('heading', { name: 'The last scene' }).waitFor();
    expect(await phone.getByLabel('To paste into a chat').inputValue()).toContain('“Zeno’s loan”');
    await inspect(phone, 'recap-phone');

    await gm.do('RevealEntry', { upTo: (await gm.get()).head.seq });
    for (const path of ['/export', '/evidence']) {
      const copies = await Promise.all([elia, toni].map((member) => member.call('GET', path)));
      expect(copies.map(({ text }) => text.includes('I still hear'))).toEqual([true, false]);
    }
  });
});
