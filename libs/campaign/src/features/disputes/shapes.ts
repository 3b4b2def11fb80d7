import { AnyObject, EntrySeq, type JsonObject, Nested, OneOf, Text } from '#ruleset';

export class Amendment {
  @EntrySeq({ optional: true, description: 'When left out, the disputed entry or its latest amendment or reroll.' })
  entry?: number;
  @AnyObject({ optional: true }) data?: JsonObject;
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
