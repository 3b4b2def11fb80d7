import type { Verdict } from '#api';
import { GameDefinition, type Reader, type GameRegistry, knowsVersion } from '#campaign';
import type { Body, Entry, EntrySource, Head, LineText } from '#ledger';
import { translate } from '#ruleset';
import { checkBody } from './body-shape.js';
import { Chain } from './chain.js';
import { checkDice, resumedAt } from './dice.js';
import { type EntryLine, readEntryLine } from './entry-line.js';
import { type Fault, Findings, type ProblemKind, type WarningKind } from './findings.js';
import { definitionFoundedBy, NOT_A_FOUNDING } from './founding.js';
import { Pace } from './pace.js';
import { Replay } from './replay.js';
import { rulesChanged, rulesWentBack, type Stop, summaryOf } from './summary.js';

/** The campaign that is being audited. */
export interface Subject {
  campaign: string;
  /** The head that its header or its store claims. */
  head: Head;
  /** For entries that the audit has passed and needs again. */
  source: Pick<EntrySource, 'read'>;
  /** Whether the lines are a store's own rows. */
  isStored: boolean;
}

export interface AuditOptions {
  games: GameRegistry;
  receipts?: readonly Head[];
  /** Checks only the hashes and the chain, not the dice or the rules. */
  chainOnly?: boolean;
}

/** Parsing several lines in a row keeps the parser in the processor's cache, and the audit is a sixth quicker for it. */
export const LINES_AT_ONCE = 32;

const NOTHING_REVEALED = { revealed: { upTo: 0, entries: [] } };

/** One pass over a campaign's entries, given a few lines at a time. No content of a line makes it throw. */
export class Audit {
  entries = 0;
  redacted = 0;
  private decided = 0;
  private readonly problems = new Findings<ProblemKind>();
  private readonly warnings = new Findings<WarningKind>();
  private readonly chain: Chain;
  private readonly pace = new Pace();
  private replay?: Replay;
  /** From here on the state is unknown, and nothing is decided again. */
  private stop?: Stop;
  private rulesVersion = 0;

  constructor(
    private readonly subject: Subject,
    private readonly options: AuditOptions,
  ) {
    this.chain = new Chain(this.problems, options.receipts ?? []);
  }

  /** Takes the next lines, `LINES_AT_ONCE` or fewer. */
  async add(lines: readonly LineText[]): Promise<void> {
    const { chain, pace, subject } = this;
    const first = chain.seq + 1;
    const parsed = lines.map((line, index) => readEntryLine(line, first + index, subject.isStored));
    for (const [index, line] of lines.entries()) {
      if (pace.isDue) await pace.giveWay();
      // After a gap or a repeat, a line is not the entry that it was read as.
      const due = chain.seq + 1;
      const entry = this.read(due === first + index ? parsed[index]! : readEntryLine(line, due, subject.isStored));
      if (!entry) continue;
      if (entry.seq === 1 && !this.stop) this.found(entry);
      if (this.replay && !this.stop && !this.options.chainOnly) await this.decideAgain(this.replay, entry);
    }
  }

  /** Called once, after the last line. */
  verdict(reader: Reader): Verdict {
    const { entries, problems, chain, stop, options } = this;
    chain.end(this.subject.head);
    const now = this.replay?.state ?? NOTHING_REVEALED;
    const [listed, warnings] = [problems.for(reader, now), this.warnings.for(reader, now)];
    const unchecked = entries - this.decided;
    const ok = problems.count === 0;
    const tally = {
      entries,
      unchecked,
      stop,
      problems: problems.count,
      listed,
      warnings: this.warnings.count,
      receipts: options.receipts ?? [],
    };
    const receipt = ok && chain.last ? `${chain.last.seq}:${chain.last.hash}` : null;
    return {
      summary: translate(summaryOf(tally), reader.language),
      ok,
      entries,
      unchecked,
      problems: listed,
      warnings,
      receipt,
    };
  }

  /** The checks that need no state: the hashes, the chain, the body's shape and the dice. */
  private read({ link, body, isRedacted, fault }: EntryLine): Entry | undefined {
    const { chain } = this;
    const [due, previous] = [chain.seq + 1, chain.last];
    this.entries++;
    if (!link) chain.skip();
    const follows = link && chain.add(link);
    if (!follows) this.stop ??= { seq: due, why: 'damage' };
    if (!link || fault) return this.halt(link?.seq ?? due, fault!);

    const { seq } = link;
    if (isRedacted) {
      this.redacted++;
      if (seq === 1) return this.halt(seq, NOT_A_FOUNDING);
      this.stop ??= { seq, why: 'secret' };
      return undefined;
    }
    const misshapen = checkBody(body, seq);
    if (misshapen) return this.halt(seq, misshapen, (body as Partial<Body> | null)?.secret !== undefined);
    const entry = link as Entry;
    if (entry.body.resumed) this.warnings.add(seq, resumedAt(seq));
    if (!this.options.chainOnly) this.report(entry, checkDice(entry, follows ? previous : undefined));
    return entry;
  }

  private found(entry: Entry): void {
    const { campaign, source } = this.subject;
    const definition = definitionFoundedBy(entry, campaign, this.options.games);
    if (definition instanceof GameDefinition) this.replay = new Replay(definition, source);
    else this.halt(1, definition);
  }

  private async decideAgain(replay: Replay, entry: Entry): Promise<void> {
    const { seq, body } = entry;
    const { ruleSet } = replay.definition;
    let isInDoubt = body.rules > ruleSet.version;
    if (knowsVersion(ruleSet, body.rules)) {
      const fault = seq === 1 ? undefined : await replay.judge(entry);
      this.decided++;
      this.report(entry, fault);
      isInDoubt = fault !== undefined;
    } else if (body.rules < this.rulesVersion) {
      this.warnings.add(seq, rulesWentBack(seq, body.rules, this.rulesVersion));
    } else if (body.rules > this.rulesVersion) {
      this.warnings.add(seq, rulesChanged(seq, body.rules, ruleSet));
    }
    this.rulesVersion = body.rules;
    const unusable = (isInDoubt ? replay.checkEvents(entry) : undefined) ?? (await replay.advance(entry));
    if (unusable) this.halt(seq, unusable, body.secret);
  }

  private report({ seq, body }: Entry, fault: Fault | undefined): void {
    if (fault) this.problems.add(seq, fault, body.secret);
  }

  private halt(seq: number, fault: Fault, secret = false): undefined {
    this.problems.add(seq, fault, secret);
    this.stop ??= { seq, why: 'damage' };
  }
}
