import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Reader } from '#campaign';
import { logError } from '../log.js';
import { HttpProblem, problemOf } from './problem.js';
import { type CallerRequest, languageOf } from './request.js';

export function sendProblem(error: unknown, request: CallerRequest, reply: FastifyReply): void {
  const problem = problemOf(error, request.caller?.reader ?? Reader.table(languageOf(request)));
  // Log the route's pattern, never the URL, which may hold a link's token or a search's words.
  if (problem.status >= 500)
    logError(error, 'A request failed.', {
      method: request.method,
      route: request.routeOptions?.url,
      code: problem.code,
    });
  if (reply.raw.headersSent) return void reply.raw.destroy();
  if (error instanceof HttpProblem) void reply.headers(error.headers);
  if (problem.status === 503) void reply.header('retry-after', '1');
  void reply
    .status(problem.status)
    .removeHeader('content-disposition')
    .type('application/problem+json')
    .send(JSON.stringify(problem));
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    sendProblem(error, http.getRequest(), http.getResponse());
  }
}
