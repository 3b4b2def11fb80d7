import { diceIn, type Expression, isUnreadable } from '#dice';
import { didYouMean, excerpt, unreadableWords, type Words } from '#ruleset';
import { msg } from '../locales/index.js';
import { type Formula, formulaOf, namesOf, tryDice, tryFormula } from './formulas.js';
import { figuresIn, type GameRoll, GROUPS, type Named, type OwnGame } from './shapes.js';

/** What is wrong with a game. */
export interface GameProblem {
  code: string;
  /** Within the game: `derived.0.formula`. */
  path: string;
  /** The name of the stat, track or roll that has it. */
  part: Words | string;
  words: Words;
}

type Place = Pick<GameProblem, 'path' | 'part'>;

/** Every roll knows these, so nothing else may have them as its id. A game's own `skill`, `natural` or `weapon` wins. */
const RESERVED = ['stat', 'difficulty', 'modifier', 'total', 'target'];
const BEFORE_ROLLING = ['stat', 'skill', 'difficulty', 'modifier', 'weapon.bonus'];
const AFTER_ROLLING = ['total', 'natural'];
const IN_DAMAGE = ['weapon'];

/** The `@names` that each kind of formula may use. */
function namesKnown(game: OwnGame): Record<'sheet' | 'dice' | 'outcome' | 'damage', Set<string>> {
  const ids = figuresIn(game).map(({ id }) => id);
  const sheet = [...ids, ...(game.tracks ?? []).map(({ id }) => `${id}.max`)];
  const dice = [...sheet, ...BEFORE_ROLLING, ...ids.map((id) => `target.${id}`)];
  return {
    sheet: new Set(sheet),
    dice: new Set(dice),
    outcome: new Set([...dice, ...AFTER_ROLLING]),
    damage: new Set([...dice, ...AFTER_ROLLING, ...IN_DAMAGE]),
  };
}

/** Looking for a near miss is slow, and nobody reads more problems than this at once. */
const MOST_PROBLEMS = 50;

class Inspection {
  readonly problems: GameProblem[] = [];
  private readonly known: ReturnType<typeof namesKnown>;

  constructor(private readonly game: OwnGame) {
    this.known = namesKnown(game);
    const { derived = [], tracks = [], rolls = [], initiative } = game;
    const seen = new Set<string>();
    for (const group of GROUPS) this.ids(group, game[group] ?? [], seen);
    this.ids('rolls', rolls, new Set());
    derived.forEach(({ name, formula }, index) =>
      this.formula({ path: `derived.${index}.formula`, part: name }, formula),
    );
    tracks.forEach(({ name: part, max, rest, conditions = [] }, index) => {
      this.formula({ path: `tracks.${index}.max`, part }, max);
      this.formula({ path: `tracks.${index}.rest`, part }, rest);
      conditions.forEach(({ at }, nth) => this.formula({ path: `tracks.${index}.conditions.${nth}.at`, part }, at));
    });
    this.loops();
    rolls.forEach((roll, index) => this.roll(`rolls.${index}`, roll));
    this.formula({ path: 'initiative', part: msg('Initiative') }, initiative, this.known.sheet, tryDice);
  }

  private add(place: Place, code: string, words: () => Words): void {
    if (this.problems.length < MOST_PROBLEMS) this.problems.push({ ...place, code, words: words() });
  }

  private ids(group: string, parts: readonly Named[], seen: Set<string>): void {
    parts.forEach(({ id, name }, index) => {
      const place = { path: `${group}.${index}.id`, part: name };
      if (seen.has(id)) this.add(place, 'id-taken', () => msg('The id {id} is used twice. Choose another.', { id }));
      else if (group !== 'rolls' && RESERVED.includes(id))
        this.add(place, 'id-taken', () => msg('@{id} has a meaning in every roll. Choose another id.', { id }));
      seen.add(id);
    });
  }

  private formula(place: Place, text?: Formula, known = this.known.sheet, read = tryFormula): Expression | undefined {
    if (text === undefined) return undefined;
    const tree = read(text);
    if (isUnreadable(tree)) return void this.add(place, 'bad-formula', () => unreadableWords(tree, String(text)));
    const stray = namesOf(tree).find((name) => !known.has(name));
    if (stray !== undefined) this.add(place, 'unknown-name', () => this.strayWords(stray, known));
    return tree;
  }

