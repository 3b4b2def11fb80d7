import type { Finding, Verdict } from '#api';
import { readReceipt, verifyFile } from '#audit';
import { Reader, GameRegistry } from '#campaign';
import type { Head } from '#ledger';
import { type Locale, type Refusal, translate } from '#ruleset';
import { GAMES } from '../../games.js';
import { msg } from '../../locales/index.js';
import { UsageError } from '../errors.js';
import { withLineFile } from '../line-files.js';
import { print, printJson, warn, withProgress } from '../terminal.js';

// Nothing here may import Nest or a database: a player runs it with only the file.

const HEADINGS = {
  problems: msg('Problems:'),
  warnings: msg('Warnings:'),
  receipt: msg('Keep this receipt, to check later copies against this one:'),
};

function receiptOf(typed: string, language: Locale): Head {
  try {
    return readReceipt(typed);
  } catch (error) {
    throw new UsageError(translate((error as Refusal).words, language));
  }
}

function linesOf({ summary, problems, warnings, receipt }: Verdict, language: Locale): string[] {
  const section = (heading: string, findings: readonly Finding[]): string[] =>
    findings.length > 0 ? ['', heading, ...findings.map(({ detail }) => `  - ${detail}`)] : [];
  return [
    summary,
    ...section(translate(HEADINGS.problems, language), problems),
    ...section(translate(HEADINGS.warnings, language), warnings),
    ...(receipt ? ['', translate(HEADINGS.receipt, language), receipt] : []),
  ];
}

export async function verify(
  path: string,
  options: { receipt?: string[]; json?: boolean; lang?: Locale },
): Promise<void> {
  const { receipt = [], json, lang = 'en' } = options;
  const audit = {
    games: new GameRegistry(GAMES),
    reader: Reader.gm(lang),
    receipts: receipt.map((typed) => receiptOf(typed, lang)),
  };
  const verdict = await withLineFile(path, (file) =>
    withProgress((line) =>
      verifyFile(file, { ...audit, onProgress: (done, total) => line.show('Auditing', done, total) }),
    ),
  );
  const isRefused = verdict.problems[0]?.seq === 0;
  if (isRefused) warn(`${path}: ${verdict.summary}`);
  if (json) printJson(verdict);
  else if (!isRefused) print(...linesOf(verdict, lang));
  if (!verdict.ok) process.exitCode = 1;
}
