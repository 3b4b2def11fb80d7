import { catalogueItem } from '#campaign';
import { allNames, knownNames, type Locale, LOCALES } from '#i18n';
import { dimensioni } from '#rules-dimensioni';
import { dispari } from '#rules-dispari';
import { principiantes } from '#rules-principiantes';
import { savageWorlds } from '#rules-savage-worlds';
import { symbaroum } from '#rules-symbaroum';
import { coerce, type RuleSet } from '#ruleset';
import { events, roll, tableOf, type TestTable } from '#testing/table';

const GAMES = [dispari, symbaroum, dimensioni, savageWorlds, principiantes];
const character = 'ada';

/** Ada and an NPC called Bo, both with `figures` over the game's starting character. */
async function pair(game: RuleSet, figures: object, version = game.version) {
  const t = await tableOf({ ...game, version });
  await t.do('CreateCharacter', { ...game.layout.newCharacter, name: 'Ada', ...figures });
  await t.do('CreateCharacter', { ...game.layout.newCharacter, name: 'Bo', kind: 'npc', ...figures });
  return t;
}

const reading = (t: TestTable, language: Locale) => t.as(t.sender, language);
const melee = { attacker: { character }, defender: { character: 'bo' } };

test('a name is found in any language, case or accents, and the sheet’s own spelling comes first', () => {
  const names = knownNames({ ruled: { deepImpact: ['Deep impact', 'Impatto profondo', 'Impacto agravado|Daño'] } });
  for (const name of ['deep-impact', ' IMPATTO  PROFONDO', 'dano']) expect(names.keyOf(name)).toBe('deepImpact');
  const sheet = [{ name: 'Daño' }, { name: 'Deep impact' }, { name: 'Navegación' }, { name: 'かき' }];
  const found = ['deep impact', 'Impatto profondo', 'navegacion', 'かぎ'].map((name) => names.find(sheet, name)?.name);
  expect(found).toEqual(['Deep impact', 'Daño', 'Navegación', undefined]);
  expect([names.nameIn('dano', 'es'), names.nameIn('dano', 'it')]).toEqual(['dano', 'Impatto profondo']);
});

test.each(GAMES)('$id: each name that a form offers, in each language, means one thing', ({ layout }) => {
  const names = layout.names.flatMap((list) => list.names);
  const table = Object.fromEntries(
    names.map(({ key, spellings }) => [key, LOCALES.map((at) => spellings[at]?.join('|'))]),
  );
  const all = knownNames({ others: table as any });
  for (const { key, spellings } of names)
    for (const name of Object.values(spellings).flat()) expect([name, all.keyOf(name)]).toEqual([name, key]);
});

test.each([
  [symbaroum, 'RollTest', { attribute: 'rapidita' }, { attribute: 'quick' }],
  [dimensioni, 'RollTest', { characteristic: 'Percepción' }, { characteristic: 'perception' }],
  [dispari, 'GiveGear', { gear: ['Spada', 'ballesta'] }, { gear: ['sword', 'crossbow'] }],
  [savageWorlds, 'CreateCharacter', { attributes: { Forza: '8' } }, { attributes: { strength: 8 } }],
  [principiantes, 'CreateCharacter', { characteristics: { Fuerza: '3' } }, { characteristics: { strength: 3 } }],
])('a play file may write fixed choices and fields in Italian or Spanish (%#)', (game, type, typed, read) => {
  const { data } = game.rules.find((rule) => rule.type === type);
  expect(coerce(data, typed, undefined, allNames(game.layout.names))).toEqual(read);
});

describe('Savage Worlds', () => {
  test.each(['Fighting', 'Combattere', 'PELEAR'])('%s d10 gives Parry 7 and rolls a d10', async (name) => {
    const t = await pair(savageWorlds, { skills: [{ name, die: 10 }] });
    expect((await t.sheet(character)).parry).toBe(7);
    const entry = await t.do('MeleeAttack', melee, { attack: [6], 'wild:attack': [2] });
    expect(events(entry, 'AttackResolved')).toMatchObject([{ result: 6, outcome: 'miss' }]);
    const tested = await t.do(
      'RollTest',
      { character, trait: 'espiritu', free: true },
      { test: [5], 'wild:test': [2] },
    );
    expect(events(tested, 'TestResolved')).toMatchObject([{ skill: 'spirit', result: 5 }]);
  });

  test('version 1 took Combattere for another skill, though the sheet’s Parry is corrected', async () => {
    const t = await pair(savageWorlds, { skills: [{ name: 'Combattere', die: 10 }] }, 1);
    const entry = await t.do('MeleeAttack', melee, { attack: [3], 'wild:attack': [4] });
    expect(events(entry, 'AttackResolved')).toMatchObject([{ result: 2, outcome: 'hit' }]);
    expect((await t.sheet(character)).parry).toBe(7);
  });
});

