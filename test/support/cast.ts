// Two Dispari characters, for tests that are about the ledger and not the game.

export const NORA = {
  id: 'nora',
  name: 'Nora Valli',
  characteristics: { cor: 5, des: 3, men: 4, ego: 4 },
  professions: [
    { name: 'smuggler', level: 5 },
    { name: 'cook', level: 3 },
  ],
  items: [{ id: 'knife', name: 'Knife', weapon: { offence: 1 } }],
};

export const GUARD = {
  id: 'guard',
  name: 'The guard',
  kind: 'npc',
  characteristics: { cor: 4, des: 4, men: 4, ego: 4 },
  professions: [{ name: 'soldier', level: 4 }],
};

export const hurt = (amount: number, character = 'nora', track = 'wounds') =>
  ['ApplyDamage', { character, track, amount }] as const;
