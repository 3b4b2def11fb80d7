// A preview's odds, against what the rules decide for every way that the dice can fall.

import { decide, liveContext, OWNER, readCommandRequest } from '#campaign';
import { type Roll, type RollRequest, throwDice } from '#dice';
import { allEvents } from '#ledger';
import { alley, slash } from '#testing/dimensioni';
import { gameOf, npc, pc } from '#testing/dispari';
import { blow as punch, playground } from '#testing/principiantes';
import { savage, trait } from '#testing/savage-worlds';
import { attack, blow, defend, forest, skirmish } from '#testing/symbaroum';
import { events, type TestTable } from '#testing/table';

type Command = [type: string, data: object, dice?: object];
type Throw = { faces: number[]; chance: number };

/** The last explosion stands for all the longer ones: every target here is passed by then. */
function throwsOfOne({ kind, sides }: RollRequest, explosions = 4): Throw[] {
  const faces = kind === 'odd' ? [1, 2] : Array.from({ length: sides }, (_, index) => index + 1);
  return faces.flatMap((face) => {
    if (kind !== 'exploding' || face < sides) return [{ faces: [face], chance: 1 / faces.length }];
    const rest =
      explosions > 0 ? throwsOfOne({ kind, sides } as RollRequest, explosions - 1) : [{ faces: [1], chance: 1 }];
    return rest.map((each) => ({ faces: [face, ...each.faces], chance: each.chance / sides }));
  });
}

/** Throws that differ only in their order are played once. */
function throwsOf(request: RollRequest): Throw[] {
  let all: Throw[] = [{ faces: [], chance: 1 }];
  for (let die = 0; die < request.count; die++) {
    const merged = new Map<string, Throw>();
    for (const some of all) {
      for (const one of throwsOfOne(request)) {
        const faces = [...some.faces, ...one.faces];
        const key = faces.toSorted().join();
        merged.set(key, { faces, chance: some.chance * one.chance + (merged.get(key)?.chance ?? 0) });
      }
    }
    all = [...merged.values()];
  }
  return all;
}

const ENDS = { success: 'success', hit: 'success', tie: 'tie', graze: 'tie' };

/** Plays the command for every throw of the `deciding` rolls. The others, such as damage, come up 1. */
async function playedOut(table: TestTable, [type, data]: Command, deciding: string[], event: string) {
  const { history } = await table.open();
  const request = { ...readCommandRequest(table.definition, { type, data }), rollMissing: true };
  const odds = { success: 0, tie: 0, failure: 0 };
  async function play(thrown: Record<string, number[]>, chance: number): Promise<void> {
    let open: RollRequest | undefined;
    const roller = (wanted: RollRequest): Roll => {
      if (deciding.includes(wanted.name) && !thrown[wanted.name]) open ??= wanted;
      const faces = [...(thrown[wanted.name] ?? [])];
      return throwDice(wanted, () => faces.shift() ?? 1);
    };
    const decision = await decide(liveContext(history, request, OWNER, roller));
    if (open) {
      for (const each of throwsOf(open)) await play({ ...thrown, [open.name]: each.faces }, chance * each.chance);
    } else {
      odds[ENDS[events({ events: allEvents(decision as any) }, event)[0]?.outcome] ?? 'failure'] += chance;
    }
  }
  await play({}, 1);
  return odds;
}

const dispari = () =>
  gameOf(
    pc('ada', [3, 3, 6, 4], { pyromancer: 5, cook: 3 }, { gear: ['sword', 'bow', 'grenade'] }),
    pc('bo'),
    npc('thug', [4, 4, 4, 4], {}, { gear: ['knife'] }),
  );
const side = (character: string, characteristic = 'des') => ({ character, characteristic });
const opposed = { actor: side('ada', 'men'), opponent: side('thug') };
const melee = (attacker: string, defender: string) => ({
  attacker: { character: attacker },
  defender: { character: defender },
});
const luck = (character: string, use = 'reroll'): Command => ['SpendLuck', { character, use }];
const benny = (character: string): Command => ['SpendBenny', { character, use: 'reroll' }];
const reroll: Command = ['Reroll', { character: 'ada', pay: 'corruption' }];
const spell = { caster: { character: 'ada', profession: 'pyromancer' }, power: 2, targets: ['bo'], resistWith: 'des' };
const grenade = { attacker: { character: 'ada' }, weapon: 'grenade', distance: 0, targets: ['thug'] };
const arm = { character: 'rita', trait: 'strength', target: 'captain' };
const [TEST, ATTACK] = ['TestResolved', 'AttackResolved'];

