import type { Finding } from '#api';
import type { Head } from '#ledger';
import { joined, listed, type RuleSet, type Words } from '#ruleset';
import type { Fault, WarningKind } from './findings.js';
import { msg } from './locales/index.js';

/** The entry from which the state is unknown. */
export interface Stop {
  seq: number;
  why: 'secret' | 'damage';
}

interface Tally {
  entries: number;
  unchecked: number;
  stop?: Stop;
  problems: number;
  listed: readonly Finding[];
  warnings: number;
  receipts: readonly Head[];
}

/** It leads with what it could not check, so that nobody takes a partial audit for a whole one. */
export function summaryOf(tally: Tally): Words {
  const { unchecked, problems, warnings, stop } = tally;
  const verdict = problems > 0 ? [failed(tally)] : [passed(tally), ...receiptsMet(tally)];
  const limits = unchecked > 0 ? [notDecided(tally)] : [];
  const sentences = stop?.why === 'damage' ? [...verdict, ...limits] : [...limits, ...verdict];
  if (warnings > 0)
    sentences.push(msg('{warnings, plural, one {There is # warning.} other {There are # warnings.}}', { warnings }));
  return joined(sentences);
}

function notDecided({ entries, unchecked, stop }: Tally): Words {
  const why = stop
    ? stop.why === 'secret'
      ? msg('entry {seq} is secret, and what follows may depend on it', { seq: stop.seq })
      : msg('entry {seq} is not sound, and what follows may depend on it', { seq: stop.seq })
    : msg('they were played under another version of the rules');
  return msg('{unchecked} of {entries, plural, one {# entry} other {# entries}} could not be decided again: {why}.', {
    unchecked,
    entries,
    why,
  });
}

function passed({ entries, unchecked }: Tally): Words {
  if (unchecked > 0) {
    return msg(
      'No problem was found: the chain is whole, the ledger’s visible dice are the sealed ones, and the other entries follow the rules.',
    );
  }
  return msg(
    'No problem was found in {entries, plural, one {# entry} other {# entries}}: the chain is whole, the ledger’s dice are the sealed ones, and every entry follows the rules.',
    { entries },
  );
}

function receiptsMet({ receipts }: Tally): Words[] {
  if (receipts.length === 0) return [];
  const seqs = listed([...new Set(receipts.map(({ seq }) => String(seq)))]);
  return receipts.length === 1
    ? [msg('Your receipt matches: nothing up to entry {seqs} has changed.', { seqs })]
    : [msg('Your receipts for entries {seqs} match.', { seqs })];
}

function failed({ problems, listed: shown }: Tally): Words {
  const seq = shown[0]?.seq;
  const isCut = shown.length < problems;
  if (problems === 1) return msg('The audit failed: there is a problem at entry {seq}.', { seq });
  return isCut
    ? msg('The audit failed: there are {problems} problems, the first at entry {seq}; {count} are listed.', {
        problems,
        seq,
        count: shown.length,
      })
    : msg('The audit failed: there are {problems} problems, the first at entry {seq}.', { problems, seq });
}

/** Versions only rise, so an entry that claims an older one may be a forgery that avoids being decided again. */
export function rulesWentBack(seq: number, played: number, before: number): Fault<WarningKind> {
  const words = msg(
    'Entry {seq} says that it was played under version {played} of the rules, after an entry under version {before}, and so it was not decided again. Unless the host went back to an older Libro Mastro, distrust it.',
    { seq, played, before },
  );
  return { kind: 'rules-changed', words };
}

export function rulesChanged(seq: number, played: number, { name, version }: RuleSet): Fault<WarningKind> {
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
