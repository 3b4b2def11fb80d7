import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { Envelope, GameRegistry } from '#campaign';
import { canonical } from '#ledger';
import { type JsonObject, schemaOf, type Shape } from '#ruleset';
import { VERSION } from '../install.js';
import { REPORT_SCHEMAS } from '../reports/schemas.js';
import { ANSWERS } from './answers.js';
import { choice, object, ref } from './schema-parts.js';

interface Typed {
  type: string;
  data: Shape;
}

/** One schema for each type, named for its game unless every game has the very same. */
function byGame(
  games: GameRegistry,
  kind: string,
  of: (definition: GameRegistry['definitions'][number]) => Iterable<Typed>,
  wrap: (type: string, data: JsonObject) => JsonObject,
): Record<string, JsonObject> {
  const all = games.definitions.flatMap((definition) =>
    [...of(definition)].map(({ type, data }) => ({
      game: definition.ruleSet.id,
      type,
      schema: wrap(type, schemaOf(data)),
    })),
  );
  const named = all.map(({ game, type, schema }): [string, JsonObject] => {
    const isShared =
      all.filter((other) => other.type === type && canonical(other.schema) === canonical(schema)).length ===
      games.definitions.length;
    return [`${kind}.${isShared ? '' : `${game}.`}${type}`, schema];
  });
  const schemas = Object.fromEntries(named);
  return { ...schemas, [kind]: { anyOf: Object.keys(schemas).map(ref) } };
}

function commandSchema(type: string, data: JsonObject): JsonObject {
  const envelope = schemaOf(Envelope);
  return {
    ...envelope,
    properties: { ...(envelope.properties as JsonObject), type: choice(type), data },
    required: data.required ? ['type', 'data'] : ['type'],
  };
}

function documentOf(app: INestApplication): OpenAPIObject {
  const games = app.get(GameRegistry);
  const head = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Libro Mastro')
    .setDescription(
      'The record of a tabletop role-playing campaign. Summaries, explanations and refusals follow Accept-Language (en, it).',
    )
    .setVersion(VERSION)
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'token' })
    .build();
  const document = SwaggerModule.createDocument(app, head, {
    operationIdFactory: (controller, method) => `${controller.replace('Controller', '')}.${method}`,
  });
  const schemas = {
    ...ANSWERS,
    ...REPORT_SCHEMAS,
    ...byGame(games, 'Command', (definition) => definition.commands.values(), commandSchema),
    ...byGame(
      games,
      'Event',
      (definition) => definition.events.values(),
      (type, data) => object({ type: choice(type), data }),
    ),
  };
  return { ...document, components: { ...document.components, schemas } };
}

/** `/openapi.json`, and a page to browse it at `/docs`. The document is made when it is first asked for. */
export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => documentOf(app), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Libro Mastro API',
    swaggerOptions: { validatorUrl: null, defaultModelsExpandDepth: 0 },
  });
}
