import { mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { CHROMIUM, PLAIN_HOST } from './chromium.mjs';
import { sharedService } from './shared-service.js';

// Real Chromium, shared by all test files. A console error, a CSP violation or a request to another host fails the test.

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, plainHttp: true };

/** Chromium logs every refusal, which is an answer like any other. */
const REFUSAL = /status of 4\d\d .*\/v1\//;
/** For `expected`, in a test that cuts the connection. */
export const CONNECTION_ERRORS = /net::ERR_/;

let browser: Browser | undefined;
let complaints: string[] = [];

/** `describe` for tests that need Chromium. Without it they are skipped loudly, or fail in CI. */
export function describeInBrowser(name: string, tests: () => void) {
  const missing = 'Chromium is not on PATH: install it, or set MASTRO_CHROMIUM to the browser to use.';
  if (!CHROMIUM && process.env.CI) return test(name, () => Promise.reject(new Error(missing)));
  if (!CHROMIUM) {
    process.stderr.write(`\n*** SKIPPED the browser tests of "${name}". ${missing} ***\n\n`);
    return describe.skip(name, tests);
  }
  describe(name, () => {
    beforeAll(async () => {
      browser = await chromium.connect(await sharedService('browser'));
    });
    afterEach(async () => {
      const found = [...complaints];
      await Promise.all(browser.contexts().map((context) => context.close()));
      complaints = [];
      expect(found).toEqual([]);
    });
    afterAll(() => browser?.close());
    tests();
  });
}

export interface Visit extends BrowserContextOptions {
  plainHttp?: boolean;
  /** Console errors that the test brings about on purpose. */
  expected?: RegExp;
}

/** Opens `path` in a window of its own, by a sign-in link if there is a token. It is closed when the test ends. */
export async function visit(server: { url: string }, token: string | null, path = '/', options: Visit = {}) {
  const { plainHttp, expected, ...settings } = options;
  const baseURL = plainHttp ? server.url.replace('127.0.0.1', PLAIN_HOST) : server.url;
  const context = await browser.newContext({
    ...LAPTOP,
    locale: 'en-GB',
    reducedMotion: 'reduce',
    baseURL,
    ...settings,
  });
  context.setDefaultTimeout(30_000);
  const complain = (text: string) => REFUSAL.test(text) || expected?.test(text) || complaints.push(text);
  context.on('console', (line) => line.type() === 'error' && complain(`${line.text()} ${line.location().url}`));
  context.on('weberror', (thrown) => complain(String(thrown.error().stack)));
  context.on('request', (request) => {
    if (new URL(request.url()).origin !== baseURL) complaints.push(`A request left for ${request.url()}`);
  });
  await context.addInitScript(
    `addEventListener('securitypolicyviolation', (e) => console.error('CSP:', e.violatedDirective, e.blockedURI, e.sourceFile))`,
  );
  const page = await context.newPage();
  await page.goto(token === null ? path : `${path}#token=${token}`);
  return page;
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Axe's serious and critical findings on the page as it stands. */
export async function axeFindings(page: Page) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
  const { violations } = await page.evaluate<any>('axe.run({ resultTypes: ["violations"] })');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
}

export const overflowsSideways = (page: Page) =>
  page.evaluate<boolean>(`document.documentElement.scrollWidth > ${page.viewportSize().width}`);

/** Saves a picture of the page if MASTRO_SCREENSHOTS names a folder. */
export async function screenshot(page: Page, name: string) {
  const folder = process.env.MASTRO_SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await page.screenshot({ path: join(folder, `${name}.png`) });
}
