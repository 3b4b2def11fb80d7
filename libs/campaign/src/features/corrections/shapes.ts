import { AnyObject, EntrySeq, type JsonObject, Text } from '#ruleset';

export class VoidEntries {
  @EntrySeq({ list: { min: 1, unique: true } }) entries!: number[];
  @Text() reason!: string;
}

export class AmendEntry {
  @EntrySeq() entry!: number;
  @AnyObject({ optional: true, description: "Laid over that entry's data; null removes a field." }) data?: JsonObject;
  @Text() reason!: string;
}

export class UndoEntry {
  @EntrySeq() entry!: number;
  @Text({ optional: true }) reason?: string;
}
