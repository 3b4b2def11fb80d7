import { attacker, character, first, savage, trait } from '#testing/savage-worlds';

const run = (t, faces, cards?) => t.do('Manoeuvre', { character }, { ...trait('manoeuvre', faces), cards });

test('example 6: two kept red cards end a standard chase, and the card sets the range', async () => {
  const t = await savage();
  const shot = { attacker, target: 'thug', weapon: 'pistol' };
  await t.do('StartChase', { fugitive: character, pursuers: ['thug'] });
  await run(t, [4], ['9H']);
  expect(await first(t.do('RangedAttack', shot, trait('attack', [7])), 'AttackResolved')).toMatchObject({ result: 3 });
  await run(t, [3]);
  expect(await t.refusal('RangedAttack', shot)).toMatchObject({ code: 'out-of-range' });
  expect(await first(run(t, [6, 2], ['4D', 'KS']), 'Manoeuvred')).toMatchObject({ card: 'KS' });
  expect(await first(run(t, [5], ['QD']), 'ChaseEnded')).toEqual({ escaped: true });
});

test('a short chase lasts two rounds, and a lower red card may be kept', async () => {
  const t = await savage();
  await t.do('StartChase', { fugitive: character, length: 'short' });
  await run(t, [6, 2], ['4D', 'KS']);
  expect(await first(t.do('KeepCard', { character, card: '4D' }), 'ChaseEnded')).toBeUndefined();
  expect(await first(run(t, [3]), 'ChaseEnded')).toEqual({ escaped: true });
});

test('without the house rule a chase is five rounds', async () => {
  const t = await savage({ chaseLength: false });
  await t.do('StartChase', { fugitive: character });
  for (const round of [1, 2, 3, 4, 5])
    expect(Boolean(await first(run(t, [4], ['9H']), 'ChaseEnded'))).toBe(round === 5);
});
