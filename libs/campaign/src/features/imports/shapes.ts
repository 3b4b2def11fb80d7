import { MAX_DICE, MAX_SIDES } from '#dice';
import { CharacterId, Decimal, Flag, Int, Name, Nested, Text } from '#ruleset';

export class ImportedDice {
  @Int({ min: 1, max: MAX_SIDES }) sides!: number;
  @Int({ min: 1, max: MAX_SIDES, list: { min: 1, max: MAX_DICE }, description: 'Every face thrown.' }) faces!: number[];
  @Int({ min: 0, list: { max: MAX_DICE }, optional: true, description: 'The indexes of those that do not count.' })
  dropped?: number[];
  @Flag({ description: 'The faces 1, 2 and 3 are worth -1, 0 and +1.' }) fate?: boolean;
}

export class ImportedRoll {
  @Text({ optional: true }) formula?: string;
  @Decimal({ min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER, optional: true }) total?: number;
  @Nested(ImportedDice, { list: true, optional: true }) dice?: ImportedDice[];
}

export class ImportedMessage {
  @Name({ description: 'The program that it came from.' }) source!: string;
  @Name({ optional: true }) speaker?: string;
  @CharacterId({ optional: true, description: 'Who the speaker is in this campaign.' }) character?: string;
  @Text({ optional: true, description: 'What the roll was for.' }) title?: string;
  @Text({ optional: true, description: 'Plain text.' }) text?: string;
  @Nested(ImportedRoll, { list: true, optional: true }) rolls?: ImportedRoll[];
  @Flag({ description: 'The message was longer than an entry can be.' }) cut?: boolean;
  @Int({ min: 1, optional: true, description: 'A past session, to which it is added later.' }) session?: number;
}
