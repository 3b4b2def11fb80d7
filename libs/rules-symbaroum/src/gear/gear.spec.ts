import { attack, carrying, forest } from '#testing/symbaroum';
import { events } from '#testing/table';

const character = 'ada';

describe('gear', () => {
  test.each([
    [{ armour: 'medium' }, 9],
    [{ armour: 'heavy' }, 8],
    [{ armour: 'heavy', qualities: ['flexible'] }, 10],
    [{ armour: 'heavy', qualities: ['cumbersome'] }, 7],
    [{ armour: 'heavy', wearer: 'ogre' }, 10],
    [{ armour: 'heavy', wearer: 'Human' }, 8],
    [{ armour: 'heavy', equipped: false }, 10],
    [{ shield: 2 }, 11],
    [{ weapon: { die: 6, qualities: ['balanced'] } }, 11],
    [{ quantity: 14 }, 8],
    [{ quantity: 27, food: 'dried' }, 9],
    [{ quantity: 40, projectile: 'plain' }, 10],
  ])('with %j as well, Ada’s Defence is %i', async (item, defence) => {
    const t = await forest({ ada: { folk: 'human', ...carrying({ id: 'thing', name: 'Thing', ...item }) } });
    expect((await t.sheet(character)).defence).toBe(defence);
  });

  test('the sheet marks a bow as ranged, and a sword not', async () => {
    const t = await forest({ ada: carrying({ id: 'bow', name: 'Bow', weapon: { kind: 'bow' } }) });
    expect((await t.sheet(character)).items.filter(({ weapon }) => weapon?.ranged)).toMatchObject([{ id: 'bow' }]);
  });

  test('beyond 2 x Strong items nobody walks', async () => {
    const t = await forest();
    await t.do('Transfer', { to: [{ character, item: { id: 'log', name: 'Log', quantity: 28 } }] });
    expect((await t.sheet(character)).conditions).toEqual(['overloaded']);
    expect((await t.refusal('Move', { character, movement: 'move' })).code).toBe('overloaded');
  });

  test.each([
    ['plain', [10, 11]],
    ['quality', [14, 15]],
    ['mystical', [18, 19]],
  ])('of two %s arrows, %j loses one', async (projectile, faces) => {
    const t = await forest({ ada: carrying({ id: 'arrow', name: 'Arrow', quantity: 2, projectile }) });
    const shot = ['RangedAttack', { ...attack, ammunition: 'arrow' }, { attack: [19] }] as const;
    await t.do(...shot);
    await t.do(...shot);
    expect((await t.refusal(...shot)).code).toBe('out-of-projectiles');
    const search = await t.do('RecoverProjectiles', { character }, { 'projectiles:arrow': faces });
    expect(events(search, 'ProjectilesRecovered')).toMatchObject([{ found: 1, lost: 1 }]);
    expect((await t.sheet(character)).items.at(-1).quantity).toBe(1);
    expect((await t.refusal('RecoverProjectiles', { character })).code).toBe('nothing-shot');
  });

  test('dried food costs 5 ortegs a day and weighs half an item', async () => {
    const t = await forest();
    await t.do('Transfer', { to: [{ character, money: 143 }] });
    await t.do('BuyFood', { character, days: 4 });
    await t.do('Eat', { character });
    expect(await t.sheet(character)).toMatchObject({ load: 4.5, coins: { thalers: 1, shillings: 2, ortegs: 3 } });
    expect((await t.refusal('BuyFood', { character, days: 25 })).code).toBe('not-enough');
    expect((await t.refusal('Eat', { character, item: 'sword' })).code).toBe('no-food');
  });
});
