import { History, isHidden, NO_SNAPSHOTS, OWNER, Reader, viewSheets } from '#campaign';
import { sourceOf } from '#ledger';
import { anyTestResolved, copy, Refusal } from '#ruleset';
import { Chance } from '#testing/chance';
import { archiveOf, forged, redacted, verifyHeld, verifyText } from '#testing/forgery';
import { tableOf, type TestTable } from '#testing/table';
import { verify as verifyAsAStranger } from '../format/stranger.mjs';
import { EVERY_GAME, OTHER_PRESETS, type Variant } from './games.js';
import { RandomCommands } from './random-commands.js';
import { entriesOf, playAtRandom } from './random-play.js';

const SEED = Number(process.env.MASTRO_TEST_SEED ?? 7);
const COMMANDS = Number(process.env.MASTRO_TEST_COMMANDS ?? 400);

function rethrowUnlessRefusal(error: unknown) {
  if (!(error instanceof Refusal)) throw error;
}

/** More of the same, with the ledger's own dice and a player at the table. */
async function playOn(table: TestTable, chance: Chance, commands: number) {
  const random = new RandomCommands(
    table.definition,
    chance,
    entriesOf(table).map(({ body }) => body.command),
    (await table.state()).settings,
  );
  for (let sent = 0; sent < commands; sent++) {
    const { history } = await table.open();
    const { type, data } = random.next(history.state, history.seq);
    const sender = chance.odds(0.3) ? { id: 'anna', role: 'player' as const } : OWNER;
    await table
      .as(sender)
      .do(type, data, undefined, { nonce: chance.odds(0.5) ? `n${sent}` : undefined })
      .catch(rethrowUnlessRefusal);
  }
}

describe.each([...EVERY_GAME, ...OTHER_PRESETS])(
  `%s, after any mix of play and corrections (seed ${SEED})`,
  (_id, ruleSet) => {
    let table: TestTable;
    let entries;

    beforeAll(async () => {
      const commands = (ruleSet as Variant).playedWith ? COMMANDS / 4 : COMMANDS;
      table = await playAtRandom(ruleSet, { seed: SEED, commands });
      await playOn(table, new Chance(SEED + 1), commands / 2);
      entries = entriesOf(table);
    });

    test('the live sheets are those of a fold from entry 1', async () => {
      const { stream, history } = await table.open();
      const folded = await History.open(table.games, sourceOf(table.store, stream), NO_SNAPSHOTS, history.seq);
      const sheets = ({ state }: History) => copy(viewSheets(table.definition, state, new Reader('gm')));
      expect(entries.some(({ body }) => body.replaces)).toBe(true);
      expect(sheets(history)).toEqual(sheets(folded));
    });

    test('the audit is clean, in the store and in both views of the archive', async () => {
      const clean = { problems: [], warnings: [], ok: true, entries: entries.length };
      expect(await verifyHeld(table, entries)).toMatchObject({ ...clean, unchecked: 0 });
      expect(await verifyText(table, archiveOf(entries))).toMatchObject({ ...clean, unchecked: 0 });
      // Random secrets change sheets, so the table's view may warn. It must never fail.
      const { history } = await table.open();
      const inView = entries.map((entry) => (isHidden(history.state, entry) ? redacted([entry])[0] : entry));
      const seen = await verifyText(table, archiveOf(inView));
      expect(seen).toMatchObject({ ok: true, problems: [], entries: entries.length });
      expect(seen.warnings.filter(({ kind }) => kind !== 'unconfirmed')).toEqual([]);
      expect(verifyAsAStranger(archiveOf(entries))).toEqual([]);
    });

    const hasTests = !(ruleSet as Variant).playedWith && ruleSet.rules.some(({ type }) => type === 'RollTest');
    const ifItHasTests = hasTests ? test : () => undefined;

    ifItHasTests('an NPC and a secret note leave the table’s audit of 30 tests whole', async () => {
      const isTest = ({ command, events }) => events.some(anyTestResolved.is) && command.type === 'RollTest';
      const bodies = entries.map(({ body }) => body);
      const sheets = bodies
        .filter(({ command }) => command.type === 'CreateCharacter')
        .map(({ command }) => command.data);
      const fresh = await tableOf(ruleSet, {
        settings: bodies[0].command.data.settings,
        cast: [sheets.find(({ kind }) => kind !== 'npc')],
      });
      const [character] = Object.keys((await fresh.state()).characters);
      await fresh.do('CreateCharacter', { ...sheets.find(({ kind }) => kind !== 'npc'), id: 'lurker', kind: 'npc' });
      await fresh.do('AddNote', { text: 'It lurks' }, undefined, { secret: true });
      // Some spend what runs out, so each is also tried with only the fields that every test has.
      const sent = bodies.filter(isTest).map(({ command }) => command.data);
      const isNeeded = ([field]: [string, unknown]) => sent.every((data) => field in data);
      const bare = sent.map((data) => Object.fromEntries(Object.entries(data).filter(isNeeded)));
      const tests = [...bare, ...sent].map((data) => ({ ...data, character }));
      let made = 0;
      for (let tries = 0; made < 30 && tries < 30 * tests.length; tries++)
        await fresh.do('RollTest', tests[tries % tests.length]).then(() => made++, rethrowUnlessRefusal);
      const verdict = await verifyText(fresh, archiveOf(redacted(entriesOf(fresh))));
      expect(verdict).toMatchObject({ ok: true, warnings: [], entries: 34, unchecked: 2 });
    });

    test('an entry that has lost an event is found, wherever it is', async () => {
      const chance = new Chance(SEED);
      for (let tries = 0; tries < 3; tries++) {
        const { seq } = chance.pick<any>(entries.filter(({ body }) => body.events.length > 0));
        const { problems } = await verifyHeld(
          table,
          forged(entries.slice(0, seq), seq, (body) => body.events.pop()),
        );
        expect(problems).toMatchObject([{ seq, kind: 'rules' }]);
      }
    });
  },
);
