import { existsSync, readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { decideLive, OWNER, readCommandRequest } from '#campaign';
import { throwDice } from '#dice';
import { coerce, copy, Refusal, type RuleSet } from '#ruleset';
import { Chance } from '#testing/chance';
import { tableOf, type TestTable } from '#testing/table';
import { ownerIn } from '../../apps/mastro/src/access/caller.js';
import { enterSteps } from '../../apps/mastro/src/play/enter-steps.js';
import { readPlayFile } from '../../apps/mastro/src/play/play-file.js';
import type { Variant } from './games.js';
import { RandomCommands } from './random-commands.js';

/** The game's sample campaign, if it has one, which gives the random play a cast and commands to vary. */
async function sampleTable(ruleSet: RuleSet) {
  const path = new URL(`../../examples/${ruleSet.id}.yaml`, import.meta.url);
  if (!existsSync(path)) return tableOf(ruleSet);
  const sample = await readPlayFile(readFileSync(path), 'sample');
  const table = await tableOf(ruleSet, { settings: coerce(ruleSet.settings, sample.campaign.settings) as object });
  await table.scribe.write(table.id, (draft) => enterSteps(draft, sample, ownerIn('en')));
  return table;
}

export const entriesOf = ({ store }: TestTable) => [...store.streams.values()][0].map(({ entry }) => entry);

/** Decides with seeded dice, and gives them as table dice, so that the whole run follows from its seed. */
async function rehearse(table: TestTable, body: object, chance: Chance) {
  const { history } = await table.open();
  let rolled = false;
  try {
    const { rolls } = await decideLive(history, readCommandRequest(table.definition, body), OWNER, (request) => {
      rolled = true;
      return throwDice(request, (sides) => chance.between(1, sides));
    });
    // Imported dice are in the command's data already.
    return Object.fromEntries(
      rolls.filter(({ source }) => source !== 'imported').map(({ name, faces }) => [name, faces]),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (rolled)
      throw new Error(`It was refused after a roll, which is a free reroll: ${error.message}`, { cause: error });
    return undefined;
  }
}

/** Plays `tours/<id>.yaml`, if there is one: the commands that need a situation which chance seldom brings about. */
async function takeTour(table: TestTable, { id }: RuleSet) {
  const path = new URL(`tours/${id}.yaml`, import.meta.url);
  if (!existsSync(path)) return;
  const chance = new Chance(0);
  for (const { dice, ...command } of load(readFileSync(path, 'utf8')) as any[]) {
    const [[type, data]] = Object.entries<object>(command);
    const rolled = await rehearse(table, copy({ type, data, dice, rollMissing: true }), chance);
    await table.do(type, data, { ...rolled, ...dice }).catch((cause) => {
      throw new Error(`tours/${id}.yaml: ${type} ${JSON.stringify(data)}: ${cause.message}`, { cause });
    });
  }
}

/** A game's sample may have no items to take up and put away, and a game may have no sample. */
async function handleAnItem(table: TestTable, { layout }: RuleSet) {
  const character = 'bearer';
  await table.do('CreateCharacter', { ...layout.newCharacter, id: character, name: 'Bearer' });
  await table.do('Transfer', {
    to: [
      { character, item: { id: 'rope', name: 'Rope' } },
      { character: 'party', money: 7 },
    ],
  });
  await table.do('SplitMoney', { among: [character], amount: 5 });
  await table.do('UnequipItem', { character, item: 'rope' });
  await table.do('EquipItem', { character, item: 'rope' });
}

/** Chance would seldom name a page or a thread that exists. */
async function followAThread(table: TestTable) {
  await table.do('AddLore', { kind: 'item', name: 'Rope' });
  await table.do('ChangeLore', { lore: 'bearer', aliases: ['the porter'] });
  await table.do('AddLore', { kind: 'person', name: 'Stranger' });
  await table.do('MergeLore', { lore: 'stranger', into: 'bearer' });
  await table.do('DismissMention', { lore: 'rope', entry: 1 });
  await table.do('OpenThread', { kind: 'debt', title: 'Rope', about: ['rope'], amount: 50 });
  await table.do('UpdateThread', { thread: 'rope', paid: 1, to: 'bearer' });
  await table.do('OpenThread', { kind: 'quest', title: 'Knot' });
  await table.do('CloseThread', { thread: 'knot' });
}

/** Commands to vary where the sample's no longer fit: those of the table's controls, by one character against another. */
async function offeredIn(table: TestTable) {
  const { settings, characters } = await table.state();
  const [first, last] = [Object.keys(characters)[0], Object.keys(characters).at(-1)];
  return table.definition
    .presentation(settings)
    .actions.filter(({ actor }) => actor)
    .map(({ command, preset, actor, target }) => ({
      type: command,
      data: { ...preset, [actor]: first, ...(target && { [target]: last }) },
    }));
}

/** Chance seldom gives faces that fit their dice. */
async function importASession(table: TestTable) {
  const wasRunning = (await table.state()).session !== null;
  if (wasRunning) await table.do('ImportSessionEnd', {});
  await table.do('ImportSessionStart', {});
  const rolls = [{ formula: '2d20kh + 3', total: 17, dice: [{ sides: 20, faces: [14, 5], dropped: [1] }] }];
  await table.do('ImportMessage', { source: 'foundry', speaker: 'Ada', title: 'Stealth', rolls });
  await table.do('ImportGmText', { source: 'foundry', speaker: 'Ada', text: 'Against 15', rolls });
  if (!wasRunning) await table.do('ImportSessionEnd', {});
}

/** The commands of the game, and those common to all games, that no entry holds. */
export function neverAccepted(table: TestTable) {
  const accepted = new Set(entriesOf(table).map(({ body }) => body.command.type));
  return [...table.definition.commands.keys()].filter((type) => !accepted.has(type));
}

export interface RandomPlay {
  seed: number;
  commands: number;
  /** Called before each command that is about to be accepted. */
  before?: (table: TestTable, command: { type: string; data: object }, dice: object) => Promise<void>;
}

/** A campaign of one game: its sample and its tour, then seeded random play with secrets, waivers and corrections. */
export async function playAtRandom(ruleSet: Variant, { seed, commands, before }: RandomPlay) {
  const table = await sampleTable(ruleSet);
  await takeTour(table, ruleSet);
  const chance = new Chance(seed);
  if (ruleSet.playedWith) await table.do('ChangeSettings', { settings: ruleSet.playedWith });
  const known = ruleSet.playedWith ? await offeredIn(table) : entriesOf(table).map(({ body }) => body.command);
  const random = new RandomCommands(table.definition, chance, known, (await table.state()).settings);
  await handleAnItem(table, ruleSet);
  await importASession(table);
  await followAThread(table);
  for (let sent = 0; sent < commands; sent++) {
    const { history } = await table.open();
    const wanted = sent % 3 === 0 ? chance.pick(neverAccepted(table)) : undefined;
    const { type, data } = copy(random.next(history.state, history.seq, wanted));
    const envelope = {
      secret: chance.odds(0.08) || undefined,
      waive: chance.odds(0.06) ? 'The story needs it' : undefined,
    };
    try {
      const dice = await rehearse(table, copy({ type, data, ...envelope }), chance);
      if (!dice) continue;
      if (!envelope.waive) await before?.(table, { type, data }, dice);
      await table.do(type, data, dice, { ...envelope, rollMissing: false });
    } catch (error) {
      throw new Error(
        `Seed ${seed}, after entry ${history.seq}: ${type} ${JSON.stringify({ data, ...envelope })}\n${error.stack}`,
        { cause: error },
      );
    }
  }
  return table;
}
