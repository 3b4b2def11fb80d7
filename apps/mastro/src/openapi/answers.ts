import type { JsonObject } from '#ruleset';
import {
  ANYTHING,
  BOOLEAN,
  choice,
  INTEGER,
  listOf,
  NUMBER,
  object,
  OPEN_OBJECT,
  orNull,
  ref,
  TEXT,
  TIME,
} from './schema-parts.js';

const ROLE = choice('gm', 'player', 'viewer');
const KIND = choice('pc', 'npc');
const WORDS = object({ en: TEXT, it: TEXT });
const LINK = { format: INTEGER, seq: INTEGER, prevHash: TEXT, bodyHash: TEXT, nextSeedHash: TEXT, hash: TEXT };
const REQUEST = { name: TEXT, kind: choice('sum', 'odd', 'exploding', 'cards'), count: INTEGER, sides: INTEGER };
const REQUEST_EXTRAS = { character: TEXT, out: listOf(TEXT) };
const MEMBER = { id: TEXT, name: TEXT, role: ROLE, characters: listOf(TEXT), hasToken: BOOLEAN };
const REMARK = object({ seq: INTEGER, by: TEXT, text: TEXT, at: TIME });
const SENT_COMMAND = object({ type: TEXT, data: OPEN_OBJECT });
const FROM_TO = { field: TEXT, from: ANYTHING, to: ANYTHING };

/** The schemas of the types in `#api`. A test holds real answers against them. */
export const ANSWERS: Record<string, JsonObject> = {
  Problem: object(
    { title: TEXT, status: INTEGER, code: TEXT, detail: TEXT },
    { field: TEXT, line: INTEGER, waivable: BOOLEAN, needed: listOf(object(REQUEST, REQUEST_EXTRAS)) },
  ),
  Head: object({ seq: INTEGER, hash: TEXT }),
  GameTime: object({ day: INTEGER, hour: INTEGER, minute: INTEGER }),
  Me: object({
    id: TEXT,
    name: TEXT,
    role: ROLE,
    owner: BOOLEAN,
    campaign: orNull(TEXT),
    characters: listOf(TEXT),
    lanUrls: listOf(TEXT),
  }),
  RuleSet: object({
    id: TEXT,
    name: TEXT,
    version: INTEGER,
    credit: WORDS,
    settings: OPEN_OBJECT,
    commands: listOf(
      object({
        type: TEXT,
        label: WORDS,
        schema: OPEN_OBJECT,
        rolls: listOf(TEXT),
        group: choice('game', 'common', 'record'),
        forPlayers: BOOLEAN,
      }),
    ),
    events: listOf(object({ type: TEXT, schema: OPEN_OBJECT })),
    labels: { type: 'object', additionalProperties: WORDS },
    layout: OPEN_OBJECT,
    actions: listOf(OPEN_OBJECT),
  }),
  Campaign: object({
    id: TEXT,
    name: TEXT,
    ruleset: TEXT,
    timeZone: TEXT,
    settings: OPEN_OBJECT,
    head: ref('Head'),
    session: orNull(object({ number: INTEGER }, { title: TEXT, present: listOf(TEXT) })),
    sessions: INTEGER,
    gameTime: ref('GameTime'),
    party: object({ money: INTEGER, items: listOf(OPEN_OBJECT) }),
  }),
  UnreadableCampaign: object({ id: TEXT, head: ref('Head'), problem: TEXT }),
  Member: object(MEMBER),
  IssuedToken: object({ ...MEMBER, token: TEXT }),
  Sheet: {
    ...object({
      id: TEXT,
      name: TEXT,
      kind: KIND,
      conditions: listOf(TEXT),
      money: INTEGER,
      items: listOf(OPEN_OBJECT),
      retired: BOOLEAN,
    }),
    additionalProperties: true,
  },
  Change: object({ character: TEXT, ...FROM_TO }),
  HistoryItem: object({ seq: INTEGER, ...FROM_TO }),
  Roll: object(
    {
      ...REQUEST,
      title: TEXT,
      faces: listOf({ anyOf: [INTEGER, TEXT] }),
      total: orNull(INTEGER),
      source: choice('table', 'ledger'),
    },
    { ...REQUEST_EXTRAS, kept: BOOLEAN },
  ),
  Entry: object(
    {
      ...LINK,
      recordedAt: TIME,
      playedAt: orNull(TIME),
      gameTime: ref('GameTime'),
      session: orNull(INTEGER),
      actor: object({ id: TEXT, name: TEXT, role: ROLE }),
      command: SENT_COMMAND,
      note: orNull(TEXT),
      secret: BOOLEAN,
      revealed: BOOLEAN,
      rolls: listOf(ref('Roll')),
      events: listOf(ref('Event')),
      characters: listOf(object({ id: TEXT, name: TEXT })),
      summary: TEXT,
      explanation: listOf(TEXT),
      changes: listOf(ref('Change')),
      replaces: listOf(INTEGER),
      voidedBy: orNull(INTEGER),
    },
    { waive: TEXT, nonce: TEXT, setAside: OPEN_OBJECT, redone: SENT_COMMAND },
  ),
  RedactedEntry: object({ ...LINK, redacted: { type: 'boolean', enum: [true] } }),
  TimelineItem: { anyOf: [ref('Entry'), ref('RedactedEntry')] },
  Preview: object(
    { rolls: listOf(object({ ...REQUEST, title: TEXT }, REQUEST_EXTRAS)), explanation: listOf(TEXT) },
    {
      odds: object({ success: NUMBER, tie: NUMBER, failure: NUMBER }),
      changes: listOf(ref('Change')),
      affected: listOf(object({ seq: INTEGER, reason: TEXT })),
    },
  ),
  Session: object({
    number: INTEGER,
    title: orNull(TEXT),
    firstSeq: INTEGER,
    lastSeq: INTEGER,
    startedAt: TIME,
    endedAt: orNull(TIME),
    present: orNull(listOf(TEXT)),
  }),
  Dispute: object({
    id: INTEGER,
    entry: INTEGER,
    status: choice('open', 'upheld', 'rejected'),
    opening: REMARK,
    comments: listOf(REMARK),
    ruling: orNull(REMARK),
  }),
  Scene: object({
    active: BOOLEAN,
    round: orNull(INTEGER),
    note: orNull(TEXT),
    order: listOf(TEXT),
    combatants: listOf(
      object(
        { character: TEXT, name: TEXT, kind: KIND },
        { initiative: { anyOf: [NUMBER, TEXT] }, diceLeft: INTEGER, figures: OPEN_OBJECT },
      ),
    ),
    pending: listOf(
      object({
        entry: INTEGER,
        attacker: TEXT,
        target: TEXT,
        answer: object({ command: TEXT, data: OPEN_OBJECT, ask: listOf(TEXT) }),
      }),
    ),
    cast: listOf(object({ id: TEXT, name: TEXT, kind: KIND })),
  }),
  PlayResult: object({
    campaign: TEXT,
    ruleset: TEXT,
    head: ref('Head'),
    dryRun: BOOLEAN,
    added: INTEGER,
    skipped: INTEGER,
    story: listOf(object({ seq: INTEGER, line: INTEGER, summary: TEXT })),
    characters: listOf(ref('Sheet')),
  }),
};
