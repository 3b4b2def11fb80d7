import { Command, CommanderError, Option } from 'commander';
import { VERSION } from '../install.js';
import { addArchives } from './archive-commands.js';
import { Failure, UsageError } from './errors.js';
import { addLogs } from './log-commands.js';
import { dataOption, jsonOption, langOption, wholeNumber } from './options.js';
import { addReports } from './report-commands.js';
import { warn } from './terminal.js';

// Each action is imported only when it runs, so that --help and --version answer at once.

function addServing(program: Command): void {
  const serving = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .option('--port <port>', 'the port to listen on', wholeNumber(0, 65_535), 4800)
      .option('--host <address>', 'the address to listen on', '127.0.0.1')
      .addOption(new Option('--lan', 'open the server to the phones on this network').conflicts('host'))
      .addOption(dataOption());
  serving('serve', 'serve the web app and the API, and print a sign-in link').action(async (options) =>
    (await import('./commands/serve.js')).serve(options),
  );
  serving('demo', 'the same, with the sample campaigns if there is no campaign yet').action(async (options) =>
    (await import('./commands/serve.js')).serve({ ...options, samples: true }),
  );
}

function addPlaying(program: Command): void {
  program
    .command('play')
    .description('enter a session played on paper, and print its story and the sheets')
    .argument('<file>', 'a play file (YAML); playing it again adds only the steps that are new at its end')
    .option('--dry-run', 'check the file and show the result, but store nothing')
    .addOption(jsonOption())
    .addOption(langOption())
    .addOption(dataOption())
    .addHelpText('after', PLAY_FILE_HELP)
    .action(async (file, options) => (await import('./commands/play.js')).play(file, options));
  program
    .command('rebuild')
    .description('throw away every projection and snapshot, and remake them from the entries')
    .addOption(dataOption())
    .action(async (options) => (await import('./commands/rebuild.js')).rebuild(options));
}

const PLAY_FILE_HELP = `
A play file names its campaign and lists commands, with the dice that were rolled:

  campaign: { id: malone }     # a new one also needs a name and a ruleset
  steps:
    - StartSession: { title: The mountain hut }
    - RollDice: { notation: 2d6 }
      dice: { roll: [3, 5] }
      note: Who keeps the first watch
    - EndSession

A file with a bad step enters nothing, and the error names the line.`;

function addReading(program: Command): void {
  const reading = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .addOption(jsonOption())
      .addOption(langOption())
      .addOption(dataOption());
  const read = (): Promise<typeof import('./commands/read.js')> => import('./commands/read.js');
  reading('campaigns', 'list the campaigns').action(async (options) => (await read()).campaigns(options));
  reading('sheet', 'print a character’s sheet, or everyone’s')
    .argument('<campaign>', 'the campaign’s id')
    .argument('[character]', 'the character’s id')
    .option('--at <entry>', 'as it stood just after this entry', wholeNumber(1))
    .action(async (campaign, character, options) => (await read()).sheet(campaign, character, options));
  reading('timeline', 'print a campaign’s entries, a line each')
    .argument('<campaign>', 'the campaign’s id')
    .option('--session <number>', 'only this session', wholeNumber(1))
    .option('--character <id>', 'only entries about this character')
    .option('--event <type>', 'only entries with this event, such as DamageTaken')
    .option('-q, --search <text>', 'only entries with this text')
    .option('--after <entry>', 'only entries after this one', wholeNumber(0))
    .option('--before <entry>', 'only entries before this one', wholeNumber(0))
    .option('--limit <count>', 'at most this many', wholeNumber(1))
    .addOption(new Option('--order <order>', 'oldest or newest first').choices(['asc', 'desc']).default('asc'))
    .action(async (campaign, options) => (await read()).timeline(campaign, options));
  reading('replay', 'tell a session entry by entry, with its dice, arithmetic and changes')
    .argument('<campaign>', 'the campaign’s id')
    .requiredOption('--session <number>', 'the session’s number', wholeNumber(1))
    .action(async (campaign, options) => (await read()).replay(campaign, options));
}

const AFTERWORD = `
Environment:
  MASTRO_OWNER_TOKEN     the owner's token (default: made once and kept in the data folder)
  MASTRO_DATABASE_URL    postgres://... (default: SQLite in the data folder)
  MASTRO_KURRENTDB_URL   kurrentdb://... (default: the entries live in the SQL database)
  MASTRO_BACKUPS         the folder for automatic backups, or off (default: backups in the data folder)
  MASTRO_LOG_LEVEL       error, warn (default), info or debug
  MASTRO_WEBHOOKS_ALLOW_PRIVATE
                         1 lets webhooks go to this machine and to private networks

Exit status: 0 done, 1 refused or failed the audit, 2 wrong usage.`;

function linesOf(error: unknown): string[] {
  if (!(error instanceof Error)) return [String(error)];
  if (process.env.MASTRO_LOG_LEVEL === 'debug' && error.stack) return error.stack.split('\n');
  return error instanceof Failure ? error.lines : [error.message];
}

/** Runs a command line and gives its exit status. No stack trace reaches the user unless they ask for debugging. */
export async function run(argv: readonly string[]): Promise<number> {
  const program = new Command('mastro')
    .description('Libro Mastro: the record of a tabletop role-playing campaign.')
    .version(VERSION)
    .showHelpAfterError('Add --help to see how it is used.')
    .addHelpText('after', AFTERWORD)
    .exitOverride();
  for (const add of [addServing, addPlaying, addReading, addReports, addLogs, addArchives]) add(program);
  // `mastro timeline | head` closes the pipe early, which is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') warn(`Cannot write the output: ${error.message}`);
    process.exit(error.code === 'EPIPE' ? 0 : 1);
  });
  try {
    await program.parseAsync(argv);
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    warn(...linesOf(error));
    return error instanceof UsageError ? 2 : 1;
  }
}
