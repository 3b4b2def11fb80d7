import { AccessDeniedError, END, type ReadPosition, streamNameFilter } from '@kurrent/kurrentdb-client';
import type { Address } from './address.js';
import { endsEntry, stampOf, STREAM_PREFIX } from './events.js';

const PAUSE_MS = { first: 100, longest: 5000 };

export interface Subscriber {
  onEntry: (stream: string, hash: string) => void;
  /** The user may not read `$all`. The subscription is then over, since asking again would change nothing. */
  onDenied: () => void;
}

/** Hears of every new entry. A subscription never reconnects, so this resubscribes from the last event handled. */
export function subscribe(address: Address, { onEntry, onDenied }: Subscriber): () => void {
  // One client serves every attempt: disposing of one does not close its connection.
  const client = address.newClient();
  let timer: NodeJS.Timeout | undefined;
  let fromPosition: ReadPosition = END;
  let pause = PAUSE_MS.first;
  let attempt: object | undefined;

  const hangUp = (): void => {
    clearTimeout(timer);
    attempt = undefined;
    // The client opens the gRPC call asynchronously, and it cannot be cancelled until it is open.
    setImmediate(() => void client.dispose());
  };
  const listen = (): void => {
    const own = (attempt = {});
    const retry = (error?: unknown): void => {
      if (attempt !== own) return;
      hangUp();
      if (error instanceof AccessDeniedError) return onDenied();
      timer = setTimeout(listen, pause).unref();
      pause = Math.min(2 * pause, PAUSE_MS.longest);
    };
    client
      .subscribeToAll({
        fromPosition,
        filter: streamNameFilter({ prefixes: [STREAM_PREFIX] }),
        credentials: address.login,
      })
      .on('confirmation', () => (pause = PAUSE_MS.first))
      .on('data', ({ event }) => {
        if (!event || attempt !== own) return;
        if (endsEntry(event)) onEntry(event.streamId.slice(STREAM_PREFIX.length), stampOf(event).hash!);
        fromPosition = event.position;
      })
      .on('error', retry)
      .on('end', retry);
  };
  listen();
  return hangUp;
}
