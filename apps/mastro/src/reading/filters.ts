import { Id, Int, Name, OneOf, Text } from '#ruleset';

const SEQ = { min: 0, max: 2 ** 31 - 1, optional: true };

export const PAGE_SIZE = 100;

export class AsOf {
  @Int({ ...SEQ, min: 1, description: 'As it stood just after this entry; now, when left out.' }) at?: number;
}

export class Paging {
  @Int({ ...SEQ, description: 'Only entries after this seq.' }) after?: number;
  @Int({ min: 1, max: 1000, default: PAGE_SIZE }) limit?: number;
}

export class HistoryFilter extends Paging {
  @Text({ optional: true, description: 'A figure such as wounds, or a group of them such as professions.' })
  field?: string;
}

export class TimelineFilter extends Paging {
  @Int({ ...SEQ, description: 'Only entries before this seq.' }) before?: number;
  @OneOf(['asc', 'desc'], { default: 'asc' }) order?: 'asc' | 'desc';
  @Int({ min: 1, optional: true }) session?: number;
  @Id({ optional: true, description: 'Entries that name this character or change their sheet.' }) character?: string;
  @Name({ optional: true, description: 'An event’s type, such as DamageTaken.' }) event?: string;
  @Name({ optional: true, description: 'Text to find, whatever its case, accents and apostrophes.' }) q?: string;
}
