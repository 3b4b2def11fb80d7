import type { Verdict } from '#api';
import { GameDefinition, type Reader, type GameRegistry, knowsVersion } from '#campaign';
import { type Body, type Entry, type Head, type LineText, Pace } from '#ledger';
import { translate } from '#ruleset';
import { checkBody } from './body-shape.js';
import { Chain } from './chain.js';
import { checkDice, isUnsealed, resumedAt } from './dice.js';
import { unconfirmed } from './differences.js';
import { Editions } from './editions.js';
import { type EntryLine, readEntryLine } from './entry-line.js';
import { type Fault, Findings, type ProblemKind, type WarningKind } from './findings.js';
import { definitionFoundedBy, NOT_A_FOUNDING } from './founding.js';
import { blankAt, withheld } from './redactions.js';
import type { PastEntries } from './replay-cache.js';
import { Replay } from './replay.js';
import type { ServedCheck } from './served.js';
import { summaryOf, type Tally } from './summary.js';

/** The campaign that is being audited. */
export interface Subject {
  campaign: string;
  /** The head that its header or its store claims. */
  head: Head;
  /** For entries that the audit has passed and needs again. */
  source: PastEntries;
  /** Whether the lines are a store's own rows. */
  isStored: boolean;
  /** For a server that audits itself. */
  served?: ServedCheck;
}

export interface AuditOptions {
  games: GameRegistry;
  receipts?: readonly Head[];
  /** Checks only the hashes and the chain, not the dice or the rules. */
  chainOnly?: boolean;
  /** In a worker nothing else waits for the thread, so the audit need not pause for it. */
  ownsThread?: boolean;
}

/** Parsing several lines in a row keeps the parser in the processor's cache, and the audit is a sixth quicker for it. */
export const LINES_AT_ONCE = 32;

const NOTHING_REVEALED = { revealed: { upTo: 0, entries: [] } };

/** One pass over a campaign's entries, given a few lines at a time. No content of a line makes it throw. */
export class Audit {
  entries = 0;
  /** The entries that it has only the links of. */
  readonly redacted = new Set<number>();
  private readonly counts = { fullyChecked: 0, partlyChecked: 0, unconfirmed: 0 };
  private readonly unsealed: number[] = [];
  /** The first public and the first secret entry with imported dice. */
  private readonly imported: { open?: Entry; secret?: Entry } = {};
  private readonly problems = new Findings<ProblemKind>();
  private readonly warnings = new Findings<WarningKind>();
  private readonly chain: Chain;
  private readonly pace = new Pace();
  private readonly editions = new Editions(this.problems, this.warnings);
  private replay?: Replay;
  /** From this entry on the state is unknown, and nothing is decided again. */
  private damagedAt?: number;
  private isSkimming = false;

  constructor(
    private readonly subject: Subject,
    private readonly options: AuditOptions,
  ) {
    this.chain = new Chain(this.problems, options.receipts ?? []);
  }

  /** Takes the next lines. */
  async add(lines: readonly LineText[]): Promise<void> {
    for (let from = 0; from < lines.length; from += LINES_AT_ONCE)
      await this.addFew(lines.slice(from, from + LINES_AT_ONCE));
  }

  /** The last entry, if every one so far has passed in full. */
  get passedUpTo(): Head | undefined {
    const isClean = this.problems.count === 0 && this.counts.fullyChecked === this.entries;
    return isClean && this.chain.last ? { seq: this.chain.last.seq, hash: this.chain.last.hash } : undefined;
  }

  /** From now on entries are taken on trust as to their dice and the rules. Another audit must check those. */
  startSkimming(): void {
    this.isSkimming = true;
  }

  async stopSkimming(): Promise<void> {
    this.isSkimming = false;
    const unusable = await this.replay?.catchUp();
    if (unusable) this.halt(this.chain.seq, unusable);
  }

  /** Called once, after the last line. */
  async verdict(reader: Reader): Promise<Verdict> {
    const { entries, problems, chain, counts, subject } = this;
    const now = this.replay?.state ?? NOTHING_REVEALED;
    chain.end(subject.head);
    for (const [seq, fault] of withheld(this.redacted, now)) problems.add(seq, fault);
    const inEntries = problems.count;
    if (!this.damagedAt && chain.last?.hash === subject.head.hash)
      await subject.served?.finish(problems, this.warnings);

    const [listed, warnings] = [problems.for(reader, now), this.warnings.for(reader, now)];
    const { fullyChecked, partlyChecked } = counts;
    const coverage = { entries, fullyChecked, partlyChecked, unchecked: entries - fullyChecked - partlyChecked };
    const [secret] = this.redacted;
    const tally: Tally = {
      ...coverage,
      first: { secret, damage: this.damagedAt, unknownVersion: this.editions.firstUnknown },
      unsealed: this.unsealed,
      hasImportedDice: Object.values(this.imported).some((entry) => reader.seesEntry(entry, now)),
      unconfirmed: counts.unconfirmed,
      problems: problems.count,
      isOnlyDerived: inEntries === 0,
      listed,
      warnings: this.warnings.count,
      receipts: this.options.receipts ?? [],
    };
    const ok = problems.count === 0;
    const receipt = ok && chain.last ? `${chain.last.seq}:${chain.last.hash}` : null;
    const summary = translate(summaryOf(tally), reader.language);
    return { summary, ok, ...coverage, problems: listed, warnings, receipt };
  }

