import {
  type EntryView,
  NO_SNAPSHOTS,
  OWNER,
  preview,
  Reader,
  readFounding,
  readCommandRequest,
  replacedAfter,
  type Sender,
  GameRegistry,
  type Transition,
  transitionsAt,
  History,
  viewEntry,
  viewSheet,
} from '#campaign';
import { allEvents, seal, seedAfter, sourceOf } from '#ledger';
import { check, copy, type GameEvent, type Locale, LOCALES, Refusal, type RuleSet } from '#ruleset';
import { Scribe, submit } from '#scribe';
import { MemoryStore } from './memory-store.js';

export const DICE_KEY = 'the-dice-key-of-the-tests';

type Command = [type: string, data?: object, dice?: object, envelope?: object];

export function deepFreeze<T>(value: T): T {
  // A large cast is a proxy over a record that other states share, and freezing it would freeze that.
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.keys(value).length > 100 && !Array.isArray(value) ? value : Object.freeze(value)).forEach(
      deepFreeze,
    );
  return value;
}

/** The data of an entry's events of one type. */
export const events = (entry: { events: GameEvent[] }, type: string): any[] =>
  entry.events.filter((event) => event.type === type).map(({ data }) => data);

export const roll = (entry: EntryView, name: string) => entry.rolls.find((each) => each.name === name);

/** A campaign in memory on the real scribe, as one member sees it. */
export class TestTable {
  readonly id = 'test';

  constructor(
    readonly games: GameRegistry,
    readonly store: MemoryStore,
    readonly scribe: Scribe,
    readonly sender: Sender = OWNER,
    readonly language: Locale = 'en',
  ) {}

  get definition() {
    return this.games.definitions[0];
  }

  get reader() {
    return new Reader(this.sender.role, this.language, this.sender.id);
  }

  asPlayer(...characters: string[]) {
    return this.as({ id: `player-${characters.join('-')}`, role: 'player', characters });
  }

  as(sender: Sender, language = this.language) {
    return new TestTable(this.games, this.store, this.scribe, sender, language);
  }

  inItalian() {
    return this.as(this.sender, 'it');
  }

  open() {
    return this.scribe.campaigns.current(this.id);
  }

  async state(): Promise<any> {
    return (await this.open()).history.state;
  }

  /** Puts events in the ledger without deciding anything. Such an entry does not pass the audit. */
  async given(...given: GameEvent[]) {
    const { stream, last } = await this.open();
    const command = { type: 'AddNote', data: { text: 'Given' } };
    const body = {
      salt: '00',
      recordedAt: new Date().toISOString(),
      rules: 1,
      actor: OWNER,
      command,
      rolls: [],
      events: given,
    };
    await this.store.append(stream, last, [seal(body, last, (bodyHash) => seedAfter(DICE_KEY, stream, bodyHash))]);
    return this;
  }

  /** Sends a command and gives its entry, having checked each event against its shape and its words in every language. */
  async do(...[type, data, dice, envelope]: Command): Promise<EntryView> {
    const body = copy({ type, data, dice, ...envelope });
    const { transition } = (await this.scribe.write(this.id, (draft) =>
      submit(draft, { body, sender: this.sender }),
    )) as {
      transition: Transition;
    };
    Object.values(transition).forEach(deepFreeze);
    for (const event of allEvents(transition.entry.body))
      check(this.definition.eventType(event).data, event.data, event.type);
    for (const language of LOCALES) {
      const { explanation } = await this.as(OWNER, language).view(transition);
      const broken = explanation.find((line) => /undefined|NaN|\[object/.test(line));
      if (broken) throw new Error(`${type} is explained as: ${broken}`);
    }
    return this.view(transition);
  }

  /** The refusal that a command gets, as this member is told it. Fails if it is accepted. */
  async refusal(...command: Command) {
    try {
      await this.do(...command);
    } catch (error) {
      if (error instanceof Refusal) return { kind: error.kind, ...this.reader.refusal(error) };
      throw error;
    }
    throw new Error(`${command[0]} was accepted.`);
  }

  async preview(...[type, data, dice, envelope]: Command) {
    const request = readCommandRequest(this.definition, copy({ type, data, dice, ...envelope }));
    return preview((await this.open()).history, request, this.sender, this.reader);
  }

  async sheet(character: string, at?: number): Promise<any> {
    const { history } = await this.open();
    return copy(viewSheet(this.definition, at ? await history.stateSeenAt(at) : history.state, character, this.reader));
  }

  async scene() {
    return this.definition.ruleSet.scene?.(await this.state());
  }

  async entry(seq: number) {
    const { stream } = await this.open();
    const [transition] = await transitionsAt(new History(this.definition, sourceOf(this.store, stream)), [seq]);
    return this.view(transition);
  }

  private async view(transition: Transition) {
    const { history } = await this.open();
    const replaced = replacedAfter(await history.corrections(transition.entry.seq));
    const voidedBy = (seq: number) => replaced.get(seq);
    return copy(
      viewEntry(this.definition, transition, this.reader, { now: history.state, voidedBy, memberName: (id) => id }),
    ) as EntryView;
  }
}

/** A new campaign of one game, with these characters created in it. */
export async function tableOf(ruleSet: RuleSet, { settings, cast = [] }: { settings?: object; cast?: object[] } = {}) {
  const [games, store] = [new GameRegistry([ruleSet]), new MemoryStore()];
  const scribe = new Scribe({ store, games, diceKey: DICE_KEY, snapshotsOf: () => NO_SNAPSHOTS });
  const { definition, founding } = readFounding(games, { id: 'test', name: 'Test', ruleset: ruleSet.id, settings });
  await scribe.create(definition, founding, OWNER, async () => {});
  const table = new TestTable(games, store, scribe);
  for (const character of cast) await table.do('CreateCharacter', character);
  return table;
}
