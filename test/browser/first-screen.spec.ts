import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describeInBrowser, PHONE, screenshot, visit } from '#testing/browser';
import { GUARD } from '#testing/cast';
import { bodyOf, Campaign, OWNER_TOKEN, ROOT, serve, type Server } from '#testing/server';

/** The kilobytes that the page's files and the API's answers took on the wire, with their headers. */
async function kilobytes(page: Page) {
  await page.evaluate('document.fonts.ready.then(() => {})');
  const files = await page.evaluate<{ name: string; transferSize: number }[]>(
    `['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type)).map((each) => each.toJSON())`,
  );
  const sum = (kind: RegExp) =>
    files.filter(({ name }) => kind.test(name)).reduce((total, { transferSize }) => total + transferSize, 0) / 1000;
  return { all: sum(/./), games: sum(/\/rulesets?$/) };
}

describeInBrowser('what the web app fetches', () => {
  let server: Server;
  beforeAll(async () => {
    server = await serve();
    bodyOf(await server.call('POST', '/v1/play', { body: readFileSync(join(ROOT, 'examples/dispari.yaml')) }), 200);
  });

  test('stays small in a cold browser that takes only gzip', async () => {
    const list = await visit(server, OWNER_TOKEN, '/', PHONE);
    await list.getByText('Last played on').waitFor();
    await list.getByText('Dispari RpG').waitFor();
    const first = await kilobytes(list);
    const home = await visit(server, OWNER_TOKEN, '/c/bora', PHONE);
    await home.locator('strong', { hasText: 'filling with water' }).waitFor();
    const second = await kilobytes(home);
    await screenshot(home, 'first-screen');
    expect(first.all).toBeLessThan(200);
    expect(second.games).toBeLessThan(50);
    expect(second.all).toBeLessThan(400);
  });

  test('goes back to the spot that was left, and starts a new page at its top', async () => {
    const page = await visit(server, OWNER_TOKEN, '/c/bora/timeline', PHONE);
    await page.waitForFunction(() => document.body.scrollHeight > 2000);
    await page.evaluate(() => scrollTo(0, 900));
    const left = await page.evaluate(async () => {
      await document.fonts.ready;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const offset = scrollY;
      document.querySelector<HTMLElement>('.brand').click();
      return offset;
    });
    await page.getByText('Last played on').waitFor();
    expect(await page.evaluate('scrollY')).toBe(0);
    await page.goBack();
    await page.waitForFunction((offset) => offset > 500 && Math.abs(scrollY - offset) < 200, left);
  });

  test('is kept for good if its name is a hash, and revalidated if not', async () => {
    const get = (path: string, encoding = 'gzip') =>
      fetch(server.url + path, { headers: { 'accept-encoding': encoding } });
    const script = /src="(\/assets\/[^"]+\.js)"/.exec(await (await get('/')).text())[1];
    for (const encoding of ['br', 'gzip', 'identity']) {
      const { headers } = await get(script, encoding);
      expect(headers.get('content-encoding') ?? 'identity').toBe(encoding);
      expect(headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
    }
    for (const path of ['/', '/c/bora', '/checker.html', '/icon.svg'])
      expect((await get(path)).headers.get('cache-control')).toBe('no-cache');
    expect((await get('/assets/gone-12345678.js')).status).toBe(404);
  });

  test('is, at a new entry, only the sheets that differ', async () => {
    const gm = new Campaign(server, 'bora', OWNER_TOKEN);
    const page = await visit(server, OWNER_TOKEN, '/c/bora/sheets');
    const { items } = bodyOf(await gm.call('GET', '/characters'), 200);
    await page.getByText(items[0].name).first().waitFor();
    const next = page.waitForResponse(
      async (answer) => /\/characters\?known=(?!none)/.test(answer.url()) && (await answer.json()).items.length > 0,
    );
    await gm.do('CreateCharacter', { ...GUARD, id: 'newcomer', name: 'The newcomer' });
    expect((await (await next).json()).items).toMatchObject([{ name: 'The newcomer' }]);
    await page
      .getByText(`NPCs (${items.filter(({ kind, retired }) => kind === 'npc' && !retired).length + 1})`)
      .waitFor();
    await page.getByText(items[0].name).first().waitFor();

    for (const [path, list] of [
      ['/scene', 'cast'],
      ['/names', 'items'],
    ]) {
      const whole = bodyOf(await gm.call('GET', `${path}?known=none`), 200);
      const known = whole.runs[list].slice(1).map(({ digest }) => digest);
      expect(bodyOf(await gm.call('GET', `${path}?known=${known.join('.')}`), 200)[list]).toEqual([whole[list][0]]);
      expect(bodyOf(await gm.call('GET', path), 200)).toEqual({ ...whole, runs: undefined });
    }
  });
});
