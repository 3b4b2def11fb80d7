import { catalogueItem } from '#campaign';
import { GUARD, NORA } from '#testing/cast';
import { tableOf, type TestTable } from '#testing/table';
import { GAMES } from '../../apps/mastro/src/games.js';
import { missingIn, tidied, withValue } from '../../apps/web/src/forms/data.js';
import { narrowed, schemaAt } from '../../apps/web/src/forms/schema.js';
import { rebased, sentData, withCurrentValues } from '../../apps/web/src/table/turn/current-values.js';
import { commandOf, draftOf, withTapOn } from '../../apps/web/src/table/turn/draft.js';
import { withHabits } from '../../apps/web/src/table/turn/habits.js';

const tableFor = (id: string, cast: object[]) =>
  tableOf(
    GAMES.find((game) => game.id === id),
    { cast },
  );
const gameOf = (table: TestTable) => catalogueItem(table.definition);
const standing = async (table: TestTable, id: string) => ({
  sheets: [await table.sheet(id)],
  settings: {},
  layout: gameOf(table).layout,
});

async function opened(table: TestTable, type: string, character: string) {
  const draft = { title: type, command: commandOf(gameOf(table), type), data: { character }, fixed: [] };
  return withCurrentValues(draft, await standing(table, character));
}

const typed = (draft, path: string, value) => ({ ...draft, data: withValue(draft.data, path, value) });

describe('Adjust a sheet', () => {
  it('keeps an item that was handed over while it was open, and one that was given away stays away', async () => {
    const table = await tableFor('dispari', [NORA]);
    const draft = typed(await opened(table, 'AdjustSheet', 'nora'), 'set.items.1', { name: 'Rope' });
    await table.do('Transfer', { to: [{ character: 'nora', item: { id: 'crossbow', name: 'Crossbow' } }] });
    await table.do('Transfer', { from: 'nora', to: [{ character: 'party', item: 'knife' }] });
    await table.do('ApplyDamage', { character: 'nora', track: 'wounds', amount: 3 });
    const now = rebased(draft, await standing(table, 'nora'));
    expect(now.conflicts).toEqual([]);
    expect(sentData(now.draft).set).toEqual({
      items: [
        { id: 'rope', name: 'Rope' },
        { id: 'crossbow', name: 'Crossbow' },
      ],
    });
  });

  it('does not ask for what the sheet works out', async () => {
    const form = narrowed(commandOf(gameOf(await tableFor('dispari', [])), 'AdjustSheet').schema, {});
    const paths = ['set.professions.level', 'set.professions.rank', 'set.items.reach'];
    expect(paths.filter((path) => schemaAt(form, path))).toEqual(['set.professions.level']);
  });

  it('finds a conflict in a figure that both sides changed, and shows the one that stands', async () => {
    const table = await tableFor('dispari', [NORA]);
    const draft = typed(typed(await opened(table, 'AdjustSheet', 'nora'), 'set.wounds', 1), 'set.luck', 9);
    await table.do('ApplyDamage', { character: 'nora', track: 'wounds', amount: 3 });
    const now = rebased(draft, await standing(table, 'nora'));
    expect([now.conflicts, sentData(now.draft).set]).toEqual([['set.wounds'], { luck: 9 }]);
  });

  it('does not make an injury permanent when another attribute changes', async () => {
    const attributes = { agility: 6, smarts: 6, spirit: 6, strength: 6, vigor: 6 };
    const table = await tableFor('savage-worlds', [{ name: 'Ada', attributes, skills: [] }]);
    const adjust = (set) => table.do('AdjustSheet', { character: 'ada', set, reason: 'So' });
    await adjust({ injuries: [{ injury: 'lessVigor', lasts: 'oneDay' }] });
    await adjust(sentData(typed(await opened(table, 'AdjustSheet', 'ada'), 'set.attributes.agility', 8)).set);
    await adjust({ injuries: [] });
    expect((await table.sheet('ada')).attributes).toEqual({ ...attributes, agility: 8 });
  });

  it.each(GAMES.map(({ id }) => id))('sends nothing of an untouched sheet of %s', async (id) => {
    const table = await tableFor(id, []);
    await table.do('CreateCharacter', { ...gameOf(table).layout.newCharacter, name: 'Ada' });
    expect(sentData(await opened(table, 'AdjustSheet', 'ada')).set).toEqual({});
  });
});

describe('a stance', () => {
  const stance = { attackDice: 3, defenceDice: 2, meleeProfession: 'cook' };

  it('reopens as it stands, and keeps what is not touched', async () => {
    const table = await tableFor('dispari', [NORA]);
    await table.do('SetStance', { character: 'nora', ...stance });
    const draft = typed(await opened(table, 'SetStance', 'nora'), 'attackDice', 4);
    expect(sentData(draft)).toEqual({ character: 'nora', ...stance, attackDice: 4 });
  });

  it('is not overruled by the best profession, and a declared attack starts with the weapon in hand', async () => {
    const table = await tableFor('dispari', [NORA, GUARD]);
    await table.do('SetStance', { character: 'nora', ...stance });
    const game = gameOf(table);
    const draft = withTapOn(
      draftOf(game, { action: game.actions.find(({ id }) => id === 'declare') }, '', 'nora'),
      'guard',
    );
    expect(withHabits(draft, await table.sheet('nora'), {}, game.layout).data).toEqual({
      attacker: { character: 'nora' },
      target: 'guard',
      weapon: 'knife',
    });
  });
});

it('forgets an optional list once its last row is removed', async () => {
  const { schema } = commandOf(gameOf(await tableFor('savage-worlds', [])), 'Advance');
  const data = { character: 'ada', skills: [], newSkill: 'riding' };
  expect([missingIn(schema, data), tidied(schema, data)]).toEqual([[], { character: 'ada', newSkill: 'riding' }]);
});

it('says that Train would begin a new profession', async () => {
  const table = await tableFor('dispari', [GUARD]);
  const { explanation } = await table.preview('Train', { character: 'guard', profession: 'solider' });
  expect(explanation).toContain('“solider” is a new profession for The guard, who already has “soldier”.');
});
