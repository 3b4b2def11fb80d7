import type { Finding, Verdict } from '#api';
import { type Locale, LOCALE_DETAILS, LOCALES, translate, type Words } from '#i18n';
import { msg } from '../locales/index.js';
import { checkIn } from './protocol.js';

// The page of checker.html. It is plain DOM, and everything from the archive goes in as text.

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

class CheckerPage {
  private readonly language = element(
    'select',
    {},
    ...LOCALES.map((value) => element('option', { value }, LOCALE_DETAILS[value].name)),
  );
  private readonly archive = element('input', { type: 'file', required: true });
  private readonly receipts = element('textarea', { rows: 2, spellcheck: false });
  private readonly outcome = element('div', { role: 'status' });
  private running?: AbortController;

  constructor(private readonly workerUrl: string) {
    const preferred = navigator.languages.map((tag) => tag.split('-')[0]);
    this.language.value = preferred.find((tag) => LOCALES.includes(tag as Locale)) ?? 'en';
    this.language.addEventListener('change', () => {
      this.draw();
      void this.check();
    });
    this.archive.addEventListener('change', () => void this.check());
  }

  draw(): void {
    const field = (words: Words, control: Node): Node => element('label', {}, this.text(words), control);
    const form = element(
      'form',
      {},
      field(msg('The archive'), this.archive),
      field(msg('Receipts that you kept, one on each line (optional)'), this.receipts),
      element('button', {}, this.text(msg('Audit the record'))),
    );
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      void this.check();
    });
    const lead = msg('Checks a campaign’s archive on this device. It needs no server, and sends nothing anywhere.');
    document.documentElement.lang = this.language.value;
    document.title = this.text(msg('Libro Mastro checker'));
    const heading = [element('h1', {}, document.title), element('p', {}, this.text(lead))];
    document.body.replaceChildren(
      element('main', {}, ...heading, form, this.outcome, field(msg('Language'), this.language)),
    );
  }

  private text(words: Words): string {
    return translate(words, this.language.value as Locale);
  }

  private async check(): Promise<void> {
    this.running?.abort();
    const archive = this.archive.files?.[0];
    if (!archive) return this.outcome.replaceChildren();
    const { signal } = (this.running = new AbortController());
    const bar = element('progress');
    this.outcome.replaceChildren(element('label', {}, this.text(msg('Checking every entry…')), bar));
    const receipts = this.receipts.value.split('\n').filter((line) => line.trim());
    try {
      const verdict = await checkIn(
        new Worker(this.workerUrl),
        { archive, receipts, language: this.language.value as Locale },
        {
          signal,
          onProgress: ({ done, total }) => Object.assign(bar, { max: total, value: done }),
          cannotStart: this.text(msg('The checker could not run in this browser.')),
        },
      );
      this.outcome.replaceChildren(...this.shown(verdict));
    } catch (error) {
      if (!signal.aborted) this.outcome.replaceChildren(element('p', { className: 'bad' }, (error as Error).message));
    }
  }

  private shown({ ok, summary, problems, warnings, receipt }: Verdict): Node[] {
    const section = (title: Words, content: Node): Node[] => [element('h3', {}, this.text(title)), content];
    const list = (title: Words, findings: Finding[]): Node[] =>
      findings.length > 0
        ? section(title, element('ul', {}, ...findings.map(({ detail }) => element('li', {}, detail))))
        : [];
    const title = ok ? msg('The record is sound') : msg('The record does not pass');
    return [
      element(
        'div',
        { className: ok ? 'good' : 'bad' },
        element('h2', {}, this.text(title)),
        element('p', {}, summary),
      ),
      ...list(msg('Problems'), problems),
      ...list(msg('Worth knowing'), warnings),
      ...(receipt ? section(msg('Your receipt'), element('code', {}, receipt)) : []),
    ];
  }
}

/** `script` is the text of this very bundle: a page that is opened from disk can start a worker in no other way. */
export function showCheckerPage(script: string): void {
  new CheckerPage(URL.createObjectURL(new Blob([script], { type: 'text/javascript' }))).draw();
}
