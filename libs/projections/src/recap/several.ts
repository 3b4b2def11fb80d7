import type { Recap, SessionView } from '#api';
import type { Reader } from '#campaign';
import { Pace } from '#ledger';
import { coinsOf, isSame } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { loreReading } from '../models/lore/queries.js';
import { narrowedToSession } from '../models/moments/narrowed.js';
import { starredMoments } from '../models/stars/queries.js';
import { markdownOf } from './markdown.js';
import { partsOf } from './parts.js';
import { type Told, toldOf } from './recap.js';

/** Each is replayed, so one request covers no more than these. */
export const MOST_SESSIONS = 20;

export function wasAbsent({ present }: SessionView, characters: readonly string[]): boolean {
  return present !== null && !characters.some((id) => present.includes(id));
}

/** Each figure from its first value to its last. */
function netOf(changes: Recap['changes']): Recap['changes'] {
  const net = new Map<string, Recap['changes'][number]>();
  for (const change of changes) {
    const key = `${change.character} ${change.field}`;
    net.set(key, { ...change, from: (net.get(key) ?? change).from });
  }
  const cast = [...new Set(changes.map(({ character }) => character))];
  return [...net.values()]
    .filter(({ from, to }) => !isSame(from, to))
    .sort((a, b) => cast.indexOf(a.character) - cast.indexOf(b.character));
}

/**
 * The recap of one session or several, oldest first. With `character`, only what concerns them, except that a session
 * which they missed is told whole.
 */
export async function recapOfSessions(
  database: Database,
  campaign: OpenCampaign,
  member: Reader,
  sessions: SessionView[],
  character?: string,
): Promise<Recap> {
  // A recap is made to be passed on.
  const reader = member.withoutDiary;
  const moments = await starredMoments(database, campaign.stream, reader, { from: sessions[0]!.firstSeq });
  const threads = (await loreReading(database, campaign, reader)).threads();
  const marks = {
    starred: new Set(moments.map(({ place }) => place)),
    threadTitles: new Map(threads.map(({ id, title }) => [id, title])),
  };
  const each: Told[] = [];
  const pace = new Pace();
  for (const session of sessions) {
    if (pace.isDue) await pace.giveWay();
    const about = character && !wasAbsent(session, [character]) ? character : undefined;
    each.push(await toldOf(await narrowedToSession(database, campaign, session), reader, session, marks, about));
  }
  const all = (part: Exclude<keyof Told, 'changes'>): Recap['notes'] => each.flatMap((told) => told[part]);
  const told: Told = {
    starred: all('starred'),
    deaths: all('deaths'),
    threads: all('threads'),
    lastScene: each.at(-1)!.lastScene,
    notes: all('notes'),
    turningPoints: all('turningPoints'),
    loot: all('loot'),
    changes: netOf(each.flatMap(({ changes }) => changes)),
  };
  const recap = { session: sessions[0]!, sessions, ...told, parts: partsOf(told, reader.language) };
  const { definition, state } = campaign.history;
  const coins = coinsOf(definition.ruleSet.layout, state.settings);
  return { ...recap, markdown: markdownOf(recap, definition, reader.language, coins) };
}
