import { AnyObject, EntrySeq, type JsonObject, Nested, OneOf, type Shape, Text, type Words } from '#ruleset';

export class VoidEntries {
  @EntrySeq({ list: { min: 1, unique: true } }) entries!: number[];
  @Text() reason!: string;
}

export class Amendment {
  @EntrySeq({ optional: true, description: 'The disputed entry, when left out.' }) entry?: number;
  @AnyObject({ optional: true }) data?: JsonObject;
}

export class AmendEntry {
  @EntrySeq() entry!: number;
  @AnyObject({ optional: true, description: "Laid over that entry's data; null removes a field." }) data?: JsonObject;
  @Text() reason!: string;
}

export class OpenDispute {
  @EntrySeq() entry!: number;
  @Text() reason!: string;
}

export class CommentOnDispute {
  @EntrySeq({ description: 'The seq of the entry that opened it.' }) dispute!: number;
  @Text() text!: string;
}

export class Verdict {
  @EntrySeq({ description: 'The seq of the entry that opened it.' }) dispute!: number;
  @OneOf(['upheld', 'rejected']) verdict!: 'upheld' | 'rejected';
  @Text() reason!: string;
}

export class RuleOnDispute extends Verdict {
  @EntrySeq({ list: { unique: true }, optional: true }) void?: number[];
  @Nested(Amendment, { optional: true }) amend?: Amendment;
}

export class RevealEntry {
  @EntrySeq({ optional: true }) entry?: number;
  @EntrySeq({ optional: true, description: 'In place of entry: opens every secret up to this one.' }) upTo?: number;
}

/** A command about earlier entries. Unlike a rule it reads the history, and it cannot be decided again elsewhere. */
export interface HistoryCommand {
  type: string;
  label: Words;
  data: Shape;
  /** Whether a player may ever send it. */
  forPlayers: boolean;
}

export const RECORD_COMMANDS = [
  { type: 'VoidEntries', data: VoidEntries, forPlayers: true, label: { en: 'Void entries', it: 'Annulla delle voci' } },
  {
    type: 'AmendEntry',
    data: AmendEntry,
    forPlayers: false,
    label: { en: 'Amend an entry', it: 'Rettifica una voce' },
  },
  {
    type: 'OpenDispute',
    data: OpenDispute,
    forPlayers: true,
    label: { en: 'Dispute an entry', it: 'Contesta una voce' },
  },
  {
    type: 'CommentOnDispute',
    data: CommentOnDispute,
    forPlayers: true,
    label: { en: 'Comment on a dispute', it: 'Commenta una contestazione' },
  },
  {
    type: 'RuleOnDispute',
    data: RuleOnDispute,
    forPlayers: false,
    label: { en: 'Rule on a dispute', it: 'Decidi una contestazione' },
  },
  {
    type: 'RevealEntry',
    data: RevealEntry,
    forPlayers: false,
    label: { en: 'Reveal a secret', it: 'Rivela un segreto' },
  },
] as const satisfies readonly HistoryCommand[];

export type RecordCommandType = (typeof RECORD_COMMANDS)[number]['type'];
