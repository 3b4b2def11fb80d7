import { symbaroum } from '#rules-symbaroum';
import { tableOf } from './table.js';

// The cast of the worked examples.

export const attributes = (some: object = {}) => ({
  ...{ accurate: 10, cunning: 10, discreet: 10, persuasive: 10, quick: 10, resolute: 10, strong: 10, vigilant: 10 },
  ...some,
});

export const ada = {
  id: 'ada',
  name: 'Ada',
  attributes: attributes({ accurate: 13, discreet: 9, persuasive: 5, quick: 11, strong: 15, vigilant: 7 }),
  items: [
    { id: 'sword', name: 'Sword', weapon: { die: 8 } },
    { id: 'leather', name: 'Leather', armour: 'light' },
    { id: 'shield', name: 'Shield', shield: 1 },
  ],
};

export const friend = { id: 'friend', name: 'Friend', attributes: attributes({ discreet: 13, strong: 7 }) };

export const bandit = {
  id: 'bandit',
  name: 'Bandit',
  kind: 'npc',
  attributes: attributes({ accurate: 12, quick: 11, vigilant: 9 }),
  defence: 8,
  damage: 4,
  armour: 2,
};

export const guard = { ...bandit, id: 'guard', name: 'Guard', attributes: attributes({ vigilant: 12 }) };

export const forest = (changes: { ada?: object; bandit?: object; settings?: object } = {}) =>
  tableOf(symbaroum, {
    settings: changes.settings,
    cast: [{ ...ada, ...changes.ada }, { ...bandit, ...changes.bandit }, friend, guard],
  });

export const carrying = (...items: object[]) => ({ items: [...ada.items, ...items] });

export const blow = (attacker: string, defender: string, more: object = {}) => ({
  attacker: { character: attacker },
  defender: { character: defender },
  ...more,
});

export const attack = blow('ada', 'bandit', { weapon: 'sword' });
export const defend = blow('bandit', 'ada');

/** The same, with everyone in a fight. */
export async function skirmish(changes?: Parameters<typeof forest>[0]) {
  const table = await forest(changes);
  await table.do('StartFight', { combatants: ['ada', 'bandit', 'friend', 'guard'] });
  return table;
}