/** The commands that lead up to it and then the one that is previewed; its deciding rolls; its event; whose odds they are. */
const CASES: Record<string, [() => Promise<TestTable>, Command[], string[], string, string]> = {
  'Dispari: an opposed test': [dispari, [['RollOpposedTest', opposed]], ['test', 'opponent'], TEST, 'ada'],
  'Dispari: its reroll': [
    dispari,
    [['RollOpposedTest', opposed, { test: 1, opponent: 3 }], luck('ada')],
    ['test'],
    TEST,
    'ada',
  ],
  'Dispari: a reroll that cannot win': [
    dispari,
    [['RollOpposedTest', { ...opposed, actor: side('ada') }, { test: 1, opponent: 4 }], luck('ada')],
    ['test'],
    TEST,
    'ada',
  ],
  'Dispari: the GM’s reroll': [
    dispari,
    [['RollOpposedTest', opposed, { test: 1, opponent: 3 }], luck('ada', 'forceReroll')],
    ['opponent'],
    TEST,
    'ada',
  ],
  'Dispari: a defender’s reroll': [
    dispari,
    [['MeleeAttack', melee('thug', 'ada'), { attack: 2, defence: 0 }], luck('ada')],
    ['defence'],
    ATTACK,
    'thug',
  ],
  'Dispari: a reroll beside a helper': [
    dispari,
    [
      ['RollTest', { ...side('ada'), difficulty: 2, helpers: [{ character: 'bo' }] }, { test: 0, 'helper:bo': 1 }],
      luck('bo'),
    ],
    ['helper:bo'],
    TEST,
    'ada',
  ],
  'Dispari: a reroll against a dodge': [
    dispari,
    [['AreaAttack', grenade, { attack: 0, 'dodge:thug': 1 }], luck('ada')],
    ['attack'],
    ATTACK,
    'ada',
  ],
  'Dispari: a rerolled resistance': [
    dispari,
    [['CastSpell', spell, { test: 11, 'resist:bo': 0 }], luck('bo')],
    ['resist:bo'],
    'ResistanceRolled',
    'bo',
  ],
  'Savage Worlds: a reroll': [
    savage,
    [['RollTest', { character: 'rita', trait: 'strength' }, trait('test', [3])], benny('rita')],
    ['test', 'wild:test'],
    TEST,
    'rita',
  ],
  'Savage Worlds: an opposed reroll': [
    savage,
    [['RollOpposed', arm, { ...trait('test', [3]), ...trait('resist', [6, 1]) }], benny('rita')],
    ['test', 'wild:test'],
    TEST,
    'rita',
  ],
  'Savage Worlds: the resister’s reroll': [
    savage,
    [['RollOpposed', arm, { ...trait('test', [7]), ...trait('resist', [3]) }], benny('captain')],
    ['resist', 'wild:resist'],
    TEST,
    'rita',
  ],
  'Symbaroum: a rerolled attack': [
    forest,
    [['MeleeAttack', attack, { attack: [18] }], reroll],
    ['attack'],
    ATTACK,
    'ada',
  ],
  'Symbaroum: a rerolled defence': [
    forest,
    [['MeleeAttack', defend, { defence: [19] }], reroll],
    ['defence'],
    ATTACK,
    'bandit',
  ],
  'Symbaroum: a rerolled shot that has passed an ally': [
    skirmish,
    [
      ['MeleeAttack', attack, { attack: [19] }],
      ['NextTurn', {}],
      ['NextTurn', {}],
      ['RangedAttack', blow('friend', 'bandit'), { stray: [5], attack: [19] }],
      ['Reroll', { character: 'friend', pay: 'corruption' }],
    ],
    ['attack'],
    ATTACK,
    'friend',
  ],
  'Dimensioni: a check': [
    alley,
    [['RollTest', { character: 'adrian', skill: 'ride', difficulty: 24 }]],
    ['test'],
    TEST,
    'adrian',
  ],
  'Dimensioni: a blow': [alley, [['MeleeAttack', slash()]], ['attack', 'defence'], ATTACK, 'adrian'],
  'Principiantes: a blow': [
    playground,
    [['MeleeAttack', punch('pepito', 'juanito')]],
    ['attack', 'reaction'],
    ATTACK,
    'pepito',
  ],
};

test.each(Object.keys(CASES))('%s', async (name) => {
  const [newTable, commands, deciding, event, whose] = CASES[name];
  const table = await newTable();
  let redoes: number | undefined;
  for (const command of commands.slice(0, -1)) redoes = (await table.do(...command)).seq;
  const preview = await table.preview(...commands.at(-1));
  const { success, tie, failure } = await playedOut(table, commands.at(-1), deciding, event);
  const near = (chance: number) => expect.closeTo(chance, 4);
  expect(preview.odds).toEqual({ success: near(success), tie: near(tie), failure: near(failure) });
  expect([preview.oddsOf.id, preview.redoes]).toEqual([whose, redoes]);
});

test('what rolls nothing again has no odds', async () => {
  const table = await dispari();
  const { seq } = await table.do('RollOpposedTest', opposed, { test: 1, opponent: 3 });
  const preview = await table.preview('AmendEntry', { entry: seq, reason: 'Misread' }, { test: 2, opponent: 3 });
  expect(preview.odds).toBeUndefined();
});
