import { MAX_DICE, readTableRoll, type Roll, type RollRequest, type TableRoll } from '#dice';
import { didYouMean, excerpt, forbid, nameKey, refuse } from '#ruleset';
import { ROLL_DICE } from '../commands/notes.js';
import type { Cup } from './cup.js';
import type { Order, Sender } from './order.js';
import { misfitWords, neededWords } from './roll-words.js';

export const ROLL_NEEDED = 'roll-needed';
export const OTHER_SIDE_ROLLS = 'other-side-rolls';

/** The table's dice, and the ledger's for the rest. Once the ledger has rolled it refuses nothing: that would be a free reroll. */
export class TableCup implements Cup {
  readonly rolls: Roll[] = [];
  /** Whether the sender gave dice that are the other side's to roll. */
  overreached = false;
  private readonly unused: Map<string, [name: string, roll: TableRoll]>;
  private ledgerHasRolled = false;

  constructor(
    private readonly order: Order,
    private readonly sender: Sender,
    private readonly rollForTable: (request: RollRequest) => Roll,
  ) {
    this.unused = new Map(Object.entries(order.dice ?? {}).map((given) => [nameKey(given[0]), given]));
  }

  expect(names: readonly string[]): void {
    for (const [key, [name]] of this.unused) {
      if (!names.some((known) => known.toLowerCase() === key.split(':')[0])) refuseSpare(name, names);
    }
  }

  hasFromTable(name: string): boolean {
    return this.unused.has(nameKey(name));
  }

  take(request: RollRequest): Roll {
    if (request.count > MAX_DICE && !this.ledgerHasRolled) {
      refuse('too-many-dice', this.isOwn(request) ? [] : [{ kind: 'npc' }], {
        en: `The roll ${request.name} would be ${request.count} dice, and the most is ${MAX_DICE}. Split it into several commands.`,
        it: `Il tiro ${request.name} sarebbe di ${request.count} dadi, e il massimo è ${MAX_DICE}. Dividilo in più comandi.`,
      });
    }
    const roll = this.fromTable(request) ?? this.fromLedger(request);
    this.rolls.push(roll);
    return roll;
  }

  close(): Record<string, TableRoll> | undefined {
    const spare = [...this.unused.values()].filter(([, given]) => !isNoRoll(given));
    if (!spare[0]) return undefined;
    if (!this.ledgerHasRolled)
      refuseSpare(
        spare[0][0],
        this.rolls.map(({ name }) => name),
      );
    return Object.fromEntries(spare);
  }

  private isOwn({ character }: RollRequest): boolean {
    if (this.sender.role === 'gm' || this.order.command.type === ROLL_DICE) return true;
    return character !== undefined && (this.sender.characters?.includes(character) ?? true);
  }

  private fromTable(request: RollRequest): Roll | undefined {
    if (this.unused.size === 0) return undefined;
    const key = nameKey(request.name);
    const given = this.unused.get(key)?.[1];
    if (given === undefined) return undefined;
    if (!this.isOwn(request)) {
      this.overreached = true;
      return this.ledgerHasRolled ? undefined : forbidOverreach();
    }
    const roll = readTableRoll(request, given);
    if (typeof roll === 'string')
      return this.ledgerHasRolled
        ? undefined
        : refuse('wrong-dice', [], misfitWords(request, roll), { needed: [request] });
    this.unused.delete(key);
    return roll;
  }

  private fromLedger(request: RollRequest): Roll {
    if (this.order.rollMissing === false) {
      if (this.isOwn(request)) refuse(ROLL_NEEDED, [], neededWords(request), { needed: [request] });
      refuse(OTHER_SIDE_ROLLS, [], {
        en: 'The next roll is the other side’s. Send the command again and let the ledger roll the rest.',
        it: 'Il prossimo tiro spetta all’altra parte. Invia di nuovo il comando e lascia che il registro tiri il resto.',
      });
    }
    this.ledgerHasRolled = true;
    return this.rollForTable(request);
  }
}

/** An empty list is what a table writes for a roll of no dice. */
function isNoRoll(given: TableRoll): boolean {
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
