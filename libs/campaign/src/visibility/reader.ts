import type { Entry, Role } from '#ledger';
import { type Character, type Locale, type Refusal, translate } from '#ruleset';
import type { CampaignState } from '../state/state.js';
import { isDiary, isHidden } from './secrets.js';

export type Audience = 'gm' | 'table';

/**
 * The one filter on who sees what. Everything that leaves the ledger is made for a reader,
 * and a reader who is not a GM has the table's view.
 */
export class Reader {
  /** Only the folders named `visibility` may test this. Elsewhere, ask what the reader sees. */
  readonly isGm: boolean;

  constructor(
    role: Role,
    readonly language: Locale = 'en',
    /** The member whose diary this reader also sees. */
    readonly member?: string,
  ) {
    this.isGm = role === 'gm';
  }

  static gm(language?: Locale): Reader {
    return new Reader('gm', language);
  }

  static table(language?: Locale): Reader {
    return new Reader('viewer', language);
  }

  /** For what is made to be passed on, or shared between readers. */
  get withoutDiary(): Reader {
    return this.isGm ? this : Reader.table(this.language);
  }

  /** Readers of one audience see the same but for their own diaries, so it can key a cache or a stored row. */
  get audience(): Audience {
    return this.isGm ? 'gm' : 'table';
  }

  /** This reader's version of something that has one for each audience. */
  pick<T>(versions: Record<Audience, T>): T {
    return versions[this.audience];
  }

  /** `now` is the campaign at its head, since a later entry may have revealed this one. */
  seesEntry(entry: Entry, now: Pick<CampaignState, 'revealed'>): boolean {
    return this.isGm || !isHidden(now, entry) || (isDiary(entry) && entry.body.actor.id === this.member);
  }

  seesSheet(character: Pick<Character, 'kind'> | undefined): boolean {
    return character !== undefined && (this.isGm || character.kind === 'pc');
  }

  sees({ gmOnly }: { gmOnly: boolean }): boolean {
    return this.isGm || !gmOnly;
  }

  /** A refusal's code can tell as much as its words, so the table gets neither when they are the GM's. */
  refusal({ code, words, details }: Refusal): RefusalView {
    const { forTable, field, line, needed, waivable } = details;
    if (this.isGm || !forTable)
      return {
        code,
        detail: translate(words, this.language),
        field,
        line,
        needed,
        waivable: this.isGm ? waivable : undefined,
      };
    return { code: code === 'no-such-character' ? code : 'refused', detail: translate(forTable, this.language) };
  }
}

export interface RefusalView extends Omit<Refusal['details'], 'forTable'> {
  code: string;
  detail: string;
}
