import { type History, preview, readCommandRequest, Reader, type Sender } from '#campaign';
import { savageWorlds } from '#rules-savage-worlds';
import { copy, Refusal } from '#ruleset';
import { gameOf, GIORGIO, npc } from '#testing/dispari';
import { tableOf } from '#testing/table';
import { EVERY_GAME } from './games.js';
import { playAtRandom } from './random-play.js';

const COMMANDS = Number(process.env.MASTRO_TEST_COMMANDS ?? 250);

const withOtherNumbers = (value) =>
  JSON.parse(JSON.stringify(value), (_, each) => (typeof each === 'number' ? each + 2 : each));

/** The same campaign, but for the NPCs' names, numbers, skills and gear. */
function withOtherNpcs(history: History): History {
  const state: any = copy(history.state);
  const pending = history.definition.ruleSet.scene?.(state)?.pending ?? [];
  for (const character of Object.values<any>(state.characters).filter(({ kind }) => kind === 'npc')) {
    Object.assign(character, withOtherNumbers(character), { name: 'The duke' });
    // A waiting attack has named its weapon and its skill.
    if (pending.some(({ attacker }) => attacker === character.id)) continue;
    for (const field in character) if (Array.isArray(character[field])) character[field] = [];
  }
  return history.supposing(state);
}

async function answer(history: History, body: object, sender: Sender) {
  const reader = new Reader(sender.role);
  try {
    return await preview(history, readCommandRequest(history.definition, copy(body)), sender, reader);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { kind: error.kind, ...reader.refusal(error) };
  }
}

test.each(EVERY_GAME)(
  '%s: campaigns that differ only in NPCs’ sheets give a player the same previews',
  async (_id, ruleSet) => {
    let aimedAtNpcs = 0;
    await playAtRandom(ruleSet, {
      seed: 3,
      commands: COMMANDS,
      async before(table, command, dice) {
        const { history } = await table.open();
        const everyone = Object.values(history.state.characters);
        const characters = everyone.filter(({ kind }) => kind === 'pc').map(({ id }) => id);
        const player: Sender = { id: 'player', role: 'player', characters };
        const plain = await answer(history, command, player);
        if ('kind' in plain && plain.kind === 'forbidden') return;
        const own = Object.entries(dice).filter(
          ([name]) => 'rolls' in plain && plain.rolls.some((roll) => roll.name === name),
        );
        const twin = withOtherNpcs(history);
        for (const given of [undefined, Object.fromEntries(own), dice]) {
          const body = { ...command, dice: given };
          expect([body, await answer(twin, body, player)]).toEqual([body, await answer(history, body, player)]);
        }
        const named = [...table.definition.named(command as never, [])];
        if (named.some((id) => !characters.includes(id))) aimedAtNpcs++;
      },
    });
    expect(aimedAtNpcs).toBeGreaterThan(0);
  },
);

test('real dice do not find a Savage Worlds NPC’s Parry', async () => {
  const { newCharacter } = savageWorlds.layout;
  const cast = [
    { ...newCharacter, id: 'ada', name: 'Ada' },
    { ...newCharacter, id: 'bandit', name: 'Bandit', kind: 'npc' },
  ];
  const gm = await tableOf(savageWorlds, { cast });
  const punch = { attacker: { character: 'ada' }, defender: { character: 'bandit' } };
  const rollsFor = async (table: typeof gm, attack: number[]) =>
    (await table.preview('MeleeAttack', punch, { attack, wild: [2] })).rolls.map(({ name }) => name);
  expect(await rollsFor(gm, [6, 6, 3])).toContain('strength');
  for (const attack of [[1], [6, 6, 3]]) expect(await rollsFor(gm.asPlayer('ada'), attack)).toEqual(['attack', 'wild']);
  await expect(rollsFor(gm.asPlayer('ada'), [9])).rejects.toMatchObject({ code: 'wrong-dice' });
});

test('a guess does not find a Dispari NPC’s profession', async () => {
  const player = (await gameOf(GIORGIO, npc('thug', undefined, { boxer: 3 }))).asPlayer('giorgio');
  const guess = (profession: string) =>
    player
      .preview('MeleeAttack', { attacker: { character: 'giorgio' }, defender: { character: 'thug', profession } })
      .catch((error: Refusal) => error.code);
  expect(await guess('boxer')).toEqual(await guess('poet'));
});