describe('Symbaroum', () => {
  const armed = (...qualities: string[]) => ({ items: [{ id: 'sword', name: 'Sword', weapon: { qualities } }] });

  test.each([
    [2, ['Precisa', 'Bilanciata'], 10],
    [2, ['precisa', 'EQUILIBRADA'], 10],
    [2, ['Precisa'], 11],
    [1, ['Precisa'], 10],
    [1, ['precise', 'Bilanciata'], 11],
  ])('in version %i, with %j on both sides, an attack needs %i', async (version, qualities, needed) => {
    const t = await pair(symbaroum, armed(...qualities), version);
    const entry = await t.do('MeleeAttack', { ...melee, weapon: 'sword' }, { attack: [19] });
    expect(events(entry, 'AttackResolved')).toMatchObject([{ difficulty: needed }]);
  });

  test('a Defence that the GM sets is the one on the sheet, whatever the weapon’s quality is called', async () => {
    const t = await pair(symbaroum, armed('Bilanciata'));
    expect((await t.sheet(character)).defence).toBe(11);
    await t.do('AdjustSheet', { character, set: { defence: 14 }, reason: 'Acrobatics' });
    expect((await t.sheet(character)).defence).toBe(14);
  });
});

test('Dimensioni knew its skills in Italian from the first, and knows them in Spanish now', async () => {
  const check = { character, skill: 'swim', difficulty: 18 };
  const swimmer = (name: string, version: number) => pair(dimensioni, { skills: [{ name, value: 12 }] }, version);
  for (const t of [await swimmer('Nuotare', 1), await swimmer('natacion', 2)])
    expect(events(await t.do('RollTest', check, { test: [6] }), 'TestResolved')).toMatchObject([{ result: 18 }]);
  expect((await (await swimmer('Nadar', 1)).refusal('RollTest', check)).code).toBe('no-such-skill');
});

test.each(['Forza', 'fuerza'])('Principiantes rolls %s', async (characteristic) => {
  const t = reading(await pair(principiantes, {}), 'es');
  const { summary } = await t.do('RollTest', { character, kind: 'everyday', characteristic }, { test: [4] });
  expect(summary).toMatch(/^Ada saca 5 \(cotidiana, fuerza\)\.$/i);
});

describe('Dispari', () => {
  test('ready-made gear and professions are stored once, and read in each reader’s language', async () => {
    const t = await pair(dispari, {});
    const given = await reading(t, 'it').do('GiveGear', { character, gear: ['sword'] });
    expect([given.summary, (await reading(t, 'es').entry(given.seq)).summary]).toEqual([
      'Ada riceve Spada.',
      'Ada recibe Espada.',
    ]);
    const attempt = { character, characteristic: 'des', profession: 'Avventuriera' };
    const tested = await reading(t, 'es').do('RollTest', attempt);
    expect(roll(tested, 'test').faces).toHaveLength(8);
    expect(tested.explanation.join('\n')).toContain('DES 4 + Aventurero 4');
  });

  test('a creature is named in the language asked for', async () => {
    const t = await tableOf(dispari);
    await t.do('AddNpcs', { template: 'cat', language: 'es' });
    expect(await t.sheet('gato')).toMatchObject({ name: 'Gato', items: [{ id: 'claws' }] });
  });

  // Events hold these, so rewording one would fail the audit of every campaign that has used it.
  test('the English and Italian names that events hold are the released ones', async () => {
    const stored = async (readyMadeNames: string) => {
      const t = await tableOf(dispari);
      await t.do('ChangeSettings', { settings: { readyMadeNames } });
      const { schema } = catalogueItem(t.definition).commands.find(({ type }) => type === 'AddNpcs') as any;
      const names = [];
      for (const template of schema.properties.template.enum) {
        const gear = template === 'ordinary' ? schema.properties.gear.items.enum : [];
        const [made] = events(await t.do('AddNpcs', { template, gear }), 'CharacterCreated');
        names.push(...[made, ...made.professions, ...made.items, ...made.talents].map(({ name }) => name));
      }
      return [...new Set(names)].join(', ');
    };
    expect(await stored('en')).toBe(
      'Ordinary person, Trade, Knife, Sword, Mace, Cudgel, Great club, Two-handed sword, Laser sword, ' +
        'Stone, Javelin, Throwing knife, Shuriken, Sling, Bow, Crossbow, Pistol, Hunting rifle, Assault ' +
        'rifle, Grenade, Light armour, Heavy armour, Very heavy armour, Shield, Skilled person, Horse, ' +
        'Instinct, Hooves, Tiger, Claws, Thick hide, Cat, Sparrow, Bite, Zombie',
    );
    expect(await stored('it')).toBe(
      'Persona comune, Mestiere, Coltello, Spada, Mazza, Randello, Grande clava, Spadone a due mani, Spada ' +
        'laser, Sasso, Giavellotto, Coltello da lancio, Shuriken, Fionda, Arco, Balestra, Pistola, Fucile da ' +
        'caccia, Fucile d’assalto, Granata, Armatura leggera, Armatura pesante, Armatura molto pesante, ' +
        'Scudo, Persona esperta, Cavallo, Istinto, Zoccoli, Tigre, Artigli, Pelle spessa, Gatto, Passero, ' +
        'Morso, Zombi',
    );
  });
});
