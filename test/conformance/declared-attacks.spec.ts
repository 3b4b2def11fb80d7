import { alley, round } from '#testing/dimensioni';
import { faces, playground } from '#testing/principiantes';
import { skirmish } from '#testing/symbaroum';
import { events, type TestTable } from '#testing/table';

const at = (attacker: string, target: string, more?: object) => ({
  attacker: { character: attacker },
  target,
  ...more,
});
const by = (character: string, more?: object) => ({ defender: { character, ...more } });
const waiting = async (table: TestTable) => table.definition.ruleSet.waitingAttacks(await table.state());

describe('a declared attack in Dimensioni', () => {
  test('meets the defence that its target chooses, even outside a fight', async () => {
    const table = await alley();
    const player = table.asPlayer('adrian');
    const { seq, rolls } = await player.do('DeclareAttack', at('adrian', 'thug', { weapon: 'sword' }));
    expect([rolls, await waiting(table)]).toMatchObject([[], [{ entry: seq, attacker: 'adrian', target: 'thug' }]]);
    expect((await player.refusal('AnswerAttack', by('thug'))).kind).toBe('forbidden');
    await table.do('AnswerAttack', by('thug', { defence: 'dodge' }), faces({ attack: 8, defence: 2, damage: 5 }));
    expect([(await table.sheet('thug')).vitality, await waiting(table)]).toEqual([13, []]);
    expect((await table.refusal('AnswerAttack', by('thug'))).code).toBe('no-such-attack');
  });

  test('holds up the round, keeps its waiver and its secret, and waits again when the answer is voided', async () => {
    const table = await alley();
    await table.do(...round());
    const blind = at('thug', 'adrian', { weapon: 'club', situation: { cover: -9 } });
    expect((await table.refusal('DeclareAttack', blind)).code).toBe('out-of-range');
    await table.do('DeclareAttack', blind, undefined, { waive: 'A wall', secret: true });
    expect((await table.refusal('NextRound')).code).toBe('attack-unanswered');
    const answer = await table.asPlayer('adrian').do('AnswerAttack', by('adrian', { defence: 'fullDodge' }));
    expect(answer).toMatchObject({ redacted: true });
    await table.do('VoidEntries', { entries: [answer.seq], reason: 'A slip' });
    expect(await waiting(table)).toHaveLength(1);
    await table.do('RetireCharacter', { character: 'thug' });
    expect(await waiting(table)).toEqual([]);
  });

  test('cannot be dodged when it is a fast shot', async () => {
    const table = await alley();
    await table.do('DeclareAttack', at('adrian', 'thug', { weapon: 'pistol', fast: true }));
    const shot = await table.do('AnswerAttack', by('thug', { defence: 'dodge' }), faces({ attack: 2, damage: 6 }));
    expect(events(shot, 'AttackResolved')).toMatchObject([{ attack: 18, defence: 15 }]);
  });
});

test('in Symbaroum the NPC pays when it declares, and the player rolls the defence and may roll it again', async () => {
  const table = await skirmish();
  const player = table.asPlayer('ada');
  await table.do('DeclareAttack', at('bandit', 'ada'));
  expect((await table.refusal('DeclareAttack', at('bandit', 'friend'))).code).toBe('one-combat-action');
  expect((await table.refusal('NextTurn')).code).toBe('attack-unanswered');
  const answer = await player.do('AnswerAttack', by('ada'), faces({ defence: 9, armour: 1 }));
  expect(events(answer, 'AttackResolved')).toMatchObject([{ successValue: 8, outcome: 'hit' }]);
  expect((await table.sheet('ada')).toughness).toBe(12);
  await player.do('Reroll', { character: 'ada', pay: 'corruption' }, faces({ defence: 8 }));
  expect([(await table.sheet('ada')).toughness, await waiting(table)]).toEqual([15, []]);
});

test('in Principiantes the defender rolls the reaction, and chooses to return fire', async () => {
  const table = await playground();
  const [pepito, juanito] = [table.asPlayer('pepito'), table.asPlayer('juanito')];
  await pepito.do('DeclareAttack', at('pepito', 'juanito'));
  await table.do('AnswerAttack', by('juanito'), faces({ attack: 6, reaction: 2, damage: 3, resist: 2 }));
  expect((await table.sheet('juanito')).woundPoints).toBe(9);

  await pepito.do('DeclareAttack', at('pepito', 'juanito', { weapon: 'pistol', shot: 'head' }));
  const returning = { ...by('juanito'), returnFire: { weapon: 'pistol' } };
  expect((await juanito.preview('AnswerAttack', returning)).rolls.map(({ name }) => name)).toContain('returnFire');
  const dice = faces({ attack: 19, returnFire: 16, 'initiative:pepito': 3, 'initiative:juanito': 2 });
  await table.do('AnswerAttack', returning, dice);
  expect([(await table.sheet('pepito')).woundPoints, (await table.sheet('juanito')).woundPoints]).toEqual([9, 9]);
});
