import type { Command } from 'commander';
import { dataOption, jsonOption, langOption } from './options.js';

const VERIFY_HELP = `
It checks the chain of hashes, throws each of the ledger's dice again, and decides each entry again by the rules.
A receipt is an entry's number and hash, kept from an earlier day: with one, it also shows that nothing up to that
entry has been rewritten since. In a player's archive, what depends on a secret is checked only in part.

  mastro verify malone.jsonl --receipt 42:9f86d081...
  mastro export malone | mastro verify -

Exit status: 0 no problem was found, 1 the audit failed.`;

const BACKUP_HELP = `
A backup holds every secret, and what lets members and report links in. It never holds the owner's token or the
dice key. It is safe to make while a server runs, and an earlier file of that name stays until the new one is whole.

Exit status: 0 every campaign was saved, 1 it failed, or something is damaged or lost and the rest was saved.`;

export function addArchives(program: Command): void {
  const archives = (): Promise<typeof import('./commands/archives.js')> => import('./commands/archives.js');
  program
    .command('verify')
    .description('audit an archive, with no server and no database')
    .argument('<file>', 'an archive, or - for standard input')
    .option(
      '--receipt <seq:hash>',
      'an entry that it must still hold (may be repeated)',
      (receipt, earlier: string[] = []) => [...earlier, receipt],
    )
    .addOption(jsonOption())
    .addOption(langOption())
    .addHelpText('after', VERIFY_HELP)
    .action(async (file, options) => (await import('./commands/verify.js')).verify(file, options));
  program
    .command('export')
    .description('write a campaign’s archive to standard output')
    .argument('<campaign>', 'the campaign’s id')
    .option('-o, --output <file>', 'write it to this file instead, whole or not at all (use this in PowerShell)')
    .option('--table', 'leave the secrets out, to hand it to the players')
    .addOption(dataOption())
    .action(async (campaign, options) => (await archives()).exportCampaign(campaign, options));
  program
    .command('import')
    .description('audit an archive and take its campaign in: all of it or none')
    .argument('<file>', 'a GM’s archive, or - for standard input; its members come without tokens')
    .addOption(dataOption())
    .action(async (file, options) => (await archives()).importArchive(file, options));
  program
    .command('backup')
    .description('save every sound campaign, with its members and their access, in one file')
    .argument('<file>', 'the file to write, or - for standard output')
    .addOption(dataOption())
    .addHelpText('after', BACKUP_HELP)
    .action(async (file, options) => (await import('./commands/backup.js')).backup(file, options));
  program
    .command('restore')
    .description('take in a backup, or one campaign of it, and never over one that is here')
    .argument('<file>', 'a backup, or - for standard input')
    .option('--campaign <id>', 'restore only this campaign, and leave the others as they are')
    .addOption(dataOption())
    .action(async (file, options) => (await archives()).restore(file, options));
  program
    .command('salvage')
    .description('write the archive of a damaged campaign, up to its last sound entry')
    .argument('<campaign>', 'the campaign’s id')
    .requiredOption('-o, --output <file>', 'the file to write, or - for standard output')
    .addOption(dataOption())
    .action(async (campaign, options) => (await archives()).salvage(campaign, options));
  program
    .command('delete')
    .description('delete a campaign, having saved its archive in the data folder')
    .argument('<campaign>', 'the campaign’s id')
    .option('--confirm <campaign>', 'the campaign’s id again')
    .addOption(dataOption())
    .action(async (campaign, options) => (await archives()).deleteCampaign(campaign, options));
  program
    .command('accept-loss')
    .description('end the warning that KurrentDB and the database disagree on a campaign')
    .argument('<campaign...>', 'the ids that the warning names; a missing campaign’s members are forgotten')
    .addOption(dataOption())
    .action(async (campaigns, options) => (await archives()).acceptLoss(campaigns, options));
}
