import { GameRegistry } from '#campaign';
import { dimensioni } from '#rules-dimensioni';
import { dispari } from '#rules-dispari';
import { principiantes } from '#rules-principiantes';
import { savageWorlds } from '#rules-savage-worlds';
import { symbaroum } from '#rules-symbaroum';
import type { RuleSet } from '#ruleset';
import { adrian, thug } from '#testing/dimensioni';
import { hurt, npc } from '#testing/dispari';
import { archiveOf, entriesOn, found, rehashed, verifyText } from '#testing/forgery';
import { blow, faces } from '#testing/principiantes';
import { GM, Projected, TABLE } from '#testing/projected';
import { trait } from '#testing/savage-worlds';
import { ada, bandit, carrying } from '#testing/symbaroum';
import { events, roll, tableOf, type TestTable } from '#testing/table';

// Each story is played under both versions of its game. Today's build must decide either again in full, and
// must catch version 1's entries when they claim to be version 2's.

interface Correction {
  game: RuleSet;
  cast: object[];
  play(table: TestTable): Promise<unknown>;
  /** What `play` gives under versions 1 and 2. */
  gives: [unknown, unknown];
}

const waive = { waive: 'A miracle' };
const attributes = { agility: 6, smarts: 6, spirit: 6, strength: 4, vigor: 6 };
const mail = (id: string) => ({ id, name: 'Mail shirt', armour: 2 });
const weakling = {
  name: 'Pip',
  attributes,
  skills: [
    { name: 'fighting', die: 8 },
    { name: 'healing', die: 8 },
  ],
  items: [{ id: 'sword', name: 'Sword', weapon: { damage: '1d8+1' } }],
};
const knight = { name: 'Knight', attributes, items: [mail('worn'), mail('spare')] };
const brawler = (name: string) => ({ name, characteristics: { strength: 1, agility: 1, constitution: 1 } });
const isAccepted = (entry: Promise<unknown>) => entry.then(Boolean, () => false);

