import { characterOn } from '#ruleset';
import { canAct } from '../characters/conditions.js';
import type { Hero, Stage } from '../game.js';
import type { Contact, Fighter } from '../story.js';

export const ACTIONS = 2;

export const FRESH_TURN = { spent: 0, fought: false, clearLine: false, deathTested: false };

/** Nobody outside a fight has one, and their actions are not counted. */
export function fighterOf({ game }: Stage, id: string): Fighter | undefined {
  return game.fight?.order.find(({ character }) => character === id);
}

export function involves({ from, to }: Contact, id: string): boolean {
  return from === id || to === id;
}

function standing(table: Stage, ids: string[]): Hero[] {
  return ids.flatMap((id) => characterOn(table, id) ?? []).filter(canAct);
}

/** Those who are in melee with a character, and can still fight. */
export function enemiesOf(table: Stage, id: string): Hero[] {
  const contacts = table.game.fight?.contacts.filter((contact) => involves(contact, id)) ?? [];
  return standing(
    table,
    contacts.map(({ from, to }) => (from === id ? to : from)),
  );
}

/** It takes two to flank. */
export function flankersOf(table: Stage, id: string): Hero[] {
  if (enemiesOf(table, id).length < 2) return [];
  const contacts = table.game.fight?.contacts.filter(({ to, flanking }) => flanking && to === id) ?? [];
  return standing(
    table,
    contacts.map(({ from }) => from),
  );
}
