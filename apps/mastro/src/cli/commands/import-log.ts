import { basename, resolve } from 'node:path';
import { type LogImport, LogOptions, type LogStage, type SpeakerMatch, SpeakerMatches } from '#api';
import { filesAt } from '#importers';
import { check, coerce, counted, Refusal, translate } from '#ruleset';
import { Config } from '../../config.js';
import { ImportLog } from '../../log-imports/log-imports.handlers.js';
import { withScratch } from '../../log-imports/scratch.js';
import { Failure, UsageError } from '../errors.js';
import { cannotRead } from '../files.js';
import type { DataOptions } from '../options.js';
import { aligned, print, printJson, warn } from '../terminal.js';
import { working } from './archives.js';

interface Options extends DataOptions, Omit<LogOptions, 'gap'> {
  campaign?: string;
  gap?: string;
  match?: string[];
  create?: string[];
  json?: boolean;
}

const STAGES: Record<LogStage, string> = {
  reading: 'Reading messages',
  checking: 'Looking for what is new',
  storing: 'Storing messages',
  indexing: 'Making the search index and the reports',
};

function matchOf(given: string): SpeakerMatch {
  const [, speaker, character] = /^(.+)=([^=]*)$/s.exec(given) ?? [];
  if (!speaker) throw new UsageError(`Write --match as SPEAKER=CHARACTER, not ${given}.`);
  return { speaker, character: character || undefined };
}

function requestOf({
  dryRun,
  gap,
  secret,
  name,
  timeZone,
  match = [],
  create = [],
}: Options): LogOptions & SpeakerMatches {
  const matches = [...match.map(matchOf), ...create.map((speaker) => ({ speaker, create: 'pc' }))];
  try {
    return {
      ...check(LogOptions, coerce(LogOptions, { dryRun, gap, secret, name, timeZone })),
      ...check(SpeakerMatches, { matches }),
    };
  } catch (error) {
    throw error instanceof Refusal ? new UsageError(error.message) : error;
  }
}

const minute = (time: string): string => time.slice(0, 16).replace('T', ' ');

function linesOf(found: LogImport): string[] {
  const { campaign, name, added, known, sessions, speakers } = found;
  const table = (head: string[], rows: string[][]): string[] =>
    rows.length > 0 ? ['', ...aligned([head, ...rows])] : [];
  const messages = counted(added, 'message', 'messages');
  return [
    `${name}: ${counted(found.messages, 'message', 'messages')} (${found.formats.join(', ')})${known ? `, ${known} imported before` : ''}.`,
    `New: ${counted(found.rolls, 'roll', 'rolls')}, ${counted(found.secret, 'secret message', 'secret messages')}, ${found.gmParts} with a part for the GM only, ${found.cut} cut to fit.`,
    ...table(
      ['Session', 'From (UTC)', 'To', 'Messages'],
      sessions.map((each) => [
        `${each.number}${each.isNew ? '' : ' (added to)'}`,
        minute(each.from),
        minute(each.to),
        String(each.messages),
      ]),
    ),
    ...table(
      ['Speaker', 'Messages', 'Rolls', 'Character'],
      speakers.map((each) => [each.name, String(each.messages), String(each.rolls), each.character ?? '']),
    ),
    '',
    ...found.skipped.map(({ detail }) => `Skipped: ${detail}`),
    found.dryRun
      ? `A dry run: ${messages} would be added to ${campaign}. Nothing was stored.`
      : `Added ${messages} to ${campaign}.`,
  ];
}

export async function importLog(paths: string[], options: Options): Promise<void> {
  const request = { ...requestOf(options), into: options.campaign, called: basename(resolve(paths[0]!)) };
  const found = await (async () => {
    const listed = await Promise.all(paths.map((path) => filesAt(path).catch(cannotRead(path))));
    const files = [...new Map(listed.flat().map((file) => [file.onDisk, file])).values()];
    return working(options, ({ commands, caller, app }, show) =>
      withScratch(app.get(Config).dataFolder, (scratch) => {
        const progress = (stage: LogStage, done: number, total: number): void => show(STAGES[stage], done, total);
        return commands.execute(new ImportLog(caller, { ...request, files, scratch, progress }));
      }),
    );
  })().catch((error: unknown) => {
    throw error instanceof Refusal
      ? new Failure(translate(error.words, options.lang ?? 'en'), 'Nothing was changed.')
      : error;
  });
  if (options.json) printJson(found);
  else print(...linesOf(found));
  for (const warning of found.warnings) warn(`Warning: ${warning}`);
}
