import { type Command, Option } from 'commander';
import { dataOption, jsonOption, langOption, wholeNumber } from './options.js';

const actions = (): Promise<typeof import('./commands/reports.js')> => import('./commands/reports.js');

const fileActions = (): Promise<typeof import('./commands/report-files.js')> => import('./commands/report-files.js');

const campaignsOption = (): Option => new Option('--campaign <id...>', 'only these campaigns');

const viewOption = (): Option =>
  new Option('--view <view>', 'the table’s view, without secrets, fit to pass on').choices(['table']);

export function addReports(program: Command): void {
  program
    .command('recap')
    .description('print what happened in a session, as Markdown short enough for a chat')
    .argument('<campaign>', 'the campaign’s id')
    .option('--session <number>', 'the session’s number (default: the latest)', wholeNumber(1))
    .option('--to <number>', 'a later session, to cover every one up to it', wholeNumber(1))
    .option('--character <id>', 'only what concerns this character')
    .addOption(viewOption())
    .addOption(jsonOption())
    .addOption(langOption())
    .addOption(dataOption())
    .action(async (campaign, options) => (await actions()).recap(campaign, options));
  program
    .command('chronicle')
    .description('write the campaign as a book, in one HTML or Markdown file')
    .argument('<campaign>', 'the campaign’s id')
    .option('-o, --output <file>', 'the file to write (default: standard output)')
    .addOption(new Option('--format <format>', 'html, unless the file ends in .md').choices(['html', 'markdown']))
    .option('--from <number>', 'the first session', wholeNumber(1))
    .option('--to <number>', 'the last session', wholeNumber(1))
    .option('--dice', 'tell every roll, with its dice')
    .addOption(new Option('--view <view>', 'gm includes the secrets').choices(['table', 'gm']).default('table'))
    .addOption(langOption())
    .addOption(dataOption())
    .action(async (campaign, options) => (await import('./commands/chronicle.js')).chronicle(campaign, options));
  program
    .command('report')
    .description('print a report as a table, or as CSV for a spreadsheet')
    .argument('<campaign>', 'the campaign’s id')
    .argument('<name>', 'such as damage, attendance or faces; a wrong name lists them all')
    .option('--session <number>', 'only this session', wholeNumber(1))
    .option('--character <id>', 'only this character')
    .option('--after <entry>', 'only what came after this entry', wholeNumber(0))
    .addOption(viewOption())
    .addOption(new Option('--format <format>', 'json is one row a line').choices(['table', 'csv', 'json']))
    .addOption(new Option('--csv', 'the same as --format csv').implies({ format: 'csv' }))
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .addOption(
      new Option('--separator <mark>', 'between CSV’s cells')
        .choices(['comma', 'semicolon'])
        .implies({ format: 'csv' }),
    )
    .addOption(
      new Option('--decimal <mark>', 'in CSV’s numbers').choices(['point', 'comma']).implies({ format: 'csv' }),
    )
    .addOption(
      new Option('--times <form>', 'in the campaign’s zone: local for Excel, local-iso for LibreOffice').choices([
        'utc',
        'local',
        'local-iso',
      ]),
    )
    .addOption(dataOption())
    .action(async (campaign, name, options) => (await actions()).report(campaign, name, options));
  program
    .command('workbook')
    .description('write every report to one .xlsx file, for a spreadsheet')
    .argument('<campaign>', 'the campaign’s id')
    .option('-o, --output <file>', 'the file to write (default: CAMPAIGN-reports.xlsx)')
    .option('--session <number>', 'only this session', wholeNumber(1))
    .option('--character <id>', 'only this character')
    .addOption(viewOption())
    .addOption(dataOption())
    .action(async (campaign, options) => (await fileActions()).workbook(campaign, options));
  program
    .command('report-file')
    .description('write a SQLite file that holds the table’s reports and nothing else, for a dashboard')
    .argument('<file>', 'the file to write')
    .addOption(campaignsOption())
    .option('--every <seconds>', 'keep running, and write it again when something has changed', wholeNumber(1, 86_400))
    .addOption(dataOption())
    .action(async (file, options) => (await fileActions()).reportFile(file, options));
  program
    .command('report-login')
    .description('make a PostgreSQL login that reads the table’s reports and nothing else, for a dashboard')
    .option('--name <name>', 'the login’s name', 'mastro_reports')
    .addOption(campaignsOption())
    .addOption(new Option('--all-campaigns', 'lift the limit that --campaign set').conflicts('campaign'))
    .addHelpText('after', '\nThe password is MASTRO_REPORTS_PASSWORD, or else a new one that is printed once.')
    .action(async (options) => (await actions()).reportLogin(options));
}
