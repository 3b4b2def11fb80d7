import { END, type KurrentDBClient, type ReadPosition, streamNameFilter } from '@kurrent/kurrentdb-client';
import { newClient } from './connection.js';
import { endsEntry, STREAM_PREFIX } from './events.js';

const PAUSE_MS = { first: 100, longest: 5000 };

/** Tells of every entry from now on. The client never reconnects, so this does, after the last event that it handled. */
export function subscribe(url: string, listener: (stream: string) => void): () => void {
  let client: KurrentDBClient | undefined;
  let timer: NodeJS.Timeout | undefined;
  let fromPosition: ReadPosition = END;
  let pause = PAUSE_MS.first;

  const hangUp = (): void => {
    clearTimeout(timer);
    const old = client;
    client = undefined;
    // A subscription opens its call some promises later, and only an open call can be cancelled.
    setImmediate(() => void old?.dispose());
  };
  const listen = (): void => {
    const own = (client = newClient(url));
    const retry = (): void => {
      if (client !== own) return;
      hangUp();
      timer = setTimeout(listen, pause).unref();
      pause = Math.min(2 * pause, PAUSE_MS.longest);
    };
    own
      .subscribeToAll({ fromPosition, filter: streamNameFilter({ prefixes: [STREAM_PREFIX] }) })
      .on('confirmation', () => (pause = PAUSE_MS.first))
      .on('data', ({ event }) => {
        if (!event || client !== own) return;
        if (endsEntry(event)) listener(event.streamId.slice(STREAM_PREFIX.length));
        fromPosition = event.position;
      })
      .on('error', retry)
      .on('end', retry);
  };
  listen();
  return hangUp;
}
