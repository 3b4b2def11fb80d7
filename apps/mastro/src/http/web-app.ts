import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { INSTALL_FOLDER } from '../install.js';

const WEB_FOLDER = join(INSTALL_FOLDER, 'dist', 'web');
/** The files here are named by their content. The others keep their names through an upgrade. */
const HASHED_FOLDER = join(WEB_FOLDER, 'assets');
const FOR_GOOD = 'public, max-age=31536000, immutable';

const POLICY =
  "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
/** The API's browsable page has styles of its own in its markup. It shows no campaign's text as HTML. */
const DOCS_POLICY = `${POLICY}; style-src 'self' 'unsafe-inline'`;
/** The checker is made to be opened from disk, so it carries a stricter policy in its own markup. */
const CHECKER_POLICY = "frame-ancestors 'none'";

function policyFor(route: string): string {
  if (route === '/checker.html') return CHECKER_POLICY;
  return route.startsWith('/docs') ? DOCS_POLICY : POLICY;
}

const NOT_A_PAGE = /^\/(v1|links|assets|docs|health|metrics|openapi\.json)([/?]|$)/;

export function addSecurityHeaders(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', (request, { raw }, done) => {
    raw.setHeader('x-content-type-options', 'nosniff');
    // The route decides, since the same one can be reached by many spellings of a URL.
    const route = request.routeOptions.url ?? '';
    if (route.startsWith('/v1/')) raw.setHeader('cache-control', 'no-store');
    else {
      raw.setHeader('content-security-policy', policyFor(route));
      raw.setHeader('referrer-policy', 'no-referrer');
    }
    done();
  });
}

/** Serves the built web app, and its one page for every path that is the app's own. */
export async function serveWebApp(fastify: FastifyInstance): Promise<void> {
  if (!existsSync(join(WEB_FOLDER, 'index.html'))) return;
  await fastify.register(fastifyStatic, {
    root: WEB_FOLDER,
    wildcard: false,
    index: false,
    preCompressed: true,
    globIgnore: ['**/*.br', '**/*.gz'],
    setHeaders: (reply, path) =>
      void reply.header('cache-control', dirname(path) === HASHED_FOLDER ? FOR_GOOD : 'no-cache'),
  });
  fastify.get('/*', (request, reply) =>
    NOT_A_PAGE.test(request.url) ? reply.callNotFound() : reply.sendFile('index.html'),
  );
}
