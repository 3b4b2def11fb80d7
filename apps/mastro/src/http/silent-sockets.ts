import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

const MAX_SILENCE_MS = 50_000;

/**
 * Drops a connection whose client has neither sent nor taken a byte for `limitMs`. It is a limit on silence, not on a
 * request's length: a slow upload, a feed and a client that waits for a long audit all live on.
 */
export function dropSilentSockets(server: Server, limitMs = MAX_SILENCE_MS): void {
  // Node lets a write that had begun to move run for a second period, so a period is half the limit.
  const periodMs = limitMs / 2;
  server.timeout = periodMs;
  server.keepAliveTimeout = limitMs;
  server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    let bytesReadBefore: number | undefined;
    // With a listener here, Node leaves the socket open.
    response.on('timeout', (socket: Socket) => {
      const isAnswerUnread = socket.writableLength > 0;
      const isBodyAwaited = !request.complete && request.readableLength === 0;
      // A reset also frees what the system still holds for the client.
      if (isAnswerUnread || (isBodyAwaited && socket.bytesRead === bytesReadBefore)) socket.resetAndDestroy();
      else socket.setTimeout(periodMs);
      bytesReadBefore = socket.bytesRead;
    });
  });
}
