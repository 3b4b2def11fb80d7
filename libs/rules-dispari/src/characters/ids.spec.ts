import { codeOf, gameWith, GIORGIO, pc } from '#testing/dispari';
import { events } from '#testing/table';

const made = (entry) => events(entry, 'CharacterCreated').map(({ character, name }) => [character, name]);

test('items whose names give one id are numbered, and an id that was given is not', async () => {
  const t = await gameWith({ loot: true }, { ...GIORGIO, items: [{ id: 'knife', name: 'Knife' }], gear: ['knife'] });
  const loot = (item: object) =>
    ['DeclareLoot', { character: 'giorgio', item, opponent: { name: 'Rat', strength: 'weak' } }] as const;
  await t.do('GiveGear', { character: 'giorgio', gear: ['knife'] });
  for (const name of ['Knife', 'Меч', 'Щит']) await t.do(...loot({ name }));
  const { seq } = await t.do(...loot({ name: 'Flars' }));
  await t.do('AmendEntry', { entry: seq, data: { item: { name: 'Flares' } }, reason: 'A slip' });
  const ids = (await t.sheet('giorgio')).items.map(({ id }) => id);
  expect(ids).toEqual(['knife', 'knife-2', 'knife-3', 'knife-4', 'loot', 'loot-2', 'flars']);
  expect(await codeOf(t, ...loot({ id: 'knife', name: 'Dirk' }))).toBe('id-taken');
});

test('characters likewise, with a warning of a namesake', async () => {
  const t = await gameWith({}, GIORGIO);
  const create = (name: string) => ['CreateCharacter', { ...pc('x'), id: undefined, name }] as const;
  expect((await t.preview(...create('GIORGIO'))).warnings).toContain('Another character is already called giorgio.');
  const entries = [];
  for (const name of ['Giorgio', 'Party', 'Иван II', 'Пётр II']) entries.push(await t.do(...create(name)));
  for (const name of ['Страж', 'Вор']) entries.push(await t.do('AddNpcs', { name }));
  expect(entries.flatMap(made)).toEqual([
    ['giorgio-2', 'Giorgio'],
    ['party-2', 'Party'],
    ['ii', 'Иван II'],
    ['ii-2', 'Пётр II'],
    ['ordinary', 'Страж'],
    ['ordinary-1', 'Вор'],
  ]);
});
