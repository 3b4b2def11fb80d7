import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyInstance } from 'fastify';
import Negotiator from 'negotiator';

/** The games' catalogues: larger than the whole web app, and with no secret that their compressed size could betray. */
const COMPRESSED = new Set(['/v1/rulesets', '/v1/campaigns/:campaign/ruleset']);

export function compressCatalogues(fastify: FastifyInstance): void {
  fastify.addHook('onSend', (request, reply, payload, done) => {
    if (!COMPRESSED.has(request.routeOptions.url ?? '') || reply.statusCode !== 200 || typeof payload !== 'string')
      return done(null, payload);
    reply.header('vary', 'accept-encoding');
    if (new Negotiator(request.raw).encoding(['gzip', 'identity']) !== 'gzip') return done(null, payload);
    reply.header('content-encoding', 'gzip');
    promisify(gzip)(payload).then((compressed) => done(null, compressed), done);
  });
}
