import { type GivenRoll, MAX_DICE, readGivenRoll, type Roll, type RollRequest } from '#dice';
import { didYouMean, excerpt, forbid, nameKey, refuse } from '#ruleset';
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
      refuse('too-many-dice', this.mayGive(wanted) ? [] : [{ kind: 'npc' }], {
        en: `The roll ${wanted.name} would be ${wanted.count} dice, and the most is ${MAX_DICE}. Split it into several commands.`,
        it: `Il tiro ${wanted.name} sarebbe di ${wanted.count} dadi, e il massimo è ${MAX_DICE}. Dividilo in più comandi.`,
      });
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
      refuse(OTHER_SIDE_ROLLS, [], {
        en: 'The next roll is the other side’s. Send the command again and let the ledger roll the rest.',
        it: 'Il prossimo tiro spetta all’altra parte. Invia di nuovo il comando e lascia che il registro tiri il resto.',
      });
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
  forbid('other-sides-dice', {
    en: 'A player gives only their own characters’ dice. Leave the other side’s to the ledger or the GM.',
    it: 'Un giocatore indica solo i dadi dei propri personaggi. Lascia quelli dell’altra parte al registro o al master.',
  });
}

function refuseSpare(name: string, needed: readonly string[]): never {
  const hint = didYouMean(name, needed);
  const list = needed.join(', ');
  refuse('roll-not-needed', [], {
    en: `This command did not need the roll ${excerpt(name)}${hint.en} ${list ? `Its rolls are: ${list}.` : 'It rolls nothing.'}`,
    it: `A questo comando non serve il tiro ${excerpt(name)}${hint.it} ${list ? `I suoi tiri sono: ${list}.` : 'Non tira nulla.'}`,
  });
}
