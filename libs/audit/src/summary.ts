import type { Finding } from '#api';
import type { Head } from '#ledger';
import { joined, listed, type Words } from '#ruleset';
import { msg } from './locales/index.js';

export interface Tally {
  entries: number;
  fullyChecked: number;
  partlyChecked: number;
  unchecked: number;
  /** The first entry that is redacted, that is not sound, and whose version of the rules is unknown. */
  first: { secret?: number; damage?: number; unknownVersion?: number };
  /** The entries whose ledger dice were not sealed beforehand. */
  unsealed: readonly number[];
  hasImportedDice: boolean;
  /** How many entries differ from the rules in a way that a secret may explain. */
  unconfirmed: number;
  problems: number;
  /** Whether every problem is in what a server derived from the entries. */
  isOnlyDerived: boolean;
  listed: readonly Finding[];
  warnings: number;
  receipts: readonly Head[];
}

const MOST_NAMED = 5;

/** A pass leads with what could not be checked, so that nobody takes a partial audit for a whole one. */
export function summaryOf(tally: Tally): Words {
  const { entries, fullyChecked, problems, warnings } = tally;
  const limits = fullyChecked < entries ? coverage(tally) : [];
  const sentences =
    problems > 0
      ? [failed(tally), ...limits, ...doubts(tally)]
      : [...limits, passed(tally), ...doubts(tally), ...receiptsMet(tally)];
  if (warnings > 0)
    sentences.push(msg('{warnings, plural, one {There is # warning.} other {There are # warnings.}}', { warnings }));
  return joined(sentences);
}

function coverage({ entries, fullyChecked, partlyChecked, unchecked, first }: Tally): Words[] {
  const { secret, damage, unknownVersion } = first;
  const sentences = [
    msg(
      '{entries, plural, one {Of # entry} other {Of # entries}}, the rules were checked in full for {fullyChecked}, in part for {partlyChecked} and not at all for {unchecked}.',
      { entries, fullyChecked, partlyChecked, unchecked },
    ),
  ];
  if (secret) sentences.push(msg('Entry {secret} is the first secret, and what follows may depend on it.', { secret }));
  if (damage) sentences.push(msg('Entry {damage} is not sound, and what follows may depend on it.', { damage }));
  if (unknownVersion) {
    sentences.push(
      msg('Entry {seq} is the first under a version of the rules that this Libro Mastro does not have.', {
        seq: unknownVersion,
      }),
    );
  }
  return sentences;
}

function passed({ entries, fullyChecked, unsealed, unconfirmed }: Tally): Words {
  if (unsealed.length > 0 || unconfirmed > 0) return msg('The chain is whole, and nothing is proved to be wrong.');
  if (fullyChecked < entries) {
    return msg(
      'No problem was found: the chain is whole, the ledger’s visible dice are the sealed ones, and what could be checked follows the rules.',
    );
  }
  return msg(
    'No problem was found in {entries, plural, one {# entry} other {# entries}}: the chain is whole, the ledger’s dice are the sealed ones, and every entry follows the rules.',
    { entries },
  );
}

function doubts({ unsealed, unconfirmed, hasImportedDice }: Tally): Words[] {
  const sentences: Words[] = [];
  if (hasImportedDice)
    sentences.push(
      msg('Some dice were imported from another program’s log. The audit cannot vouch for how they were rolled.'),
    );
  if (unsealed.length > 0) {
    const more = unsealed.length - MOST_NAMED;
    const named = unsealed.slice(0, MOST_NAMED).map(String);
    sentences.push(
      msg(
        '{count, plural, one {The dice of entry {seqs} were not sealed, and could have been chosen: it is} other {The dice of entries {seqs} were not sealed, and could have been chosen: each is}} marked as resumed after an import or a restore.',
        { count: unsealed.length, seqs: listed(more > 0 ? [...named, msg('{more} more', { more })] : named) },
      ),
    );
  }
  if (unconfirmed > 0) {
    sentences.push(
      msg(
        '{unconfirmed, plural, one {# entry does} other {# entries do}} not follow from the sheets as the table knows them. A secret may explain that, or a forgery.',
        { unconfirmed },
      ),
    );
  }
  return sentences;
}

function receiptsMet({ receipts }: Tally): Words[] {
  if (receipts.length === 0) return [];
  const seqs = [...new Set(receipts.map(({ seq }) => seq))];
  const [count, latest] = [seqs.length, String(Math.max(...seqs))];
  if (count === 1) return [msg('Your receipt matches: nothing up to entry {seqs} has changed.', { seqs: latest })];
  return count <= MOST_NAMED
    ? [msg('Your receipts for entries {seqs} match.', { seqs: listed(seqs.map(String)) })]
    : [msg('Your {count} receipts match: nothing up to entry {latest} has changed.', { count, latest })];
}

function failed({ problems, isOnlyDerived, listed: shown }: Tally): Words {
  if (isOnlyDerived)
    return msg('The entries pass, but what the server was showing differed from them. Ask its host why.');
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
