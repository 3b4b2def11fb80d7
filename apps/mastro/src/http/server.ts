import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { UnderWay } from '../access/under-way.js';
import { Failure } from '../cli/errors.js';
import type { Config } from '../config.js';
import { serveOpenApi } from '../openapi/document.js';
import { shareReportLinks } from '../report-links/cors.js';
import { ServerModule } from '../server.module.js';
import { Addresses } from '../system/addresses.js';
import { Metrics } from '../system/metrics.js';
import { sendProblem } from './problem.filter.js';
import { dropSilentSockets } from './silent-sockets.js';
import { compressCatalogues } from './compression.js';
import { boundUnreadAnswers } from './unread-answers.js';
import { addSecurityHeaders, serveWebApp } from './web-app.js';

/** Requests that are under way get this long to finish when the server is told to stop. */
const GRACE_MS = 5000;

export async function createServer(config: Config, ownerToken: string): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({
    skipMiddie: true,
    frameworkErrors: sendProblem,
    routerOptions: { maxParamLength: 2000 },
  });
  const module = ServerModule.forRoot(config, ownerToken);
  const app = await NestFactory.create<NestFastifyApplication>(module, adapter, {
    logger: false,
    bodyParser: false,
    abortOnError: false,
  });
  const fastify = adapter.getInstance();
  const metrics = app.get(Metrics);

  // Each route reads its own body, after the guard and under its own limit.
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', (_request, _body, done) => done(null));
  fastify.addHook('onResponse', (request, reply, done) => {
    metrics.answered(request, reply);
    done();
  });
  dropSilentSockets(fastify.server);
  // In this order, since the second turns a long text into bytes.
  compressCatalogues(fastify);
  boundUnreadAnswers(fastify, app.get(UnderWay));
  addSecurityHeaders(fastify);
  shareReportLinks(fastify);
  await serveWebApp(fastify);
  serveOpenApi(app);
  return app.init();
}

export async function listen(app: NestFastifyApplication, host: string, port: number): Promise<Addresses> {
  await app.listen(port, host).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'EADDRINUSE')
      throw new Failure(
        `Port ${port} is already in use, perhaps by another Libro Mastro. Stop that one, or choose another with --port.`,
      );
    if (code === 'EACCES')
      throw new Failure(`This user may not listen on port ${port}. Choose one above 1023 with --port.`);
    throw new Failure(`Cannot listen on ${host}: it is not an address of this machine (${code}).`);
  });
  const addresses = app.get(Addresses);
  addresses.listeningOn(host, (app.getHttpServer().address() as AddressInfo).port);
  return addresses;
}

export async function stop(app: NestFastifyApplication): Promise<void> {
  const server = app.getHttpServer();
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await app.close();
  clearInterval(sweep);
  clearTimeout(cutOff);
}
