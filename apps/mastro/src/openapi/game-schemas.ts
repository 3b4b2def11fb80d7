import { Envelope, type GameDefinition } from '#campaign';
import { canonical } from '#ledger';
import { type JsonObject, schemaOf, type Shape } from '#ruleset';
import { objectOf, oneOfTexts, ref } from './json-schema.js';

/** One schema for each type of command or event, named for its game unless every game has the very same. */
function byGame(
  games: readonly GameDefinition[],
  kind: 'Command' | 'Event',
  typesOf: (game: GameDefinition) => Iterable<{ type: string; data: Shape }>,
  wrap: (type: string, data: JsonObject) => JsonObject,
): Record<string, JsonObject> {
  const all = games.flatMap((game) =>
    [...typesOf(game)].map(({ type, data }) => ({ game: game.ruleSet.id, type, schema: wrap(type, schemaOf(data)) })),
  );
  const named = all.map(({ game, type, schema }): [string, JsonObject] => {
    const alike = all.filter((other) => other.type === type && canonical(other.schema) === canonical(schema));
    return [alike.length === games.length ? `${kind}.${type}` : `${kind}.${game}.${type}`, schema];
  });
  const schemas = Object.fromEntries(named);
  return { ...schemas, [kind]: { anyOf: Object.keys(schemas).map(ref) } };
}

function commandSchema(type: string, data: JsonObject): JsonObject {
  const envelope = schemaOf(Envelope);
  return {
    ...envelope,
    properties: { ...(envelope.properties as JsonObject), type: oneOfTexts(type), data },
    required: data.required ? ['type', 'data'] : ['type'],
  };
}

const eventSchema = (type: string, data: JsonObject): JsonObject => objectOf({ type: oneOfTexts(type), data });

/** The schemas that come from the games' own definitions. */
export function gameSchemas(games: readonly GameDefinition[]): Record<string, JsonObject> {
  return {
    ...byGame(games, 'Command', (game) => game.commands.values(), commandSchema),
    ...byGame(games, 'Event', (game) => game.events.values(), eventSchema),
  };
}
