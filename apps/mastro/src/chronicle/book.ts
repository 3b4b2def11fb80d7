import type { SessionView } from '#api';
import { type GameDefinition, type Reader, viewSheet } from '#campaign';
import { LOCALE_DETAILS } from '#i18n';
import { type Head, Pace } from '#ledger';
import type { Chapter, Chronicle } from '#projections';
import { listed, translate, type Words } from '#ruleset';
import { msg } from '../locales/index.js';
import { SheetText } from '../sheets/sheet-text.js';
import type { CastEntry, Heading, Layout } from './layout.js';

export interface BookSources {
  chronicle: Chronicle;
  definition: GameDefinition;
  reader: Reader;
  /** As the reader knows them. */
  name: string;
  settings: object;
  sessions: readonly SessionView[];
  head: Head;
}

const GROUPS = {
  party: msg('The party'),
  person: msg('People'),
  faction: msg('Factions'),
  place: msg('Places'),
  item: msg('Things'),
  other: msg('Other names'),
};

const chapterId = (number: number): string => `session-${number}`;

/** Puts a chronicle's parts in order, in the reader's language and in any layout. */
export class Book {
  private readonly dates: Intl.DateTimeFormat;

  constructor(
    private readonly sources: BookSources,
    private readonly layout: Layout,
  ) {
    const { tag } = LOCALE_DETAILS[sources.reader.language];
    this.dates = new Intl.DateTimeFormat(tag, { dateStyle: 'long', timeZone: 'UTC' });
  }

  async *text(): AsyncGenerator<string> {
    const { layout } = this;
    const { chronicle, sessions, head } = this.sources;
    const cast = { id: 'cast', title: this.say(msg('The cast')) };
    const sheets = { id: 'sheets', title: this.say(msg('The sheets at the end')) };
    const receipt = { id: 'receipt', title: this.say(msg('The receipt')) };
    // An imported chat may have neither.
    const hasCast = chronicle.pages.length > 0;
    const hasSheets = chronicle.pages.some(({ isPlayerCharacter }) => isPlayerCharacter);
    yield this.titlePage();
    yield layout.contents(this.say(msg('Contents')), [
      ...sessions.map((each) => this.heading(each)),
      ...(hasCast ? [cast] : []),
      ...(hasSheets ? [sheets] : []),
      receipt,
    ]);
    let interlude = msg('Before the first session');
    for (const chapter of chronicle.chapters()) {
      yield* this.chapter(chapter, interlude);
      if (chapter.session)
        interlude = chapter.session === sessions.at(-1) ? msg('Afterwards') : msg('Between sessions');
    }
    if (hasCast) yield* this.part(cast, this.cast());
    if (hasSheets) yield* this.part(sheets, this.sheets());
    const explanation = msg(
      'This book was made from the ledger as it stood at entry {seq}. Give this receipt to the audit, at any later time, to check that nothing up to there has been changed.',
      { seq: head.seq },
    );
    yield layout.begin(receipt) + layout.receipt(this.say(explanation), `${head.seq}:${head.hash}`);
    yield layout.end() + layout.close();
  }

  private say(words: Words): string {
    return translate(words, this.sources.reader.language);
  }

  private day(date: string): string {
    const noon = new Date(`${date}T12:00:00Z`);
    return Number.isNaN(noon.getTime()) ? date : this.dates.format(noon);
  }

  private titlePage(): string {
    const { name, sessions, reader, definition, settings } = this.sources;
    const [first, last] = [sessions[0], sessions.at(-1)];
    const lines = [this.say(msg('A chronicle of {game}', { game: definition.presentation(settings).name }))];
    if (first && last) {
      lines.push(
        this.say(
          first === last
            ? msg('Session {number}', { number: first.number })
            : msg('Sessions {first} to {last}', { first: first.number, last: last.number }),
        ),
      );
      lines.push([...new Set([first.date, last.date])].map((date) => this.day(date)).join(' – '));
    }
    const warning = reader.sees({ gmOnly: true }) ? this.say(msg('The GM’s copy. It holds secrets.')) : undefined;
    return this.layout.open({ language: reader.language, title: name, lines, warning });
  }

  private heading({ number, title, date }: SessionView): Heading {
    const numbered = this.say(msg('Session {number}', { number }));
    return {
      id: chapterId(number),
      eyebrow: title ? numbered : undefined,
      title: title || numbered,
      date: this.day(date),
    };
  }

  /** An interlude in which nothing happened leaves no trace. */
  private async *chapter({ session, passages }: Chapter, interlude: Words): AsyncGenerator<string> {
    const { layout } = this;
    let hasBegun = session !== undefined;
    if (session) yield layout.begin(this.heading(session)) + (session.summary ? layout.summary(session.summary) : '');
    for await (const passage of passages) {
      if (!hasBegun) yield layout.begin({ id: '', title: this.say(interlude) });
      hasBegun = true;
      const marks = [
        passage.isSecret && msg('Secret'),
        passage.isLate && passage.kind === 'note' && msg('Added later'),
      ];
      yield layout.passage(
        passage,
        marks.flatMap((mark) => (mark ? this.say(mark) : [])),
        this.say(msg('A fight')),
      );
    }
    if (hasBegun) yield layout.end();
  }

  private async *part(heading: Heading, pieces: Iterable<string>): AsyncGenerator<string> {
    const pace = new Pace();
    yield this.layout.begin(heading);
    for (const piece of pieces) {
      yield piece;
      if (pace.isDue) await pace.giveWay();
    }
    yield this.layout.end();
  }

  private *cast(): Generator<string> {
    const { cast } = this.sources.chronicle;
    if (cast.length > 0)
      yield this.layout.summary(this.say(msg('The numbers are the sessions in which each appears.')));
    for (const [group, title] of Object.entries(GROUPS)) {
      const members = cast.filter(({ page }) => (page.isPlayerCharacter ? 'party' : page.kind) === group);
      if (members.length === 0) continue;
      yield this.layout.beginCast(this.say(title));
      for (const { page, sessions } of members) {
        const { name, aliases, text, secretText } = page;
        yield this.layout.castEntry({
          name,
          aliases: this.say(listed(aliases)),
          texts: [text, secretText && `**${this.say(msg('Secret'))}:** ${secretText}`].flatMap((each) => each || []),
          appears: runsOf(sessions),
        });
      }
      yield this.layout.endCast();
    }
  }

  private *sheets(): Generator<string> {
    const { chronicle, definition, reader, settings } = this.sources;
    const wording = new SheetText(definition.presentation(settings), reader.language);
    for (const { id, name, kind } of Object.values(chronicle.state.characters))
      if (kind === 'pc')
        yield this.layout.sheet(name, wording.parts(viewSheet(definition, chronicle.state, id, reader)));
  }
}

/** "1–3", "7" for 1, 2, 3 and 7. */
function runsOf(sessions: readonly number[]): CastEntry['appears'] {
  const runs: [number, number][] = [];
  for (const number of sessions) {
    const last = runs.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else runs.push([number, number]);
  }
  return runs.map(([first, last]) => ({
    id: chapterId(first),
    text: first === last ? `${first}` : `${first}–${last}`,
  }));
}
