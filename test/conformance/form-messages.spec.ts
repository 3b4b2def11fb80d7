import { readFileSync } from 'node:fs';
import { catalogueItem, decideLive, OWNER, Reader, readCommandRequest, type Sender } from '#campaign';
import { throwDice } from '#dice';
import { cast, copy, LOCALES, Refusal } from '#ruleset';
import { Chance } from '#testing/chance';
import { tidied, withValue } from '../../apps/web/src/forms/data.js';
import { labelsOf } from '../../apps/web/src/forms/labels.js';
import { inPlainWords } from '../../apps/web/src/forms/plain-words.js';
import { fieldsOf, isMadeId, isShapeless, pathTo } from '../../apps/web/src/forms/schema.js';
import { GAMES } from '../../apps/mastro/src/games.js';
import { RandomCommands } from './random-commands.js';
import { playAtRandom } from './random-play.js';

const TRIES = 8;
const JARGON =
  /\b[a-z]+[A-Z][a-z]\w*|\b[A-Z][a-z]+[A-Z][a-z]+|\b[a-z]{2,}\.[a-z0-9]+|\b(ids?|NUL|null|undefined|NaN|true|false|object|JSON)\b|[{}[\]]|\b(\p{L}{3,}) \2\b/u;

/** What can be typed into each field of a form that the field does not take. */
function mistakes(schema, path = ''): [string, unknown][] {
  if (schema.items) return [[path, []], ...mistakes(schema.items, pathTo(path, 0))];
  if (schema['x-pick'] || schema.enum || isShapeless(schema)) return [];
  if (schema.type === 'string') return [' ', 'a\0b', 'Not, this!'].map((text) => [path, text]);
  if (schema.maximum !== undefined) return [schema.minimum - 1, schema.maximum, 1.5].map((number) => [path, number]);
  return fieldsOf(schema).flatMap(([name, field]) =>
    isMadeId(name, schema) ? [] : mistakes(field, pathTo(path, name)),
  );
}

test.each(GAMES.map((game) => [game.id, game] as const))(
  'no form of %s refuses in a programmer’s words',
  async (_id, ruleSet) => {
    const table = await playAtRandom(ruleSet, { seed: 1, commands: 0 });
    const [{ history }, game, chance] = [await table.open(), catalogueItem(table.definition), new Chance(1)];
    const everyone = cast(history.state);
    const player: Sender = { id: 'p', role: 'player', characters: [everyone.find(({ kind }) => kind === 'pc').id] };
    const ids = [...everyone, ...everyone.flatMap(({ items }) => items).filter(({ id }) => id.includes('-'))].map(
      ({ id }) => id,
    );
    const names = everyone.flatMap(({ name, items }) => [name, ...items.map((item) => item.name)]);
    const anId = new RegExp(`(?<![\\p{L}-])(${ids.filter((id) => id !== 'bearer').join('|')})(?![\\p{L}-])`, 'u');
    const random = new RandomCommands(table.definition, chance, []);
    const [faults, codes] = [new Set<string>(), new Set<string>()];

    async function send(type: string, data: object, sender: Sender, dice?: object) {
      try {
        const request = readCommandRequest(table.definition, copy({ type, data, dice }));
        await decideLive(history, request, sender, (wanted) => throwDice(wanted, (sides) => chance.between(1, sides)));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        codes.add(error.code);
        for (const language of LOCALES) {
          const problem = { ...new Reader(sender.role, language).refusal(error), status: 422, title: '' };
          const shown = inPlainWords(problem, labelsOf(game, type, language));
          const ours = names.reduce((text, name) => text.replaceAll(name, 'X'), shown.replaceAll('a\0b', 'X'));
          if (JARGON.test(ours) || (language === 'en' && anId.test(ours))) faults.add(`${type}: ${shown}`);
        }
      }
    }

    for (const { type, schema, rolls } of game.commands) {
      const filledIn = () => tidied(schema, copy(random.ofType(type, history.state, history.seq).data));
      await send(type, tidied(schema, {}), OWNER);
      for (let tries = 0; tries < TRIES; tries++) {
        await send(type, filledIn(), tries % 4 === 0 ? player : OWNER);
        for (const roll of rolls.slice(0, 1)) await send(type, filledIn(), OWNER, { [roll]: [9999] });
      }
      for (const [path, wrong] of mistakes(schema))
        await send(type, tidied(schema, withValue(filledIn(), path, wrong as never)), OWNER);
    }
    expect([...faults]).toEqual([]);
    expect([...codes]).toEqual(expect.arrayContaining(['invalid-field', 'missing-field', 'wrong-dice', 'gm-only']));
  },
);

test('no sentence of a game spells a field as code does, even one that chance seldom reaches', () => {
  const sentences = GAMES.flatMap(({ id }) =>
    readFileSync(`libs/rules-${id}/src/locales/it.po`, 'utf8').match(/(?<=^msgid ").+(?="$)/gm),
  );
  const prose = (sentence: string) => sentence.replace(/\{\w+[,}]|\b(data|settings)\.\w+|\w+(?= \{)/g, '');
  expect(sentences.filter((each) => /\b[a-z]+[A-Z][a-z]|: (true|false)/.test(prose(each)))).toEqual([]);
});