  private async addFew(lines: readonly LineText[]): Promise<void> {
    const { chain, pace, subject } = this;
    const first = chain.seq + 1;
    const parsed = lines.map((line, index) => readEntryLine(line, first + index, subject.isStored));
    for (const [index, line] of lines.entries()) {
      if (!this.options.ownsThread && pace.isDue) await pace.giveWay();
      // After a gap or a repeat, a line is not the entry that it was read as.
      const due = chain.seq + 1;
      const entry = this.read(due === first + index ? parsed[index]! : readEntryLine(line, due, subject.isStored));
      if (!entry) continue;
      if (entry.seq === 1 && !this.damagedAt) this.found(entry);
      if (!this.replay || this.damagedAt || this.options.chainOnly) continue;
      await (this.redacted.has(entry.seq) ? this.replay.advance(entry) : this.decideAgain(this.replay, entry));
    }
  }

  /** The checks that need no state: the hashes, the chain, the body's shape and the dice. */
  private read({ link, body, isRedacted, fault }: EntryLine): Entry | undefined {
    const { chain } = this;
    const [due, previous] = [chain.seq + 1, chain.last];
    this.entries++;
    if (!link) chain.skip();
    const follows = link && chain.add(link);
    if (!follows) this.damagedAt ??= due;
    if (!link || fault) return this.halt(link?.seq ?? due, fault!);

    const { seq } = link;
    if (follows && !this.options.chainOnly) this.editions.addFormat(link);
    if (isRedacted) {
      this.redacted.add(seq);
      return seq === 1 ? this.halt(seq, NOT_A_FOUNDING) : blankAt(seq);
    }
    const misshapen = checkBody(body, seq);
    if (misshapen) return this.halt(seq, misshapen, (body as Partial<Body> | null)?.secret !== undefined);
    const entry = link as Entry;
    if (entry.body.resumed) this.warnings.add(seq, resumedAt(seq));
    if (entry.body.rolls[0]?.source === 'imported') this.imported[entry.body.secret ? 'secret' : 'open'] ??= entry;
    if (isUnsealed(entry, previous)) this.unsealed.push(seq);
    if (!this.options.chainOnly && !this.isSkimming)
      this.report(entry, checkDice(entry, follows ? previous : undefined));
    return entry;
  }

  private found(entry: Entry): void {
    const { campaign, source } = this.subject;
    const definition = definitionFoundedBy(entry, campaign, this.options.games);
    if (definition instanceof GameDefinition) this.replay = new Replay(definition, source, this.redacted);
    else this.halt(1, definition);
  }

  private async decideAgain(replay: Replay, entry: Entry): Promise<void> {
    const { seq, body } = entry;
    const { definition } = replay;
    this.editions.addVersion(entry, definition.ruleSet);
    const unusable = await (this.isSkimming ? this.skim(replay, entry) : this.judgeAndApply(replay, entry));
    if (unusable) return this.halt(seq, unusable, body.secret);
    const comparing = this.subject.served?.add(entry, replay.state, definition);
    if (comparing) await comparing;
  }

  /** Gives a fault if the entry's events cannot be applied. */
  private async judgeAndApply(replay: Replay, entry: Entry): Promise<Fault | undefined> {
    const [{ ruleSet }, { rules }] = [replay.definition, entry.body];
    const isInDoubt = knowsVersion(ruleSet, rules) ? !(await this.follows(replay, entry)) : rules > ruleSet.version;
    return (isInDoubt ? replay.checkEvents(entry) : undefined) ?? replay.advance(entry);
  }

  private skim(replay: Replay, entry: Entry): Promise<Fault | undefined> | undefined {
    this.counts.fullyChecked++;
    const isDue = replay.setAside(entry) || this.subject.served?.needsStateAt(entry.seq);
    return isDue ? replay.catchUp() : undefined;
  }

  /** Whether the rules give this very entry. */
  private async follows(replay: Replay, entry: Entry): Promise<boolean> {
    const { counts } = this;
    const { fault, basis } = entry.seq === 1 ? { fault: undefined, basis: 'whole' } : await replay.judge(entry);
    if (basis === 'whole') {
      counts.fullyChecked++;
      this.report(entry, fault);
    } else if (basis === 'partial') {
      counts.partlyChecked++;
      if (fault) {
        counts.unconfirmed++;
        this.warnings.add(entry.seq, unconfirmed(fault), entry.body.secret);
      }
    }
    return fault === undefined;
  }

  private report({ seq, body }: Entry, fault: Fault | undefined): void {
    if (fault) this.problems.add(seq, fault, body.secret);
  }

  private halt(seq: number, fault: Fault, secret = false): undefined {
    this.problems.add(seq, fault, secret);
    this.damagedAt ??= seq;
  }
}
