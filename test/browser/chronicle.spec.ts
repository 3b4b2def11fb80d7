import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeInBrowser, visit } from '#testing/browser';
import { NORA } from '#testing/cast';
import { bodyOf, type Campaign, campaignOn, OWNER_TOKEN, ROOT, serve, type Server } from '#testing/server';
import { button, inspect } from '#testing/table-screen';

describeInBrowser('the chronicle', () => {
  const HOSTILE = '<script>alert(1)</script> ![a map](https://example.org/map.png) [go](javascript:alert(1))';
  const LONG = `${'The road goes on. '.repeat(100)}It **ends** at the sea.`;
  let server: Server;
  let gm: Campaign;
  let sample: string;
  const book = async (query = '', reader = gm) => (await reader.call('GET', `/chronicle?${query}`)).text;

  beforeAll(async () => {
    server = await serve();
    const body = readFileSync(join(ROOT, 'examples', 'dispari.yaml'), 'utf8');
    sample = (await server.call('POST', '/v1/play', { body })).body.campaign;
    gm = await campaignOn(server, { cast: [NORA] });
    await gm.do('StartSession', { title: '<b>One</b>' });
    await gm.do('AddLore', { kind: 'person', name: 'Zeno' });
    await gm.do('AddNote', { text: LONG });
    await gm.do('AddNote', { text: HOSTILE });
    await gm.do('AddNote', { text: 'The butler did it.' }, undefined, { secret: true });
    await gm.do('VoidEntries', { entries: [(await gm.do('AddNote', { text: 'A slip.' })).seq], reason: 'Wrong' });
    await gm.do('EndSession', { summary: 'They set out.' });
    await gm.do('StartSession');
    await gm.do('AddNote', { text: 'Zeno waits.' });
    await gm.do('AddNote', { text: 'It had rained.', session: 1 });
  });

  test('tells what stands, by each entry’s session, and keeps text as text and secrets secret', async () => {
    const [html, markdown] = [await book(), await book('format=markdown')];
    expect(html).toContain(LONG.replace('**ends**', '<strong>ends</strong>'));
    expect(html).toMatch(/<b>Zeno<\/b>[^\n]*href="#session-2">2</);
    expect(markdown).toContain(LONG);
    expect(html).not.toMatch(/<script|<img|<b>One|javascript:|butler|A slip/);
    expect(markdown).not.toMatch(/<script|!\[|<b>One|\]\(javascript:|butler|A slip/);
    expect(await book('view=gm')).toContain('The butler did it.');
    const told = (text: string) =>
      ['They set out.', 'It had rained.', 'Zeno waits.'].map((each) => text.includes(each));
    expect([told(await book('to=1')), told(await book('from=2'))]).toEqual([
      [true, true, false],
      [false, false, true],
    ]);
    bodyOf(await (await gm.member('player', ['nora'])).call('GET', '/chronicle?view=gm'), 403);
    bodyOf(await gm.call('GET', '/chronicle?from=9'), 422);
  });

  test('is made on its page and prints a chapter to a page, as the sheets print one each', async () => {
    const page = await visit(server, OWNER_TOKEN, `/c/${sample}/chronicle`);
    const pagesOf = async (printed: typeof page, name: string) => {
      const folder = process.env.MASTRO_SCREENSHOTS;
      const pdf = await printed.pdf({ format: 'A4', path: folder && join(folder, `${name}.pdf`) });
      return pdf.toString('latin1').match(/\/Type \/Page\b/g).length;
    };
    const download = page.waitForEvent('download');
    await button(page, 'Download the book').click();
    expect((await download).suggestedFilename()).toBe(`${sample}-chronicle.html`);
    await inspect(page, 'chronicle');

    const opened = await page.context().newPage();
    await opened.setContent((await server.call('GET', `/v1/campaigns/${sample}/chronicle`)).text);
    expect(await pagesOf(opened, 'chronicle')).toBeGreaterThan(await opened.locator('.chapter').count());
    expect(await opened.locator('.fight .toll').first().innerText()).toMatch(/^Fought by .* It lasted \d+ rounds?\./);

    await page.goto(`/c/${sample}/sheets`);
    await page.locator('.sheet').first().waitFor();
    expect(await pagesOf(page, 'sheets')).toBe(await page.locator('.sheet').count());
  });
});
