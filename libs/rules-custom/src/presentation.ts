import {
  type Action,
  actionOf,
  type Description,
  type JsonObject,
  type Layout,
  type Track,
  verbatim,
  type Words,
} from '#ruleset';
import { advance } from './characters/advance.js';
import { clearCondition, setCondition } from './characters/conditions.js';
import { createNpcs } from './characters/creation.js';
import { applyDamage, heal, rest } from './characters/tracks.js';
import { WHOLE } from './definition/fields.js';
import { type Former, type OwnSettings, partsOf } from './definition/settings.js';
import type { GameRoll, Named, OwnGame } from './definition/shapes.js';
import { endFight, joinFight, nextRound, startFight } from './fight.js';
import { msg } from './locales/index.js';
import { choicesFor, choicesIn, needsOf } from './rolls/needs.js';
import { rollTest } from './rolls/roll-test.js';

const actor = 'character';

/** Each key has its place in it, so that a stat called `name` or `damage` takes no label from anything else. */
function labelsOf({ rolls = [] }: OwnGame, parts: readonly Former[]): Record<string, Words> {
  const ofParts = parts.flatMap(({ group, id, name }): [string, Words][] => {
    const keys = [`${group}.${id}`, ...(group === 'tracks' ? [`track.${id}`, `tracks.${id}.value`] : [`stat.${id}`])];
    const named = keys.map((key): [string, Words] => [key, verbatim(name)]);
    return group === 'tracks' ? [...named, [`tracks.${id}.max`, msg('{track}, at most', { track: name })]] : named;
  });
  const ofRolls = rolls.map(({ id, name }): [string, Words] => [`RollTest.roll.${id}`, verbatim(name)]);
  return Object.fromEntries([...ofParts, ...ofRolls]);
}

/** A former track has a gauge too, which shows only on the sheets of its time. */
function layoutOf({ stats = [] }: OwnGame, parts: readonly Former[]): Layout {
  const gauge = ({ id, counts }: Former): Track => ({
    field: `tracks.${id}.value`,
    max: `tracks.${id}.max`,
    counts: counts === 'up' ? 'harm' : 'reserve',
  });
  return {
    tracks: parts.filter(({ group }) => group === 'tracks').map(gauge),
    counters: [],
    sections: [
      { kind: 'figures', label: 'stats', fields: ['stats'] },
      { kind: 'figures', label: 'derived', fields: ['derived'] },
      { kind: 'list', label: 'skills', field: 'skills', columns: ['name', 'value'] },
      { kind: 'list', label: 'items', field: 'items', columns: ['name', 'quantity', 'weapon.damage', 'weapon.bonus'] },
    ],
    budgets: [],
    newCharacter: stats.length > 0 ? { stats: Object.fromEntries(stats.map(({ id, start = 0 }) => [id, start])) } : {},
  };
}

/** A control for the roll, or one for each weapon, which asks only for what the roll's formulas use. */
function actionsOfRoll(game: OwnGame, roll: GameRoll): Action[] {
  const needs = needsOf(game, roll);
  const asked = { ...needs, edge: roll.advantage };
  const ask = (['stat', 'skill', 'difficulty', 'modifier', 'edge'] as const).filter((field) => asked[field]);
  const stat = needs.stat ? (roll.stats?.[0] ?? choicesFor(game, roll)[0]?.id) : undefined;
  const preset = { roll: roll.id, ...(needs.difficulty && { difficulty: roll.difficulty }) };
  const plain = actionOf(rollTest, needs.harmsTarget ? 'attack' : 'test', {
    id: `roll:${roll.id}`,
    label: verbatim(roll.name),
    actor,
    ...(needs.target && { target: 'target', needsTarget: true }),
    preset: { ...preset, ...(stat !== undefined && { stat }) },
    ask,
  });
  if (!needs.weapon) return [plain];
  const hasUsualStat = Boolean(roll.stats?.length);
  const armed: Action = {
    ...plain,
    id: `${plain.id}:armed`,
    each: { list: 'items', having: 'weapon', path: 'weapon' },
    // With no stat given, the weapon's own is used.
    ...(hasUsualStat && { preset, ask: ask.filter((field) => field !== 'stat') }),
  };
  if (needs.weaponDice && roll.unarmed === undefined) return [armed];
  return [armed, { ...plain, label: msg('{roll}, unarmed', { roll: roll.name }) }];
}

function actionsOf(game: OwnGame): Action[] {
  const [first, second] = game.tracks ?? [];
  const onATrack = { actor, preset: { track: first?.id, amount: 1 }, ask: second ? ['track', 'amount'] : ['amount'] };
  return [
    ...(game.rolls ?? []).flatMap((roll) => actionsOfRoll(game, roll)),
    ...(first ? [actionOf(applyDamage, 'harm', onATrack), actionOf(heal, 'care', onATrack)] : []),
    actionOf(setCondition, 'harm', { actor, ask: ['condition'] }),
    actionOf(clearCondition, 'care', { actor, ask: ['condition'] }),
    actionOf(advance, 'care', { actor, preset: { by: 1 }, ask: ['stat', 'skill', 'by'] }),
    actionOf(startFight, 'startScene', { target: 'characters' }),
    actionOf(nextRound, 'nextRound'),
    actionOf(endFight, 'endScene'),
    actionOf(joinFight, 'scene', { target: 'characters' }),
    actionOf(createNpcs, 'scene', { ask: ['template', 'count', 'name'] }),
    ...(first ? [actionOf(rest, 'scene', { ask: ['characters', 'hours'] })] : []),
  ];
}

function fieldsOf(game: OwnGame): Description['fields'] {
  const { stats = [], tracks = [], rolls = [] } = game;
  const choice = (parts: readonly Named[]): JsonObject => ({ type: 'string', enum: parts.map(({ id }) => id) });
  const record = (parts: readonly Named[], of: JsonObject): JsonObject | null =>
    parts.length > 0
      ? { type: 'object', properties: Object.fromEntries(parts.map(({ id }) => [id, of])), additionalProperties: false }
      : null;
  const offered = new Set(rolls.filter((roll) => needsOf(game, roll).stat).flatMap((roll) => choicesFor(game, roll)));
  const value = { ...WHOLE, minimum: 0 };
  return {
    stats: record(stats, WHOLE),
    'CreateCharacter.tracks': record(tracks, value),
    'AddExistingCharacter.tracks': record(tracks, value),
    'set.tracks': record(tracks, { type: 'object', properties: { value }, additionalProperties: false }),
    track: choice(tracks),
    stat: choice(choicesIn(game).filter((each) => offered.has(each))),
    'Advance.stat': choice(stats),
    'RollTest.roll': choice(rolls),
    // The game has an editor of its own.
    'settings.game': null,
    'settings.preset': null,
    'settings.former': null,
  };
}

export function describe({ game, former }: Pick<OwnSettings, 'game' | 'former'>): Description {
  return {
    name: game.name,
    labels: labelsOf(game, [...former, ...partsOf(game)]),
    layout: layoutOf(game, [...partsOf(game), ...former]),
    actions: actionsOf(game),
    fields: fieldsOf(game),
  };
}
