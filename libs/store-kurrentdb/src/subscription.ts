import { END, type KurrentDBClient, type ReadPosition, streamNameFilter } from '@kurrent/kurrentdb-client';
import { newClient } from './connection.js';
import { endsEntry, STREAM_PREFIX } from './events.js';

const PAUSE_MS = { first: 100, longest: 5000 };

/** Calls the listener for every new entry. The client never reconnects, so this resubscribes from the last event handled. */
export function subscribe(url: string, listener: (stream: string) => void): () => void {
  let client: KurrentDBClient | undefined;
  let timer: NodeJS.Timeout | undefined;
  let fromPosition: ReadPosition = END;
  let pause = PAUSE_MS.first;

  const hangUp = (): void => {
    clearTimeout(timer);
    const old = client;
    client = undefined;
    // The client opens the gRPC call asynchronously, and it cannot be cancelled until it is open.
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
