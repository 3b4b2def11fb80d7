import type { AnyEventType, GameEvent } from './event.js';
import type { Shape } from './fields/field.js';
import type { JsonObject } from './json.js';
import type { Play } from './play.js';
import type { Action, Description, Layout, PendingAttack, Scene } from './presentation.js';
import type { AnyRule } from './rule.js';
import type { Adjustment, Game, GameState, Kind } from './state.js';
import type { Words } from './words.js';

/** A character as people read it. `id`, `name`, `kind`, `money`, `items` and `retired` are added for every game. */
export interface GameSheet extends JsonObject {
  conditions: string[];
}

export interface Sheet extends GameSheet {
  id: string;
  name: string;
  kind: Kind;
  money: number;
  items: JsonObject[];
  retired: boolean;
}

/** What a game adds to a command that every game has. */
export interface Hook<G extends Game> {
  rolls?: readonly string[];
  decide(this: void, play: Play<G>): GameEvent[];
}

/** A game, as a plug-in. */
export interface RuleSet<G extends Game = Game> {
  id: string;
  name: string;
  /** Goes up whenever `decide` would give other events for the same state, command and dice. */
  version: number;
  /** The oldest version that the rules still play when `play.version` asks for it. Without it, only `version`. */
  earliestVersion?: number;
  /** What it is like to play, in a sentence, for someone choosing a game. */
  pitch?: Words;
  credit: Words;
  settings: Shape<G['settings']>;
  item: Shape<G['character']['items'][number]>;
  /** The stored fields that `AdjustSheet` may set, all optional and named as on the sheet. */
  adjustment: Shape<Adjustment>;
  rules: readonly AnyRule<G>[];
  events: readonly AnyEventType<G>[];
  initial(): G['state'];
  sheet(character: G['character'], settings: G['settings']): GameSheet;
  scene?(state: GameState<G>): Scene | undefined;
  /** In place of the scene's `pending`, for a game in which an attack may be declared outside a fight. */
  waitingAttacks?(state: GameState<G>): PendingAttack[];
  /** True when its own events say what is loot. Otherwise every item that the GM gives is. */
  declaresLoot?: boolean;
  /**
   * `AddExistingCharacter` takes the fields of `CreateCharacter` and of `adjustment`, and a field that both have goes to
   * the former. These name the ones that go to the adjustment instead, and the ones that it leaves out.
   */
  existingCharacter?: { adjusted?: readonly string[]; without?: readonly string[] };
  /**
   * The commands for "Ada takes 4 wounds" and "Ada heals 2" in paper notes, where they are not `ApplyDamage` and `Heal`.
   * Each takes `character`, `amount` and perhaps `track`.
   */
  byAmount?: { harm?: string; heal?: string };

  /**
   * Applies `AdjustSheet` to a draft, under the same terms as an `evolve`. `set` is a copy. Without this, each field
   * is laid over the character's field of that name, as `adjustFields` does.
   */
  adjust?(character: G['character'], set: JsonObject, state: GameState<G>): void;
  /** What `AdjustSheet` records in place of `set`, where a released `adjust` would not give the figures asked for. It may refuse. */
  adjustmentFor?(play: Play<G>, character: G['character'], set: JsonObject): JsonObject;
  /**
   * Checks the settings given to a new campaign or to `ChangeSettings` as a whole, and gives those to store. A new
   * campaign has no `current` ones. A refusal names its field under `path`.
   */
  settle?(given: Partial<G['settings']>, current: G['settings'] | undefined, path: string): Partial<G['settings']>;
  /** Events that follow `SessionStarted`; the play's state already has the session. Public: they name no NPC's figures. */
  sessionStart?: Hook<G>;
  /** Events that come before `SessionEnded`: the awards that voiding the entry cancels. */
  sessionEnd?: Hook<G>;
  /** More to `evolve` after a common event, by its type: `SessionStarted`, `TimeAdvanced`, `CharacterRetired`... */
  reactions?: Readonly<Record<string, (state: GameState<G>, data: JsonObject) => void>>;

  /**
   * Words for each field name, choice, condition and roll name. A key such as `Train.luck` or `settings.magic` holds
   * for that place only, and one that ends in `.help` is shown beside the field.
   */
  labels: Readonly<Record<string, Words>>;
  layout: Layout;
  actions: readonly Action[];
  /** For a game whose sheets, actions or forms depend on its settings. It is used wherever a campaign is known. */
  describe?(settings: G['settings']): Description;
}

/** Forgets a game's own types, which only its own code needs. */
export function defineRuleSet<G extends Game>(ruleSet: RuleSet<G>): RuleSet {
  return ruleSet as unknown as RuleSet;
}
