import type { Command } from 'commander';
import { dataOption, jsonOption, langOption } from './options.js';

const HELP = `
It reads a Foundry world (its folder, a zip of it, one of its files or its exported text log), pages saved from
Roll20's Chat Archive (or a folder of them), and R20Exporter's zip. They are never changed. Whispers, blind rolls and
the GM's parts of public messages become secrets. All of it is stored or none, and importing again adds only what is new.

  mastro import-log worlds/curse --dry-run
  mastro import-log worlds/curse --create Ada --create Bruno
  mastro import-log worlds/curse --campaign curse --match "Ada the Bold=ada"`;

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function addLogs(program: Command): void {
  program
    .command('import-log')
    .description('bring in a campaign’s chat from Foundry or Roll20')
    .argument('<path...>', 'a folder, a zip or a file; or several pages of one log')
    .option('--campaign <id>', 'add it to this campaign (default: found a new one, of the game custom)')
    .option('--dry-run', 'show what was found, but store nothing')
    .option('--gap <hours>', 'a longer silence ends a session (default: 4)')
    .option('--secret', 'bring every message in as a secret')
    .option('--match <speaker=character>', 'a speaker’s character, by id (may be repeated)', repeated)
    .option('--create <speaker>', 'make a player character for a speaker (may be repeated)', repeated)
    .option('--name <name>', 'the name of a new campaign (default: the log’s own)')
    .option('--time-zone <zone>', 'of a text log’s times and of a new campaign (default: the campaign’s, or UTC)')
    .addOption(jsonOption())
    .addOption(langOption())
    .addOption(dataOption())
    .addHelpText('after', HELP)
    .action(async (paths, options) => (await import('./commands/import-log.js')).importLog(paths, options));
}
