import { History, preview, readCommandRequest, Reader, type Sender } from '#campaign';
import { type Body, sourceOf } from '#ledger';
import { savageWorlds } from '#rules-savage-worlds';
import { copy, Refusal } from '#ruleset';
import { gameOf, GIORGIO, npc } from '#testing/dispari';
import { tableOf } from '#testing/table';
import { EVERY_GAME } from './games.js';
import { entriesOf, playAtRandom } from './random-play.js';

const COMMANDS = Number(process.env.MASTRO_TEST_COMMANDS ?? 100);

const withOtherNumbers = (value) =>
  JSON.parse(JSON.stringify(value), (_, each) => (typeof each === 'number' ? each + 2 : each));

/** The same campaign, but for the NPCs' names, numbers, skills and gear. */
function withOtherNpcs(history: History): History {
  const state: any = copy(history.state);
  const { ruleSet } = history.definition;
  const pending = ruleSet.waitingAttacks?.(state) ?? ruleSet.scene?.(state)?.pending ?? [];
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

/** Compares the previews of one entry's command, and says whether it was a player's and aimed at an NPC. */
async function compare(history: History, { command, rolls, waive }: Body) {
  const everyone = Object.values(history.state.characters);
  const characters = everyone.filter(({ kind }) => kind === 'pc').map(({ id }) => id);
  const player: Sender = { id: 'player', role: 'player', characters };
  if (waive || !history.definition.rules.has(command.type)) return false;
  const plain = await answer(history, command, player);
  if ('kind' in plain && plain.kind === 'forbidden') return false;
  // The command was accepted, so a stand-in must not make the preview refuse it.
  expect([command, plain]).toMatchObject([command, { rolls: expect.any(Array) }]);

  const twin = withOtherNpcs(history);
  for (const given of [[], rolls.filter(({ character }) => characters.includes(character)), rolls]) {
    const dice = given.map(({ name, faces, total }) => [name, faces.length > 0 ? faces : total]);
    const body = { ...command, dice: dice.length > 0 ? Object.fromEntries(dice) : undefined };
    expect([body, await answer(twin, body, player)]).toEqual([body, await answer(history, body, player)]);
  }
  return [...history.definition.named(command, [])].some((id) => !characters.includes(id));
}

test.each(EVERY_GAME)('%s: a player’s previews are the same whatever is on the NPCs’ sheets', async (_id, ruleSet) => {
  const table = await playAtRandom(ruleSet, { seed: 3, commands: COMMANDS });
  const history = new History(table.definition, sourceOf(table.store, (await table.open()).stream));
  let aimedAtNpcs = 0;
  for (const entry of entriesOf(table)) {
    if (await compare(history, entry.body)) aimedAtNpcs++;
    await history.advance(entry);
  }
  expect(aimedAtNpcs).toBeGreaterThan(0);
});

test('real dice do not find a Savage Worlds NPC’s Parry', async () => {
  const { newCharacter } = savageWorlds.layout;
  const cast = [
    { ...newCharacter, id: 'ada', name: 'Ada' },
    { ...newCharacter, id: 'bandit', name: 'Bandit', kind: 'npc' },
  ];
  const gm = await tableOf(savageWorlds, { cast });
  const punch = { attacker: { character: 'ada' }, defender: { character: 'bandit' } };
  const rollsFor = async (table: typeof gm, attack: number[]) =>
    (await table.preview('MeleeAttack', punch, { attack, 'wild:attack': [2] })).rolls.map(({ name }) => name);
  expect(await rollsFor(gm, [6, 6, 3])).toContain('strength');
  for (const attack of [[1], [6, 6, 3]])
    expect(await rollsFor(gm.asPlayer('ada'), attack)).toEqual(['attack', 'wild:attack']);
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
