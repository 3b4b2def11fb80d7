import { Reader } from '#campaign';
import type { CsvStyle } from '#projections';
import { Id, Int, Name, OneOf } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { Paging } from '../reading/filters.js';

const VIEW = { optional: true, description: 'For a GM: the table’s view, without secrets, fit to pass on.' };

export class ReportQuery extends Paging implements CsvStyle {
  @Int({ min: 1, optional: true }) session?: number;
  @Id({ optional: true }) character?: string;
  @Name({ optional: true, description: 'Where the previous page ended, as its next gives it.' }) cursor?: string;
  @OneOf(['comma', 'semicolon'], { default: 'comma', description: 'For CSV.' }) separator?: 'comma' | 'semicolon';
  @OneOf(['point', 'comma'], { default: 'point', description: 'For CSV: 3.5 or 3,5.' }) decimal?: 'point' | 'comma';
}

export class MemberReportQuery extends ReportQuery {
  @OneOf(['json', 'csv'], { default: 'json', description: 'CSV is the whole report, not a page.' })
  format?: 'json' | 'csv';
  @OneOf(['table'], VIEW) view?: 'table';
}

export class RecapQuery {
  @Id({ optional: true, description: 'Only what concerns this character.' }) character?: string;
  @OneOf(['json', 'markdown'], { default: 'json' }) format?: 'json' | 'markdown';
  @OneOf(['table'], VIEW) view?: 'table';
}

export function readerFor({ reader }: Caller, view?: 'table'): Reader {
  return view ? new Reader('viewer', reader.language) : reader;
}
