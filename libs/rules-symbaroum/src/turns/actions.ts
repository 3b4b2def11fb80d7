import { counted, Flag, type GameEvent, Int, OneCharacter } from '#ruleset';
import { event, type Hero, type Playing } from '../game.js';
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
  words: ({ character, actions }, { name }) => ({
    en: `${name(character)} spends ${counted(actions, 'action', 'actions')}.`,
    it: `${name(character)} spende ${counted(actions, 'azione', 'azioni')}.`,
  }),
  minor: true,
});

/** A turn is a movement and a combat action, or two movements. */
export function spendActions(play: Playing, hero: Hero, actions: number, combat = false): GameEvent[] {
  const fighter = fighterOf(play.state, hero.id);
  if (!fighter || actions === 0) return [];
  play.limit(!combat || !fighter.fought, 'one-combat-action', [], {
    en: `${hero.name} has used this turn’s combat action. Go to the next turn, or make this a reaction.`,
    it: `${hero.name} ha già usato l’azione di combattimento. Passa al prossimo turno, o fanne una reazione.`,
  });
  const left = ACTIONS - fighter.spent;
  play.limit(actions <= left, 'no-actions-left', [], {
    en: `This takes ${actions} of a turn’s ${ACTIONS} actions, and ${hero.name} has ${left} left. Go to the next turn.`,
    it: `Richiede ${actions} delle ${ACTIONS} azioni del turno, e ${hero.name} ne ha ancora ${left}. Passa al prossimo turno.`,
  });
  return [actionsSpent({ character: hero.id, actions, combat })];
}

export function combatAction(play: Playing, hero: Hero): GameEvent[] {
  return spendActions(play, hero, 1, true);
}
