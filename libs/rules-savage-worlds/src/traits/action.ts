import { CharacterId, characterOn, type GameEvent, Int, OneCharacter, type Term } from '#ruleset';
import { standing } from '../characters/figures.js';
import { event, type Hero, onCharacter, type SavagePlay, tell } from '../game.js';
import { msg } from '../locales/index.js';
import { standingBonuses, turnOf } from './roll.js';

export const MODIFIER = { min: -100, max: 100, optional: true };

/** What every action may say. */
export class Acting {
  @Int(MODIFIER) modifier?: number;
  @Int({ min: 1, max: 10, default: 1, description: 'How many the character takes in this round.' }) actions?: number;
}

class Taken extends OneCharacter {
  @Int({ min: 1 }) actions!: number;
  @CharacterId({ list: true }) against!: string[];
}

export const actionTaken = event({
  type: 'ActionTaken',
  data: Taken,
  evolve: onCharacter((hero, { actions, against }, state) => {
    hero.adrenaline = false;
    for (const victim of against.flatMap((id) => characterOn(state, id) ?? [])) victim.distracted = false;
    const turn = turnOf({ state }, hero.id);
    if (turn) Object.assign(turn, { taken: turn.taken + 1, declared: Math.max(turn.declared, actions) });
  }),
  words: tell((who) => msg('{who} has taken an action.', { who })),
  minor: true,
});

export interface Action {
  hero: Hero;
  onTrait: Term[];
  onDamage: Term[];
  /** Counts the action and uses up what helped it. They go before the action's effects. */
  events: GameEvent[];
}

/** Checks that the character may act, and gathers what bears on the action. */
export function act(play: SavagePlay, id: string, { modifier = 0, actions = 1 }: Acting, victims: Hero[] = []): Action {
  const { label, settings } = play;
  const hero = standing(play, id);
  const turn = turnOf(play, id);
  play.limit(
    !hero.shaken,
    'shaken',
    [hero],
    msg('{hero} is Shaken and takes only free actions. A Spirit roll to recover, or a Benny, ends it.', {
      hero: hero.name,
    }),
  );
  play.limit(
    !turn?.spent,
    'turn-spent',
    [hero],
    msg('{hero} recovered without a raise, and acts again in the next round.', { hero: hero.name }),
  );
  const extra = turn ? Math.max(actions, turn.declared, turn.taken + 1) - 1 : 0;
  const adrenaline: Term = [label('adrenaline'), hero.adrenaline && settings.simpleFear ? 2 : 0];
  const against = victims.filter(({ distracted }) => distracted).map((victim) => victim.id);
  return {
    hero,
    onTrait: [
      [label('modifier'), modifier],
      [label('extraActions'), -2 * extra],
      [label('distracted'), against.length > 0 && settings.distract ? 2 : 0],
      adrenaline,
    ],
    onDamage: [adrenaline, ...standingBonuses(play, hero, ['damage'])],
    events: turn || hero.adrenaline || against.length > 0 ? [actionTaken({ character: id, actions, against })] : [],
  };
}
