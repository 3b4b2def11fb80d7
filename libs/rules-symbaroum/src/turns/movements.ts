import type { Words } from '#ruleset';
import { msg } from '../locales/index.js';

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
  move: { actions: 1, travels: true, position: 'engage', does: msg('moves') },
  reload: { actions: 1, does: msg('reloads') },
  drink: { actions: 1, needs: 'item', does: msg('drinks an elixir') },
  useItem: { actions: 1, needs: 'item', does: msg('uses an item') },
  draw: { actions: 1, needs: 'item', does: msg('draws a weapon') },
  pass: { actions: 1, travels: true, needs: 'target', provokes: 'target', does: msg('passes') },
  goAround: {
    actions: 2,
    travels: true,
    needs: 'target',
    provokes: 'target',
    does: msg('goes around'),
  },
  withdraw: {
    actions: 1,
    travels: true,
    provokes: 'enemies',
    stoppable: true,
    position: 'disengage',
    does: msg('withdraws'),
  },
  flankQuickly: {
    actions: 1,
    travels: true,
    needs: 'target',
    provokes: 'target',
    stoppable: true,
    position: 'flank',
    does: msg('quickly flanks'),
  },
  flank: { actions: 2, travels: true, needs: 'target', position: 'flank', does: msg('flanks') },
  leaveFlank: {
    actions: 1,
    travels: true,
    provokes: 'flankers',
    stoppable: true,
    position: 'unflank',
    does: msg('slips out of the flanking'),
  },
  standQuickly: { actions: 1, needs: 'prone', does: msg('gets up') },
  stand: { actions: 2, needs: 'prone', does: msg('stands up') },
  run: { actions: 2, travels: true, provokes: 'target', position: 'engage', does: msg('runs') },
  clearLine: { actions: 1, does: msg('clears a line of fire') },
  // One movement, and the combat action that becomes the timed attack.
  wait: { actions: 2, provokes: 'enemies', does: msg('waits for the moment') },
} satisfies Record<string, Movement>;

export type MovementName = keyof typeof TABLE;
export const MOVEMENTS: Record<MovementName, Movement> = TABLE;
