import { CharacterId, Flag, Id, Int, Money, Name, Nested, OneOf, Text } from './fields/decorators.js';
import { own } from './json.js';

export const KINDS = ['pc', 'npc'] as const;
export type Kind = (typeof KINDS)[number];

/** The common stash, which stands in a transfer where a character would. */
export const PARTY = 'party';

/** What every game's item has. It counts as 1, and as equipped, unless it says otherwise. */
export class Item {
  @Id() id!: string;
  @Name() name!: string;
  @Int({ min: 1, default: 1 }) quantity?: number;
  @Flag({ default: true }) equipped?: boolean;
}

/** What every game's `CreateCharacter` has. */
export class NewCharacter {
  @Id({ optional: true, description: 'Made from the name when left out.' }) id?: string;
  @Name() name!: string;
  @OneOf(KINDS, { default: 'pc' }) kind?: Kind;
}

/** What every game's `CharacterCreated` has. An entry that holds one of kind `npc` is always secret. */
export class CreatedCharacter {
  @CharacterId() character!: string;
  @Name() name!: string;
  @OneOf(KINDS) kind!: Kind;
}

/** What every game's `AdjustSheet` can set. */
export class Adjustment {
  @Name({ optional: true }) name?: string;
  @Money({ optional: true }) money?: number;
}

export class NamedCoin {
  @Name() name!: string;
  @Name({ optional: true }) plural?: string;
  @Int({ min: 1, description: 'In the smallest coin.' }) value!: number;
}

/** What every game's settings have. Each of a game's own needs a `default`. */
export class Settings {
  @Text({ default: '', mayBeBlank: true }) houseRules!: string;
  // It has no default, so that it is stored only where a GM has set it. The treasury has its form.
  @Nested(NamedCoin, {
    list: { max: 8 },
    optional: true,
    derived: true,
    description: 'One is worth 1. With none, the game’s own coins count.',
  })
  coins?: Pick<NamedCoin, keyof NamedCoin>[];
}

export interface Belongings<I extends Item = Item> {
  /** In the smallest coin. */
  money: number;
  items: I[];
}

export interface Character<I extends Item = Item> extends Belongings<I> {
  id: string;
  name: string;
  kind: Kind;
  retired?: boolean;
}

export interface Session {
  number: number;
  title?: string;
  /** Without it, everyone is present. */
  present?: string[];
}

/** The three types that make a game's state its own. */
export interface Game {
  character: Character;
  settings: Settings;
  /** What is on no sheet: the scene, a chase, loot that awaits appraisal. */
  state: object;
}

/** All that the rules know. It is plain JSON, and must not grow with the campaign's age. */
export interface GameState<G extends Game = Game> {
  settings: G['settings'];
  characters: Record<string, G['character']>;
  game: G['state'];
  party: Belongings<G['character']['items'][number]>;
  session: Session | null;
  /** How many sessions have started. */
  sessions: number;
  /** The game's own clock, in minutes since the campaign began. */
  clock: number;
}

/** @deprecated The same as `GameState`. */
export type Table<G extends Game = Game> = GameState<G>;

export function characterOn<G extends Game>(state: GameState<G>, id: string | undefined): G['character'] | undefined {
  return own(state.characters, id);
}

/** Everyone who has not retired. */
export function cast<G extends Game>(state: GameState<G>): G['character'][] {
  return Object.values(state.characters).filter(({ retired }) => !retired);
}

export function isPresent(state: GameState, id: string): boolean {
  return state.session?.present?.includes(id) ?? true;
}

/** The names of the conditions that hold, in the order given. */
export function thoseThatHold(conditions: Record<string, unknown>): string[] {
  return Object.keys(conditions).filter((condition) => conditions[condition]);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** Takes some of an item from a draft holder; what is used up leaves the list. */
export function takeItem(holder: Belongings, id: string, quantity: number): void {
  const index = holder.items.findIndex((item) => item.id === id);
  const held = holder.items[index];
  if (!held) return;
  const left = (held.quantity ?? 1) - quantity;
  if (left > 0) held.quantity = left;
  else holder.items.splice(index, 1);
}
