import { fits, type GivenRoll, type Roll, rollOf, type RollRequest } from '#dice';
import { nameKey } from '#ruleset';

/** Where the rolls of one entry come from. */
export interface RollSource {
  /** The rolls that it has given, in order. */
  readonly rolls: Roll[];
  /** Refuses given dice whose names the command can never need. */
  expect(names: readonly string[]): void;
  /** Whether this roll came with the command, from real dice. */
  isGiven(name: string): boolean;
  take(request: RollRequest): Roll;
  /** Called once the command is decided: refuses given dice that were not needed, or returns those set aside. */
  close(): Record<string, GivenRoll> | undefined;
}

/** The rules asked for other dice than those on record. */
export class OtherDice extends Error {
  constructor(
    readonly roll: string,
    /** How many dice the rules asked for. */
    readonly wanted: number,
  ) {
    super(`The roll ${roll} is not the one on record.`);
  }
}

/** Gives back the rolls on record, to decide an entry again. */
export class RecordedRolls implements RollSource {
  readonly rolls: Roll[] = [];

  constructor(
    private readonly recorded: readonly Roll[],
    /** The names of the rolls that were given but did not fit, so that the ledger rolled them. */
    private readonly setAside: readonly string[] = [],
  ) {}

  expect(): void {}

  isGiven(name: string): boolean {
    return (
      this.recorded.some((roll) => roll.name === name && roll.source === 'table') ||
      this.setAside.some((given) => nameKey(given) === nameKey(name))
    );
  }

  take(request: RollRequest): Roll {
    const roll = this.recorded.find(({ name }) => name === request.name);
    if (!roll || roll.source === 'imported' || !fits(roll, request)) throw new OtherDice(request.name, request.count);
    const taken = rollOf(request, roll.faces, roll.total, roll.source);
    this.rolls.push(taken);
    return taken;
  }

  close(): undefined {
    // Imported dice are in their command's data, and no rule asks for them.
    const spare = this.recorded.find(
      (roll) => roll.source !== 'imported' && !this.rolls.some(({ name }) => name === roll.name),
    );
    if (spare) throw new OtherDice(spare.name, 0);
  }
}