const CORRECTIONS: Record<string, Correction> = {
  'a d4 Strength holds a d8 sword to a d4': {
    game: savageWorlds,
    cast: [weakling, knight],
    async play(table) {
      const dice = { ...trait('attack', [4]), strength: [3], damage: [2] };
      const hit = await table.do('MeleeAttack', blow('pip', 'knight', { weapon: 'sword' }), dice);
      return [roll(hit, 'damage').sides, events(hit, 'AttackResolved')[0].damage];
    },
    gives: [
      [8, 6],
      [4, 6],
    ],
  },
  'a second mail shirt adds nothing': {
    game: savageWorlds,
    cast: [knight],
    async play(table) {
      await table.do('ApplyDamage', { character: 'knight', damage: 8 });
      const { toughness, conditions } = await table.sheet('knight');
      return [toughness, conditions];
    },
    gives: [
      [7, []],
      [7, ['shaken']],
    ],
  },
  'a treatment allowed on the dead revives': {
    game: savageWorlds,
    cast: [weakling, knight],
    async play(table) {
      await table.do('ApplyDamage', { character: 'knight', damage: 40 });
      await table.do('RollIncapacitation', { character: 'knight' }, trait('vigor', [2]));
      await table.do('Heal', { character: 'knight', healer: 'pip' }, trait('healing', [7]), waive);
      const { wounds, conditions } = await table.sheet('knight');
      return [wounds, conditions.includes('dead')];
    },
    gives: [
      [3, true],
      [2, false],
    ],
  },
  'a Benny that nobody has is not spent': {
    game: savageWorlds,
    cast: [weakling],
    async play(table) {
      await table.do('AdjustSheet', { character: 'pip', set: { bennies: 0, shaken: true }, reason: 'Setup' });
      const { summary } = await table.do('SpendBenny', { character: 'pip', use: 'unshake' }, undefined, waive);
      return summary.includes('spends a Benny');
    },
    gives: [true, false],
  },
  'someone who comes round is in the next order': {
    game: dimensioni,
    cast: [adrian, thug],
    async play(table) {
      await table.do('RollInitiative', {
        combatants: [{ character: 'adrian', weapon: 'crossbow' }, { character: 'thug' }],
      });
      await table.do('ApplyDamage', { character: 'adrian', amount: 13 }, { knockout: [1] });
      await table.do('NextRound');
      await table.do('NextRound');
      await table.do('WakeUp', { character: 'adrian' });
      const { rolls } = await table.preview('NextRound', {});
      const next = await table.do('NextRound', {}, Object.fromEntries(rolls.map(({ name }) => [name, [6]])));
      return events(next, 'InitiativeRolled').map(({ character, result }) => `${character} ${result}`);
    },
    gives: [['thug 18'], ['thug 18', 'adrian 16']],
  },
  'a sword is no herbal remedy': {
    game: symbaroum,
    cast: [{ ...ada, ...carrying({ id: 'x', name: 'Cura a base di erbe' }) }],
    async play(table) {
      const aid = (herbs: string) => ({ character: 'ada', patient: 'ada', herbs });
      await table.do('GiveFirstAid', aid('x'));
      await table.do('AdvanceTime', { days: 1 });
      return isAccepted(table.do('GiveFirstAid', aid('sword')));
    },
    gives: [true, false],
  },
  'a healing allowed on the dead happens': {
    game: symbaroum,
    cast: [bandit],
    async play(table) {
      await table.do('ApplyDamage', { character: 'bandit', amount: 10 });
      await table.do('Heal', { character: 'bandit', amount: 3 }, undefined, waive);
      return (await table.sheet('bandit')).toughness;
    },
    gives: [0, 3],
  },
  'the end of a scene says that it ends the fight': {
    game: symbaroum,
    cast: [ada, bandit],
    async play(table) {
      await table.do('StartFight', { combatants: ['ada', 'bandit'] });
      const { warnings } = await table.preview('EndScene', {});
      return [warnings, (await table.do('EndScene', {})).summary.includes('The fight is over.')];
    },
    gives: [
      [undefined, false],
      [['This also ends the fight.'], true],
    ],
  },
  'nobody is recorded as grappling the unconscious': {
    game: dispari,
    cast: [npc('guard'), npc('drunk')],
    async play(table) {
      await hurt(table, 'drunk', 'stun', 16);
      return isAccepted(table.do('MeleeAttack', blow('guard', 'drunk', { grapple: true })));
    },
    gives: [true, false],
  },
  'the dead do not attack next': {
    game: principiantes,
    cast: [brawler('Ana'), brawler('Bea')],
    async play(table) {
      await table.do('StartFight', { characters: ['ana', 'bea'] });
      await table.do('AdjustSheet', { character: 'ana', set: { woundPoints: 0, lifePoints: 1 }, reason: 'Setup' });
      await table.do('AdjustSheet', { character: 'bea', set: { lostTurns: 1 }, reason: 'Setup' });
      const blocked = await table.do('MeleeAttack', blow('ana', 'bea'), faces({ attack: 5, reaction: 4 }));
      return [events(blocked, 'AttackResolved')[0].next, (await table.scene()).note?.en];
    },
    gives: [
      ['ana', undefined],
      ['bea', 'Bea attacks next.'],
    ],
  },
};

test.each(Object.entries(CORRECTIONS))('from version 2, %s', async (_name, { game, cast, play, gives }) => {
  const today = { games: new GameRegistry([game]) };
  for (const version of [1, 2]) {
    const table = await tableOf({ ...game, version }, { cast });
    expect(await play(table)).toEqual(gives[version - 1]);
    const entries = entriesOn(table);
    expect(await verifyText(table, archiveOf(entries), today)).toMatchObject({ ok: true, problems: [], warnings: [] });
    if (version === 2) continue;
    const passedOff = rehashed(entries.map((entry) => ({ ...entry, body: { ...entry.body, rules: 2 } })));
    const kinds = found(await verifyText(table, archiveOf(passedOff), today));
    expect(String(kinds)).toMatch(/rules|dice/);
  }
});

test('what the GM gives is loot, in a game that declares none', async () => {
  const table = await tableOf(symbaroum, { cast: [ada] });
  const gift = (character: string, id: string) => ({ to: [{ character, item: { id, name: `A ${id}` } }] });
  await table.do('Transfer', gift('party', 'mask'));
  await table.do('Transfer', gift('ada', 'letter'), undefined, { secret: true });
  await table.do('Transfer', { from: 'party', to: [{ character: 'ada', item: 'mask' }] });
  const projected = await Projected.of(table);
  const mask = { character: 'party', item: 'mask', item_name: 'A mask', value: null };
  expect(await projected.report('loot', GM)).toMatchObject([mask, { character_name: 'Ada', item: 'letter' }]);
  expect(await projected.report('loot', TABLE)).toMatchObject([mask]);
});
