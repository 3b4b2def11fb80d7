import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import type { UnderWay } from '../access/under-way.js';
import { KIB, MIB } from './body.js';
import type { CallerRequest } from './request.js';

/** The system's own buffer takes a smaller answer at once. */
const LARGE = 64 * KIB;
/** About what a download holds while it waits for its client. */
const A_DOWNLOAD = MIB;

/** Refuses a large read while too many are waiting for their clients. A write has been made, so it is always answered. */
export function boundUnreadAnswers(fastify: FastifyInstance, underWay: UnderWay): void {
  fastify.addHook('onSend', (request: CallerRequest, reply, payload, done) => {
    const isLarge = typeof payload === 'string' && payload.length > LARGE;
    const isDownload = payload instanceof Readable && reply.hasHeader('content-disposition');
    if (request.method !== 'GET' || !(isLarge || isDownload) || request.raw.socket.destroyed)
      return done(null, payload);
    // As bytes, it waits outside the heap.
    const bytes = isLarge ? Buffer.from(payload) : undefined;
    try {
      reply.raw.once('close', underWay.hold(request.caller, bytes?.length ?? A_DOWNLOAD));
    } catch (error) {
      if (isDownload) payload.destroy();
      return done(error as Error);
    }
    done(null, bytes ?? payload);
  });
}
