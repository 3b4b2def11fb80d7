import { knowsVersion } from '#campaign';
import type { Entry, Link } from '#ledger';
import type { RuleSet, Words } from '#ruleset';
import type { Fault, Findings, ProblemKind, WarningKind } from './findings.js';
import { msg } from './locales/index.js';

/**
 * Holds a campaign's formats and versions of the rules to rising only. An entry is decided again by its own, so a
 * forger who could choose them would pick old behaviour, or a version that nobody can check.
 */
export class Editions {
  /** The first entry under a version that this build cannot decide. */
  firstUnknown?: number;
  private format = 0;
  private version = 0;
  /** The entry with which `version` began. */
  private since = 0;

  constructor(
    private readonly problems: Findings<ProblemKind>,
    private readonly warnings: Findings<WarningKind>,
  ) {}

  /** A redacted entry shows its format too. */
  addFormat({ seq, format }: Link): void {
    if (format < this.format) this.problems.add(seq, formatWentBack(seq, format, this.format));
    this.format = format;
  }

  addVersion({ seq, body: { rules } }: Entry, ruleSet: RuleSet): void {
    const { version: before, since } = this;
    if (rules === before) return;
    [this.version, this.since] = [rules, seq];
    const isKnown = knowsVersion(ruleSet, rules);
    if (!isKnown) this.firstUnknown ??= seq;
    if (rules > before) {
      if (!isKnown) this.warnings.add(seq, rulesChanged(seq, rules, ruleSet));
    } else if (before > ruleSet.version) this.problems.add(since, claimedVersion(since, before, seq, rules));
    else this.problems.add(seq, rulesWentBack(seq, rules, before));
  }
}

const fault = (words: Words): Fault => ({ kind: 'edition', words });

const formatWentBack = (seq: number, format: number, before: number): Fault =>
  fault(
    msg(
      'Entry {seq} says that it is in format {format}, after an entry in format {before}. Formats never go back: it would be judged as an older Libro Mastro decided.',
      { seq, format, before },
    ),
  );

const rulesWentBack = (seq: number, played: number, before: number): Fault =>
  fault(
    msg(
      'Entry {seq} says that it was played under version {played} of the rules, after an entry under version {before}. Versions never go back: it would escape the rules then in force.',
      { seq, played, before },
    ),
  );

const claimedVersion = (seq: number, claimed: number, later: number, played: number): Fault =>
  fault(
    msg(
      'Entry {seq} claims version {claimed} of the rules, which cannot be checked here, yet entry {later} is under version {played}. Versions never go back, so the claim is false.',
      { seq, claimed, later, played },
    ),
  );

function rulesChanged(seq: number, played: number, { name, version }: RuleSet): Fault<WarningKind> {
  const words =
    played < version
      ? msg(
          'The rules have changed since entry {seq}: from there, entries played under version {played} of {name} stand as they are, since this Libro Mastro has version {version}. That is no sign of forgery.',
          { seq, played, name, version },
        )
      : msg(
          'Entry {seq} says that it was played under version {played} of {name}, and this Libro Mastro has only version {version}. Upgrade it to check such entries; if no such version exists, distrust them.',
          { seq, played, name, version },
        );
  return { kind: 'rules-changed', words };
}
