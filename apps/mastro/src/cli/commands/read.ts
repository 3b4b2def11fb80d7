import type { EntryView, TimelineFilter } from '#api';
import { GameRegistry } from '#campaign';
import { GetCampaign, ListCampaigns } from '../../campaigns/campaigns.handlers.js';
import { Losses } from '../../ledger/losses.js';
import { GetSheets } from '../../sheets/sheets.handlers.js';
import { GetSessions, GetTimeline, type TimelinePage } from '../../timeline/timeline.handlers.js';
import { type Buses, withLedger } from '../app-context.js';
import { Failure } from '../errors.js';
import type { DataOptions } from '../options.js';
import { SheetText } from '../../sheets/sheet-text.js';
import { StoryText } from '../story-text.js';
import { aligned, print, printJson, printJsonLines } from '../terminal.js';

interface ReadOptions extends DataOptions {
  json?: boolean;
}

const PAGE = 500;

async function textsOf(
  { app, queries, caller }: Buses,
  campaign: string,
): Promise<{ sheets: SheetText; story: StoryText }> {
  const { ruleset, settings, timeZone } = await queries.execute(new GetCampaign(caller, campaign));
  const sheets = new SheetText(app.get(GameRegistry).open(ruleset).presentation(settings), caller.reader.language);
  return { sheets, story: new StoryText(sheets, timeZone, caller.reader.language) };
}

async function* entriesOf(
  { queries, caller }: Buses,
  campaign: string,
  { limit = Infinity, ...filter }: TimelineFilter,
): AsyncGenerator<EntryView> {
  let left = limit;
  for (let next: TimelineFilter | undefined = filter; next && left > 0;) {
    const page: TimelinePage = await queries.execute(
      new GetTimeline(caller, campaign, { ...next, limit: Math.min(left, PAGE) }),
    );
    yield* page.items as EntryView[];
    [next, left] = [page.next, left - page.items.length];
  }
}

export function campaigns(options: ReadOptions): Promise<void> {
  return withLedger(options, async ({ app, queries, caller }) => {
    const items = await queries.execute(new ListCampaigns(caller));
    if (options.json) return printJson({ items });
    if (items.length === 0 && (await app.get(Losses).find()).length > 0) return print('No campaign can be opened.');
    if (items.length === 0)
      return print('There is no campaign yet. Enter one with `mastro play FILE`, or try `mastro demo`.');
    const rows = items.map((each) => [
      each.id,
      ...('problem' in each
        ? ['', '', String(each.head.seq), each.problem]
        : [each.ruleset, String(each.sessions), String(each.head.seq), each.name]),
    ]);
    print(...aligned([['Id', 'Game', 'Sessions', 'Entries', 'Name'], ...rows]));
  });
}

export function sheet(
  campaign: string,
  character: string | undefined,
  options: ReadOptions & { at?: number },
): Promise<void> {
  return withLedger(options, async (buses) => {
    const { items } = await buses.queries.execute(new GetSheets(buses.caller, campaign, { character, at: options.at }));
    if (options.json) return printJson(character === undefined ? { items } : items[0]);
    const { sheets } = await textsOf(buses, campaign);
    if (items.length === 0) return print('There is no character yet.');
    print(...items.flatMap((each) => ['', ...sheets.lines(each)]).slice(1));
  });
}

/** With `--json`, one entry a line, so that a long timeline streams. */
async function tell(
  entries: AsyncIterable<EntryView>,
  { json }: ReadOptions,
  linesOf: (entry: EntryView) => string[],
): Promise<void> {
  let told = 0;
  for await (const entry of entries) {
    told++;
    if (json) printJsonLines([entry]);
    else print(...linesOf(entry));
  }
  if (told === 0 && !json) print('No entry matches.');
}

export function timeline(campaign: string, options: ReadOptions & TimelineFilter & { search?: string }): Promise<void> {
  const { session, character, event, search: q, after, before, limit, order } = options;
  return withLedger(options, async (buses) => {
    const { story } = await textsOf(buses, campaign);
    await tell(
      entriesOf(buses, campaign, { session, character, event, q, after, before, limit, order }),
      options,
      (entry) => [story.line(entry)],
    );
  });
}

export function replay(campaign: string, options: ReadOptions & { session: number }): Promise<void> {
  return withLedger(options, async (buses) => {
    const { queries, caller } = buses;
    const sessions = await queries.execute(new GetSessions(caller, campaign));
    const session = sessions.find(({ number }) => number === options.session);
    if (!session) throw new Failure(`There is no session ${options.session}: ${campaign} has had ${sessions.length}.`);
    const { sheets, story } = await textsOf(buses, campaign);
    const { items: cast } = await queries.execute(new GetSheets(caller, campaign, { at: session.lastSeq }));
    const names = new Map(cast.map(({ id, name }) => [id, name]));
    await tell(entriesOf(buses, campaign, { session: session.number }), options, (entry) => story.inFull(entry, names));
    if (!options.json)
      for (const each of cast) if (each.kind === 'pc' && !each.retired) print('', ...sheets.lines(each));
  });
}
