// What the HTTP API answers, as types that the server and the web app share. It holds no code.
import type { EntryView, GameTime, RedactedEntry, RefusalView } from '#campaign';
import type { Head, Role } from '#ledger';
import type { Combatant, Json, JsonObject, Kind, PendingAttack, Session } from '#ruleset';

export type {
  CatalogueCommand,
  CatalogueItem,
  Change,
  EntryView,
  Envelope,
  GameTime,
  Preview,
  RedactedEntry,
  RollView,
} from '#campaign';
export type { Odds, RollRequest, GivenRoll } from '#dice';
export type { Head, Role } from '#ledger';
export type { Action, Budget, Json, JsonObject, Language, Layout, Section, Sheet, Track, Words } from '#ruleset';

export interface List<T> {
  items: T[];
}

/** `next` is the URL path of the next page. */
export interface Page<T> extends List<T> {
  next: string | null;
}

export type TimelineItem = EntryView | RedactedEntry;

/** RFC 9457. */
export interface Problem extends RefusalView {
  title: string;
  status: number;
}

/** `GET /v1/me`. */
export interface Me {
  id: string;
  name: string;
  role: Role;
  owner: boolean;
  /** A member's one campaign. */
  campaign: string | null;
  characters: string[];
  /** Where phones on the same network reach the server; empty unless it was started with `--lan`. */
  lanUrls: string[];
}

export interface CampaignView {
  id: string;
  name: string;
  ruleset: string;
  timeZone: string;
  settings: JsonObject;
  head: Head;
  /** The running session. */
  session: Session | null;
  sessions: number;
  gameTime: GameTime;
  party: { money: number; items: JsonObject[] };
}

/** Stands in the list of campaigns for one that cannot be opened, so that the others still can. */
export interface UnreadableCampaign {
  id: string;
  head: Head;
  problem: string;
}

export interface MemberView {
  id: string;
  name: string;
  role: Role;
  characters: string[];
  /** False after an import, until a new token is made. */
  hasToken: boolean;
}

export interface IssuedToken extends MemberView {
  token: string;
}

export interface SessionView {
  number: number;
  title: string | null;
  firstSeq: number;
  /** For the running session, the head. */
  lastSeq: number;
  startedAt: string;
  endedAt: string | null;
  /** Null when everyone was. */
  present: string[] | null;
}

export interface HistoryItem {
  seq: number;
  field: string;
  from: Json;
  to: Json;
}

export interface DisputeRemark {
  seq: number;
  by: string;
  text: string;
  at: string;
}

export interface DisputeView {
  id: number;
  entry: number;
  status: 'open' | 'upheld' | 'rejected';
  opening: DisputeRemark;
  comments: DisputeRemark[];
  ruling: DisputeRemark | null;
}

export interface RecapLine {
  seq: number;
  text: string;
}

/** `GET C/sessions/{number}/recap`; with `format=markdown`, only the text of `markdown`. */
export interface Recap {
  session: SessionView;
  notes: RecapLine[];
  turningPoints: RecapLine[];
  loot: RecapLine[];
  changes: { character: string; name: string; field: string; label: string; from: Json; to: Json }[];
  markdown: string;
}

export interface Named {
  id: string;
  name: string;
  kind: Kind;
}

export interface SceneView {
  active: boolean;
  round: number | null;
  note: string | null;
  /** Ids, in the order of acting. */
  order: string[];
  combatants: (Combatant & Omit<Named, 'id'>)[];
  pending: PendingAttack[];
  /** Everyone in the story that the reader knows of, in a scene or not: for the table, NPCs that a public entry has named. */
  cast: Named[];
}

export interface Finding {
  seq: number;
  kind: string;
  detail: string;
}

/** `GET C/verify?receipt=SEQ:HASH` and `mastro verify --json`. */
export interface Verdict {
  ok: boolean;
  entries: number;
  unchecked: number;
  problems: Finding[];
  warnings: Finding[];
  /** The verdict in plain words. */
  summary: string;
  /** `seq:hash` of the last entry. */
  receipt: string | null;
}

/** `POST C/play?dryRun=&name=` and, for a file that founds its campaign, `POST /v1/play`. */
export interface PlayResult {
  campaign: string;
  ruleset: string;
  head: Head;
  dryRun: boolean;
  added: number;
  /** Steps that an earlier play of the file had entered. */
  skipped: number;
  story: { seq: number; line: number; summary: string }[];
  characters: JsonObject[];
}

/** `POST /v1/import` gives one; `POST /v1/restore` a list. */
export interface Restored {
  id: string;
  head: Head;
}

export type ReportRow = Record<string, string | number | boolean | null>;

/** `C/report-links`. The link is shown once, when it is made: `${path}/damage.csv` then needs no header. */
export interface ReportLink {
  id: string;
  name: string;
  createdAt: string;
  path?: string;
}

export type * from './backups.js';
