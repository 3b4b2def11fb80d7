import { defineGame, catalogueItem } from '#campaign';
import { fieldsOf } from '#ruleset';
import { tableOf } from '#testing/table';
import { EVERY_GAME, OTHER_PRESETS, type Variant } from './games.js';

const partsOf = (schema) => [schema, ...(schema.anyOf ?? []), ...(schema.items ? [schema.items] : [])];

/** Every field name and choice in a schema, at any depth. */
function wordsIn(schema): string[] {
  const inner = [...partsOf(schema).slice(1), ...Object.values(schema.properties ?? {})];
  return [
    ...Object.keys(schema.properties ?? {}),
    ...(schema.enum ?? []).filter((each) => typeof each === 'string'),
    ...inner.flatMap(wordsIn),
  ];
}

function hasPath(schema, [key, ...rest]: string[]): boolean {
  if (key === undefined) return true;
  if (schema.items && /^(\d+|\*)$/.test(key)) return hasPath(schema.items, rest);
  return partsOf(schema).some(({ properties = {} }) =>
    key === '*' ? Object.keys(properties).length > 0 : key in properties && hasPath(properties[key], rest),
  );
}

describe.each([...EVERY_GAME, ...OTHER_PRESETS])('%s describes itself', (title, ruleSet: Variant) => {
  const definition = defineGame(ruleSet);
  const given = ruleSet.playedWith ?? (ruleSet.describe && { preset: 'd20' });
  const settled = given && ruleSet.settle(given, undefined, 'settings');
  const { commands, settings, layout, actions, labels } = catalogueItem(definition, settled);
  const isLabelled = (word: string) => Object.keys(labels).some((key) => key === word || key.endsWith(`.${word}`));

  test('with one rule for each command and one definition for each event', () => {
    const common = defineGame({ ...ruleSet, rules: [], events: [] });
    expect(definition.commands.size).toBe(common.commands.size + ruleSet.rules.length);
    expect(definition.events.size).toBe(common.events.size + ruleSet.events.length);
  });

  test('with words for every field, choice, roll and setting', () => {
    const words = [...commands.flatMap(({ schema, rolls }) => [...wordsIn(schema), ...rolls]), ...wordsIn(settings)];
    expect([...new Set(words)].filter((word) => !isLabelled(word))).toEqual([]);
    expect(Object.entries(labels).filter(([, { en, it }]) => !en || !it)).toEqual([]);
  });

  test('with a default for every setting of its own, and nothing required in an adjustment', () => {
    const without = [...fieldsOf(ruleSet.settings)].filter(([, field]) => field.default === undefined);
    expect(without.map(([name]) => name)).toEqual(['coins']);
    expect([...fieldsOf(ruleSet.adjustment)].filter(([, field]) => !field.optional)).toEqual([]);
  });

  test('with actions that point into their commands', () => {
    const stray = actions.flatMap(({ id, command, actor, target, each, ask = [], preset = {} }) => {
      const schema = commands.find(({ type }) => type === command)?.schema ?? {};
      const paths = [actor, target, each?.path, ...ask, ...Object.keys(preset)].filter(Boolean);
      return paths.filter((path) => !hasPath(schema, path.split('.'))).map((path) => `${id}: ${path}`);
    });
    expect(stray).toEqual([]);
    expect(actions.some(({ kind }) => kind === 'attack')).toBe(!title.endsWith('blank'));
    expect(new Set(actions.map(({ id }) => id)).size).toBe(actions.length);
  });

  test('with a new character that a player may create, and a layout that fits its sheet', async () => {
    const player = (await tableOf(ruleSet, { settings: given })).asPlayer();
    await player.do('CreateCharacter', { ...layout.newCharacter, name: 'Constructor' });
    const sheet = await player.sheet('constructor');
    const gauges = [
      ...layout.tracks.flatMap(({ field, max }) => (typeof max === 'string' ? [field, max] : [field])),
      ...layout.counters,
    ];
    expect(
      gauges.filter((path) => typeof path.split('.').reduce((value, key) => value?.[key], sheet) !== 'number'),
    ).toEqual([]);
    const words = [
      ...Object.keys(sheet),
      ...layout.sections.flatMap((section) => [section.label, ...(section.kind === 'list' ? section.columns : [])]),
    ];
    expect(words.filter((word) => !isLabelled(word.split('.').at(-1)))).toEqual([]);
  });
});
