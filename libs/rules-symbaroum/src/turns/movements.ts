import type { Words } from '#ruleset';

export interface Movement {
  actions: number;
  /** Who gets a free attack: those in melee with the mover, those who flank them, or the enemy named. */
  provokes?: 'enemies' | 'flankers' | 'target';
  /** A hit by that free attack stops it. */
  stoppable?: boolean;
  /** What it does to the mover's place in the melee. */
  position?: 'engage' | 'flank' | 'disengage' | 'unflank';
  needs?: 'target' | 'item' | 'prone';
  /** It covers ground, which nobody does while prone or overloaded. */
  travels?: boolean;
  does: Words;
}

const TABLE = {
  move: { actions: 1, travels: true, position: 'engage', does: { en: 'moves', it: 'si muove' } },
  reload: { actions: 1, does: { en: 'reloads', it: 'ricarica' } },
  drink: { actions: 1, needs: 'item', does: { en: 'drinks an elixir', it: 'beve un elisir' } },
  useItem: { actions: 1, needs: 'item', does: { en: 'uses an item', it: 'usa un oggetto' } },
  draw: { actions: 1, needs: 'item', does: { en: 'draws a weapon', it: 'estrae un’arma' } },
  pass: { actions: 1, travels: true, needs: 'target', provokes: 'target', does: { en: 'passes', it: 'supera' } },
  goAround: {
    actions: 2,
    travels: true,
    needs: 'target',
    provokes: 'target',
    does: { en: 'goes around', it: 'aggira' },
  },
  withdraw: {
    actions: 1,
    travels: true,
    provokes: 'enemies',
    stoppable: true,
    position: 'disengage',
    does: { en: 'withdraws', it: 'si ritira' },
  },
  flankQuickly: {
    actions: 1,
    travels: true,
    needs: 'target',
    provokes: 'target',
    stoppable: true,
    position: 'flank',
    does: { en: 'quickly flanks', it: 'fiancheggia in fretta' },
  },
  flank: { actions: 2, travels: true, needs: 'target', position: 'flank', does: { en: 'flanks', it: 'fiancheggia' } },
  leaveFlank: {
    actions: 1,
    travels: true,
    provokes: 'flankers',
    stoppable: true,
    position: 'unflank',
    does: { en: 'slips out of the flanking', it: 'esce dal fiancheggiamento' },
  },
  standQuickly: { actions: 1, needs: 'prone', does: { en: 'gets up', it: 'si rialza' } },
  stand: { actions: 2, needs: 'prone', does: { en: 'stands up', it: 'si rimette in piedi' } },
  run: { actions: 2, travels: true, provokes: 'target', position: 'engage', does: { en: 'runs', it: 'corre' } },
  clearLine: { actions: 1, does: { en: 'clears a line of fire', it: 'trova una linea di tiro libera' } },
  // One movement, and the combat action that becomes the timed attack.
  wait: { actions: 2, provokes: 'enemies', does: { en: 'waits for the moment', it: 'aspetta il momento giusto' } },
} satisfies Record<string, Movement>;

export type MovementName = keyof typeof TABLE;
export const MOVEMENTS: Record<MovementName, Movement> = TABLE;
