import {
  CharacterId,
  characterOn,
  copy,
  endFightRule,
  fightEndedEvent,
  Flag,
  type GameState,
  Id,
  Int,
  listed,
  Nested,
  OneCharacter,
  own,
  refuse,
  type Scene,
} from '#ruleset';
import { ANY_TOTAL } from '../checks/check.js';
import { type Dimensioni, event, noFight, type Playing } from '../game.js';
import { msg } from '../locales/index.js';

class Sidelined extends OneCharacter {
  @Id({ optional: true }) weapon?: string;
}

class RoundStart {
  @Int({ min: 1 }) round!: number;
  @CharacterId({ list: true }) order!: string[];
  @Flag() underwater?: boolean;
  @Nested(Sidelined, { list: true, optional: true, description: 'In the fight, but unable to act.' })
  sidelined?: Sidelined[];
}

export const roundStarted = event({
  type: 'RoundStarted',
  data: RoundStart,
  evolve(state, { underwater = false, sidelined }) {
    const { round, fullDodges } = state.game;
    state.game = { ...noFight(), round: round + 1, underwater, offBalance: Object.keys(fullDodges) };
    if (sidelined) state.game.sidelined = copy(sidelined);
  },
  words({ round, order }, { name }) {
    const names = listed(order.map(name));
    return msg('Round {round}, in order: {names}.', { round, names });
  },
});

class Initiative extends OneCharacter {
  @Int(ANY_TOTAL) result!: number;
  @Id({ optional: true }) weapon?: string;
  @Flag({ description: 'Acts at the same moment as the one before.' }) simultaneous?: boolean;
}

export const initiativeRolled = event({
  type: 'InitiativeRolled',
  data: Initiative,
  evolve(state, { character, result, weapon }) {
    state.game.order.push({ character, result, ...(weapon && { weapon }) });
  },
  words: ({ character, result, simultaneous }, { name }) =>
    simultaneous
      ? msg('{character} acts on {result}, at the same moment as the one before.', {
          character: name(character),
          result,
        })
      : msg('{character} acts on {result}.', { character: name(character), result }),
  minor: true,
});

export function leaveFight(state: GameState<Dimensioni>): void {
  state.game = noFight();
}

export const fightEnded = fightEndedEvent<Dimensioni>(leaveFight);

export function refuseNoFight(): never {
  refuse('no-fight', [], msg('No fight is going on. Roll initiative to start one.'));
}

/** Parries, full dodges and declared attacks are kept even when nobody has rolled initiative. */
export const endFight = endFightRule<Dimensioni>(
  ({ game: { round, parries, fullDodges, declarations = [] } }) =>
    round > 0 || declarations.length > 0 || Object.keys({ ...parries, ...fullDodges }).length > 0 || undefined,
  fightEnded,
);

/** Whether one is ahead of the other in this round, and not at the same moment. */
export function wonInitiative({ state }: Playing, one: string, other: string): boolean {
  const [mine, theirs] = [one, other].map((id) => state.game.order.find(({ character }) => character === id));
  if (!mine || !theirs) return false;
  const onSheet = (id: string): number => characterOn(state, id)?.initiative ?? 0;
  return (mine.result - theirs.result || onSheet(one) - onSheet(other)) > 0;
}

export function scene(state: GameState<Dimensioni>): Scene | undefined {
  const { round, order, parries, fullDodges, underwater } = state.game;
  if (round === 0) return undefined;
  const combatants = order
    .filter(({ character }) => !characterOn(state, character)?.retired)
    .map(({ character, result }) => {
      const fullDodge = own(fullDodges, character);
      const figures = { parries: own(parries, character) ?? 0, ...(fullDodge !== undefined && { fullDodge }) };
      return { character, initiative: result, figures };
    });
  return { round, note: underwater ? msg('Underwater') : undefined, combatants, pending: [] };
}
