import { diceOf, formulaOf, namesOf } from '../definition/formulas.js';
import { figuresIn, type GameRoll, type Named, type OwnGame } from '../definition/shapes.js';

/** What a roll must or may be told, which follows from the names in its formulas. */
export interface Needs {
  stat: boolean;
  skill: boolean;
  difficulty: boolean;
  /** Without a difficulty such a roll cannot even be made, while another only has no outcome. */
  difficultyInDice: boolean;
  modifier: boolean;
  weapon: boolean;
  weaponDice: boolean;
  target: boolean;
  /** Whether the dice or the outcome depend on the target's sheet. */
  readsTarget: boolean;
  harmsTarget: boolean;
}

export function needsOf(game: OwnGame, { dice, outcomes = [] }: GameRoll): Needs {
  const inDice = namesOf(diceOf(dice));
  const deciding = [...inDice, ...outcomes.flatMap(({ when = 1 }) => namesOf(formulaOf(when)))];
  const harms = outcomes.flatMap(({ damage }) => damage ?? []);
  const all = [...deciding, ...harms.flatMap(({ amount }) => namesOf(diceOf(amount)))];
  const figures = figuresIn(game);
  const uses = (name: string): boolean => all.includes(name) && !figures.some(({ id }) => id === name);
  const harmsTarget = harms.some(({ to }) => to !== 'self');
  return {
    stat: uses('stat'),
    skill: uses('skill'),
    difficulty: uses('difficulty'),
    difficultyInDice: inDice.includes('difficulty'),
    modifier: uses('modifier'),
    weapon: uses('weapon') || uses('weapon.bonus'),
    weaponDice: uses('weapon'),
    target: harmsTarget || all.some(isOfTarget),
    readsTarget: deciding.some(isOfTarget),
    harmsTarget,
  };
}

export const isOfTarget = (name: string): boolean => name.startsWith('target.');

/** What `@stat` can be. */
export const choicesIn = ({ stats = [], derived = [] }: OwnGame): Named[] => [...stats, ...derived];

/** Those that a screen offers for one roll. */
export function choicesFor(game: OwnGame, { stats = [] }: GameRoll): Named[] {
  return choicesIn(game).filter(({ id }) => stats.length === 0 || stats.includes(id));
}
