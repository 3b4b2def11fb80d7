import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { GameRegistry } from '#campaign';
import { LOCALES } from '#ruleset';
import { VERSION } from '../install.js';
import { gameSchemas } from './game-schemas.js';
import { namedSchemas } from './json-schema.js';
import { pathsOf } from './paths.js';
import { reportSchemas } from './report-schemas.js';

function documentOf(games: GameRegistry): OpenAPIObject {
  const base = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Libro Mastro')
    .setDescription(
      `The record of a tabletop role-playing campaign. Summaries, explanations and refusals follow Accept-Language (${LOCALES.join(', ')}).`,
    )
    .setVersion(VERSION)
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'token' })
    .build();
  const schemas = { ...namedSchemas(), ...reportSchemas(), ...gameSchemas(games.definitions) };
  return { ...base, paths: pathsOf(schemas), components: { ...base.components, schemas } };
}

/** `/openapi.json`, and a page to browse it at `/docs`. The document is made when it is first asked for. */
export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => documentOf(app.get(GameRegistry)), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Libro Mastro API',
    swaggerOptions: { validatorUrl: null, defaultModelsExpandDepth: 0 },
  });
}
