import { type GivenRoll, MAX_DICE, readGivenRoll, type Roll, type RollRequest } from '#dice';
import { didYouMean, excerpt, forbid, nameKey, refuse } from '#ruleset';
import { msg } from '../../locales/index.js';
import type { CommandRequest } from '../command-request.js';
import type { RollSource } from './roll-source.js';
import { misfitWords, neededWords } from './roll-words.js';

export const ROLL_NEEDED = 'roll-needed';
export const OTHER_SIDE_ROLLS = 'other-side-rolls';

/**
 * The real dice that came with the command, and the ledger's for the rest. Once the ledger has rolled it refuses
 * nothing, because a refusal would be a free reroll.
 */
export class LiveRolls implements RollSource {
  readonly rolls: Roll[] = [];
  /** Whether the sender gave dice that are the other side's to roll. */
  overreached = false;
  private readonly unused: Map<string, [name: string, roll: GivenRoll]>;
  private ledgerHasRolled = false;

  constructor(
    private readonly request: CommandRequest,
    private readonly mayGive: (roll: RollRequest) => boolean,
    private readonly rollByLedger: (wanted: RollRequest) => Roll,
  ) {
    this.unused = new Map(Object.entries(request.dice ?? {}).map((given) => [nameKey(given[0]), given]));
  }

  expect(names: readonly string[]): void {
    for (const [key, [name]] of this.unused) {
      if (!names.some((known) => known.toLowerCase() === key.split(':')[0])) refuseSpare(name, names);
    }
  }

  isGiven(name: string): boolean {
    return this.unused.has(nameKey(name));
  }

  take(wanted: RollRequest): Roll {
    if (wanted.count > MAX_DICE && !this.ledgerHasRolled) {
      refuse(
        'too-many-dice',
        this.mayGive(wanted) ? [] : [{ kind: 'npc' }],
        msg('That would be {count} dice in one roll, and the most is {maxDice}. Do it in several parts.', {
          count: wanted.count,
          maxDice: MAX_DICE,
        }),
      );
    }
    const roll = this.fromGiven(wanted) ?? this.fromLedger(wanted);
    this.rolls.push(roll);
    return roll;
  }

  close(): Record<string, GivenRoll> | undefined {
    const spare = [...this.unused.values()].filter(([, given]) => !isNoRoll(given));
    if (!spare[0]) return undefined;
    if (!this.ledgerHasRolled)
      refuseSpare(
        spare[0][0],
        this.rolls.map(({ name }) => name),
      );
    return Object.fromEntries(spare);
  }

  private fromGiven(wanted: RollRequest): Roll | undefined {
    if (this.unused.size === 0) return undefined;
    const key = nameKey(wanted.name);
    const given = this.unused.get(key)?.[1];
    if (given === undefined) return undefined;
    if (!this.mayGive(wanted)) {
      this.overreached = true;
      return this.ledgerHasRolled ? undefined : forbidOverreach();
    }
    const roll = readGivenRoll(wanted, given);
    if (typeof roll === 'string')
      return this.ledgerHasRolled
        ? undefined
        : refuse('wrong-dice', [], misfitWords(wanted, roll), { needed: [wanted] });
    this.unused.delete(key);
    return roll;
  }

  private fromLedger(wanted: RollRequest): Roll {
    if (this.request.rollMissing === false) {
      if (this.mayGive(wanted)) refuse(ROLL_NEEDED, [], neededWords(wanted), { needed: [wanted] });
      refuse(
        OTHER_SIDE_ROLLS,
        [],
        msg('The next roll is the other side’s. Send the command again and let the ledger roll the rest.'),
      );
    }
    this.ledgerHasRolled = true;
    return this.rollByLedger(wanted);
  }
}

/** An empty list is what people write for a roll of no dice. */
function isNoRoll(given: GivenRoll): boolean {
  return Array.isArray(given) && given.length === 0;
}

export function forbidOverreach(): never {
  forbid(
    'other-sides-dice',
    msg('A player gives only their own characters’ dice. Leave the other side’s to the ledger or the GM.'),
  );
}

function refuseSpare(name: string, needed: readonly string[]): never {
  const hint = didYouMean(name, needed);
  const list = needed.join(', ');
  refuse(
    'roll-not-needed',
    [],
    list
      ? msg('This command did not need the roll {name}{hint} Its rolls are: {list}.', {
          name: excerpt(name),
          hint,
          list,
        })
      : msg('This command did not need the roll {name}{hint} It rolls nothing.', { name: excerpt(name), hint }),
  );
}
