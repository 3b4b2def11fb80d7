import { existsSync, readFileSync } from 'node:fs';
import { decideLive, OWNER, readCommandRequest } from '#campaign';
import { throwDice } from '#dice';
import { coerce, copy, Refusal, type RuleSet } from '#ruleset';
import { Chance } from '#testing/chance';
import { tableOf, type TestTable } from '#testing/table';
import { ownerIn } from '../../apps/mastro/src/access/caller.js';
import { enterSteps } from '../../apps/mastro/src/play/enter-steps.js';
import { readPlayFile } from '../../apps/mastro/src/play/play-file.js';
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
    return Object.fromEntries(rolls.map(({ name, faces }) => [name, faces]));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (rolled)
      throw new Error(`It was refused after a roll, which is a free reroll: ${error.message}`, { cause: error });
    return undefined;
  }
}

export interface RandomPlay {
  seed: number;
  commands: number;
  /** Called before each command that is about to be accepted. */
  before?: (table: TestTable, command: { type: string; data: object }, dice: object) => Promise<void>;
}

/** A campaign of one game: its sample, then seeded random play with secrets, waivers and corrections. */
export async function playAtRandom(ruleSet: RuleSet, { seed, commands, before }: RandomPlay) {
  const table = await sampleTable(ruleSet);
  const chance = new Chance(seed);
  const random = new RandomCommands(
    table.definition,
    chance,
    entriesOf(table).map(({ body }) => body.command),
  );
  for (let sent = 0; sent < commands; sent++) {
    const { history } = await table.open();
    const { type, data } = copy(random.next(history.state, history.seq));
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
