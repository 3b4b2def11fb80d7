import { characterOn } from '#ruleset';
import { canAct } from '../characters/conditions.js';
import type { Hero, SymbaroumState } from '../game.js';
import type { Contact, Fighter } from '../story.js';

export const ACTIONS = 2;

export const FRESH_TURN = { spent: 0, fought: false, clearLine: false, deathTested: false };

/** Nobody outside a fight has one, and their actions are not counted. */
export function fighterOf({ game }: SymbaroumState, id: string): Fighter | undefined {
  return game.fight?.order.find(({ character }) => character === id);
}

export function involves({ from, to }: Contact, id: string): boolean {
  return from === id || to === id;
}

function standing(state: SymbaroumState, ids: string[]): Hero[] {
  return ids.flatMap((id) => characterOn(state, id) ?? []).filter(canAct);
}

/** Those who are in melee with a character, and can still fight. */
export function enemiesOf(state: SymbaroumState, id: string): Hero[] {
  const contacts = state.game.fight?.contacts.filter((contact) => involves(contact, id)) ?? [];
  return standing(
    state,
    contacts.map(({ from, to }) => (from === id ? to : from)),
  );
}

/** It takes two to flank. */
export function flankersOf(state: SymbaroumState, id: string): Hero[] {
  if (enemiesOf(state, id).length < 2) return [];
  const contacts = state.game.fight?.contacts.filter(({ to, flanking }) => flanking && to === id) ?? [];
  return standing(
    state,
    contacts.map(({ from }) => from),
  );
}