  private strayWords(name: string, known: ReadonlySet<string>): Words {
    if (IN_DAMAGE.includes(name)) return msg('@{name} can be used only in an outcome’s damage.', { name });
    if (AFTER_ROLLING.includes(name)) return msg('@{name} is known only once the dice are rolled.', { name });
    if (this.known.dice.has(name)) return msg('@{name} is known only in a roll.', { name });
    const hint = didYouMean(
      `@${name}`,
      [...known].map((each) => `@${each}`),
    );
    return msg('Nothing is called @{name}{hint}', { name: excerpt(name), hint });
  }

  /** A track's value depends on its maximum, so naming either leads to the maximum's formula. */
  private loops(): void {
    const { derived = [], tracks = [] } = this.game;
    const steps = new Map<string, Place & { formula: Formula }>([
      ...derived.map(
        ({ id, name, formula }, i) => [id, { path: `derived.${i}.formula`, part: name, formula }] as const,
      ),
      ...tracks.map(({ id, name, max }, i) => [id, { path: `tracks.${i}.max`, part: name, formula: max }] as const),
    ]);
    const done = new Set<string>();
    const follow = (id: string, trail: readonly string[]): void => {
      const step = steps.get(id);
      if (!step || done.has(id)) return;
      if (trail.includes(id)) {
        const loop = [...trail.slice(trail.indexOf(id)), id].map((each) => `@${each}`).join(' → ');
        this.add({ path: step.path, part: step.part }, 'formula-loops', () =>
          msg('The formula goes round in a loop: {loop}.', { loop: excerpt(loop, 300) }),
        );
      } else for (const name of namesOf(formulaOf(step.formula))) follow(name.replace(/\.max$/, ''), [...trail, id]);
      done.add(id);
    };
    for (const id of steps.keys()) follow(id, []);
  }

  private among(place: Place, id: string, parts: readonly Named[], words: (hint: Words) => Words): void {
    const ids = parts.map((each) => each.id);
    if (!ids.includes(id)) this.add(place, 'unknown-name', () => words(didYouMean(id, ids)));
  }

  private roll(path: string, { name: part, dice, stats = [], advantage, outcomes = [] }: GameRoll): void {
    const at = (field: string): Place => ({ path: `${path}.${field}`, part });
    const tree = this.formula(at('dice'), dice, this.known.dice, tryDice);
    if (tree && advantage && !canTakeAnotherDie(tree)) {
      this.add(at('advantage'), 'bad-formula', () =>
        msg('Advantage adds a die to the first dice, so they must be ordinary ones, with none kept or dropped.'),
      );
    }
    const choices = [...(this.game.stats ?? []), ...(this.game.derived ?? [])];
    for (const id of stats) this.among(at('stats'), id, choices, (hint) => noSuchStat(id, hint));
    outcomes.forEach(({ when, damage }, index) => {
      this.formula(at(`outcomes.${index}.when`), when, this.known.outcome);
      if (!damage) return;
      const { track, amount } = damage;
      this.among(at(`outcomes.${index}.damage.track`), track, this.game.tracks ?? [], (hint) =>
        noSuchTrack(track, hint),
      );
      const place = at(`outcomes.${index}.damage.amount`);
      const dealt = this.formula(place, amount, this.known.damage, tryDice);
      if (dealt && !this.known.sheet.has('weapon') && diceIn(dealt).flatMap(namesOf).includes('weapon'))
        this.add(place, 'bad-formula', () =>
          msg('@weapon is dice, so it cannot say how many dice or sides there are.'),
        );
    });
  }
}

function canTakeAnotherDie(tree: Expression): boolean {
  const [first] = diceIn(tree);
  if (!first || first.die === 'odd') return false;
  const does = first.modifiers.map((each) => each.does);
  return !does.includes('keep') && !does.includes('drop') && !(does.includes('explode') && does.includes('count'));
}

export const noSuchStat = (id: string, hint: Words): Words => msg('The game has no stat {id}{hint}', { id, hint });
export const noSuchTrack = (id: string, hint: Words): Words => msg('The game has no track {id}{hint}', { id, hint });

/** What is wrong with a game that has the right shape. */
export function problemsOf(game: OwnGame): GameProblem[] {
  return new Inspection(game).problems;
}
