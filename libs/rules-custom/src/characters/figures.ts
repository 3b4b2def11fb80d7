import { evaluate, type Names, roundedDown } from '#dice';
import { clamp, didYouMean, own, refuse, type Words } from '#ruleset';
import { type Formula, formulaOf, namesOf } from '../definition/formulas.js';
import { noSuchStat, noSuchTrack } from '../definition/problems.js';
import type { GameTrack, Named, OwnGame, Stat } from '../definition/shapes.js';
import type { Scores } from '../game.js';

export function byId<T extends Named>(parts: readonly T[] | undefined, id: string): T | undefined {
  return parts?.find((each) => each.id === id);
}

/** Refuses an id that is not among `parts`, and names the near miss. */
export function oneOf<T extends Named>(
  parts: readonly T[] | undefined,
  id: string,
  code: string,
  words: (id: string, hint: Words) => Words,
): T {
  const ids = (parts ?? []).map((each) => each.id);
  return byId(parts, id) ?? refuse(code, [], words(id, didYouMean(id, ids)));
}

export const statOf = (game: OwnGame, id: string): Stat => oneOf(game.stats, id, 'no-such-stat', noSuchStat);
export const trackOf = (game: OwnGame, id: string): GameTrack => oneOf(game.tracks, id, 'no-such-track', noSuchTrack);

/** One character's figures under a game, each worked out once and only if it is asked for. Nothing here throws. */
export class Figures {
  private readonly known = new Map<string, number>();

  constructor(
    readonly game: OwnGame,
    private readonly scores: Scores,
  ) {}

  /** What `@name` stands for; 0 if the game has no such figure. */
  readonly named: Names = (name) => {
    if (!this.known.has(name)) {
      // A loop is refused when the game is set. In a forged one, this ends it.
      this.known.set(name, 0);
      this.known.set(name, this.workOut(name));
    }
    return this.known.get(name)!;
  };

  of(formula: Formula): number {
    const tree = formulaOf(formula);
    // Names first: met in the depths of each formula, a long chain of them would overflow the stack.
    for (const name of namesOf(tree)) this.named(name);
    return evaluate(tree, this.named);
  }

  maxOf({ id }: GameTrack): number {
    return this.named(`${id}.max`);
  }

  marksOn(track: GameTrack): number {
    return clamp(own(this.scores.marks, track.id) ?? 0, 0, this.maxOf(track));
  }

  /** Turns marks into the value that a track shows, or a value into its marks: the sum is the same both ways. */
  turned(track: GameTrack, amount: number): number {
    const within = clamp(amount, 0, this.maxOf(track));
    return track.counts === 'up' ? within : this.maxOf(track) - within;
  }

  /** Those that the tracks bring about. */
  conditions(): string[] {
    return (this.game.tracks ?? []).flatMap(({ id, counts, conditions = [] }) =>
      conditions
        .filter(({ at }) => (counts === 'up' ? this.named(id) >= this.of(at) : this.named(id) <= this.of(at)))
        .map(({ name }) => name),
    );
  }

  private workOut(name: string): number {
    const [id = '', part] = name.split('.');
    const track = byId(this.game.tracks, id);
    if (track) return part ? Math.max(0, roundedDown(this.of(track.max))) : this.turned(track, this.marksOn(track));
    const stat = byId(this.game.stats, id);
    if (stat) return own(this.scores.stats, id) ?? stat.start ?? 0;
    return this.of(byId(this.game.derived, id)?.formula ?? 0);
  }
}
