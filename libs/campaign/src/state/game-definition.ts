import { create } from 'mutative';
import { allEvents, type Body, NewerFormat } from '#ledger';
import {
  allNames,
  type AnyEventType,
  type Character,
  charactersIn,
  coinsOf,
  type Command,
  defaultsOf,
  didYouMean,
  excerpt,
  type GameEvent,
  type JsonObject,
  malformed,
  PARTY,
  type RuleSet,
  type Settings,
  type Sheet,
  type Words,
} from '#ruleset';
import { msg } from '../locales/index.js';
import type { Feature, HistoryCommandSpec, SharedRule } from './feature.js';
import { changeAmong, isLarge } from './large-cast.js';
import { labelIn, type Presentation } from './presentation.js';
import type { CampaignState } from './state.js';

const byType = <T extends { type: string }>(things: readonly T[]): Map<string, T> =>
  new Map(things.map((each) => [each.type, each]));

/** A game's rule set, joined with the features that every game has. */
export class GameDefinition {
  readonly rules: ReadonlyMap<string, SharedRule>;
  /** The rules, and the commands that read the history. */
  readonly commands: ReadonlyMap<string, SharedRule | HistoryCommandSpec>;
  readonly events: ReadonlyMap<string, AnyEventType>;
  readonly labels: ReadonlyMap<string, Words>;
  private readonly gameRules: ReadonlySet<string>;
  private readonly reactions: ReadonlyMap<string, (state: CampaignState, data: JsonObject) => void>;

  constructor(
    readonly ruleSet: RuleSet,
    features: readonly Feature[],
    sharedLabels: Readonly<Record<string, Words>>,
  ) {
    this.rules = byType([...ruleSet.rules, ...features.flatMap(({ rules = [] }) => rules)]);
    this.commands = byType([
      ...this.rules.values(),
      ...features.flatMap(({ historyCommands = [] }) => historyCommands),
    ]);
    this.events = byType([...ruleSet.events, ...features.flatMap(({ events }) => events)]);
    this.labels = new Map(Object.entries({ ...sharedLabels, ...ruleSet.labels }));
    this.gameRules = new Set(ruleSet.rules.map(({ type }) => type));
    this.reactions = new Map(Object.entries(ruleSet.reactions ?? {}));
  }

  /** The state before entry 1. */
  blank(): CampaignState {
    return {
      campaign: { id: '', name: '', ruleset: this.ruleSet.id, timeZone: 'UTC' },
      settings: defaultsOf(this.ruleSet.settings) as unknown as Settings,
      characters: {},
      game: this.ruleSet.initial(),
      party: { money: 0, items: [] },
      session: null,
      sessions: 0,
      clock: 0,
      openDisputes: {},
      revealed: { upTo: 0, entries: [] },
    };
  }

  command(type: string): SharedRule | HistoryCommandSpec {
    const command = this.commands.get(type);
    if (command) return command;
    const hint = didYouMean(type, this.commands.keys());
    const words = msg('{ruleSet} has no command {type}{hint}', {
      ruleSet: this.ruleSet.name,
      type: excerpt(type),
      hint,
    });
    malformed('type', words, 'unknown-command');
  }

  /** Whether a command is one of the game's own, and so makes a rules entry. */
  isGameRule({ type }: Command): boolean {
    return this.gameRules.has(type);
  }

  eventType({ type }: GameEvent): AnyEventType {
    const known = this.events.get(type);
    if (!known) throw new NewerFormat(`The campaign has the event ${type}`);
    return known;
  }

  /** Whether any of these events can change a state, as a note cannot. */
  changesState(events: readonly GameEvent[]): boolean {
    return events.some((event) => this.eventType(event).evolve ?? this.reactions.has(event.type));
  }

  /** The next state. It shares with `state` whatever did not change. */
  evolve(state: CampaignState, events: readonly GameEvent[]): CampaignState {
    if (!this.changesState(events)) return state;
    const change = (draft: CampaignState): void => this.apply(draft, events);
    const quickly = isLarge(state.characters) && changeAmong(state, this.named(undefined, events), change);
    return quickly || create(state, change);
  }

  /** Changes `state` itself: for a long replay on a copy that nobody else holds. */
  apply(state: CampaignState, events: readonly GameEvent[]): void {
    for (const event of events) {
      this.eventType(event).evolve?.(state, event.data as never);
      this.reactions.get(event.type)?.(state, event.data);
    }
  }

  sheet(character: Character, settings: Settings): Sheet {
    const { id, name, kind, money, retired = false } = character;
    const figures = this.ruleSet.sheet(character, settings);
    return Object.assign({ id, name, kind }, figures, {
      money,
      items: (figures.items ?? character.items) as JsonObject[],
      retired,
    });
  }

  /** Falls back on the last part of a dotted key, and then takes the key for a name, such as a skill's. */
  readonly label = (key: string): Words => labelIn(this.labels, key) ?? this.called(key);

  /** The name of an item or a skill, translated if the game knows it. */
  readonly called = (name: string): Words => allNames(this.ruleSet.layout.names).words(name);

  /** How the game looks in a campaign that has these settings, or without them in any. */
  presentation(settings?: object): Presentation {
    const { ruleSet } = this;
    const own = settings && ruleSet.describe?.({ ...this.blank().settings, ...settings });
    const { name, layout, actions } = own ?? ruleSet;
    const labels = own ? new Map([...this.labels, ...Object.entries(own.labels)]) : this.labels;
    const label = (key: string): Words => labelIn(labels, key) ?? this.called(key);
    const coins = coinsOf(layout, settings);
    return { name, layout, coins, actions, fields: own?.fields ?? {}, labels, label, called: this.called };
  }

  /** The ids of the characters that a command and its events name. */
  named(command: Command | undefined, events: readonly GameEvent[]): Set<string> {
    const found = new Set<string>();
    const shape = command && this.commands.get(command.type)?.data;
    if (shape) charactersIn(shape, command.data, found);
    for (const event of events) charactersIn(this.eventType(event).data, event.data, found);
    found.delete(PARTY);
    return found;
  }

  namedIn(body: Body): Set<string> {
    return this.named(body.command, allEvents(body));
  }
}
