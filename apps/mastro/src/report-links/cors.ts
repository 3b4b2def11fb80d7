import type { FastifyInstance } from 'fastify';

const LINK_ROUTE = '/links/:token/:file';

/**
 * Lets any web page read a report link, its errors too. The token in the path is all that a link needs, so a page learns
 * nothing that its author could not fetch. No other route may be read across origins.
 */
export function shareReportLinks(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', (request, { raw }, done) => {
    if (request.routeOptions.url === LINK_ROUTE) {
      raw.setHeader('access-control-allow-origin', '*');
      raw.setHeader('access-control-expose-headers', 'ETag, Retry-After, Content-Disposition');
    }
    done();
  });
  // A browser asks first if the page sends If-None-Match itself. The answer does not say whether the link exists.
  fastify.options(LINK_ROUTE, (_request, reply) =>
    reply
      .status(204)
      .headers({
        'access-control-allow-methods': 'GET, HEAD',
        'access-control-allow-headers': 'If-None-Match, Cache-Control',
        'access-control-max-age': '86400',
      })
      .send(),
  );
}
