import { Flag, type GameEvent, Int, OneCharacter } from '#ruleset';
import { event, type Hero, type Playing } from '../game.js';
import { msg } from '../locales/index.js';
import { ACTIONS, fighterOf } from './fighters.js';

class Spending extends OneCharacter {
  @Int({ min: 1 }) actions!: number;
  @Flag() combat?: boolean;
}

export const actionsSpent = event({
  type: 'ActionsSpent',
  data: Spending,
  evolve(state, { character, actions, combat = false }) {
    const fighter = fighterOf(state, character);
    if (!fighter) return;
    fighter.spent = Math.min(ACTIONS, fighter.spent + actions);
    fighter.fought ||= combat;
    // Acting again means that one's next turn has come.
    delete fighter.waitingSince;
  },
  words: ({ character, actions }, { name }) =>
    msg('{character} spends {actions, plural, one {# action} other {# actions}}.', {
      character: name(character),
      actions,
    }),
  minor: true,
});

/** A turn is a movement and a combat action, or two movements. */
export function spendActions(play: Playing, hero: Hero, actions: number, combat = false): GameEvent[] {
  const fighter = fighterOf(play.state, hero.id);
  if (!fighter || actions === 0) return [];
  play.limit(
    !combat || !fighter.fought,
    'one-combat-action',
    [],
    msg('{hero} has used this turn’s combat action. Go to the next turn, or make this a reaction.', {
      hero: hero.name,
    }),
  );
  const left = ACTIONS - fighter.spent;
  play.limit(
    actions <= left,
    'no-actions-left',
    [],
    msg('This takes {actions} of a turn’s {perTurn} actions, and {hero} has {left} left. Go to the next turn.', {
      actions,
      perTurn: ACTIONS,
      hero: hero.name,
      left,
    }),
  );
  return [actionsSpent({ character: hero.id, actions, combat })];
}

export function combatAction(play: Playing, hero: Hero): GameEvent[] {
  return spendActions(play, hero, 1, true);
}
