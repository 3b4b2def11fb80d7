import {
  AccessDeniedError,
  type EventData,
  KurrentDBClient,
  MaxAppendSizeExceededError,
  NO_STREAM,
  type ReadStreamOptions,
  type RecordedEvent,
  StreamDeletedError,
  StreamNotFoundError,
  WrongExpectedVersionError,
} from '@kurrent/kurrentdb-client';
import { Semaphore } from 'async-mutex';
import { StoreUnavailable } from '#ledger';

/** Reads ignore deadlines and appends hang on a silent server, so every call has a timer of ours. */
const PATIENCE_MS = 10_000;
/** The client queues writes beyond sixteen, and a failure in that queue is an unhandled rejection. */
const APPENDS_AT_ONCE = 12;
const PAGE = 1000;

/** The revision of a stream that has no events. */
export const NO_REVISION = -1;

export function newClient(url: string): KurrentDBClient {
  // The default interval delays every first read by half a second.
  const tuning = /[?&]discoveryInterval=/i.test(url) ? '' : `${url.includes('?') ? '&' : '?'}discoveryInterval=10`;
  try {
    return KurrentDBClient.connectionString(url + tuning);
  } catch (error) {
    // The client's own message may quote the password.
    const hint = /certificate/i.test(String(error)) ? 'A certificate file that it names cannot be read.' : '';
    throw new StoreUnavailable(`MASTRO_KURRENTDB_URL must look like kurrentdb://host:2113?tls=false. ${hint}`.trim());
  }
}

const isGone = (error: unknown): boolean => error instanceof StreamNotFoundError || error instanceof StreamDeletedError;

/** Wraps the official client and rewords its errors for users. A client never recovers from a failure, so it is replaced. */
export class Connection {
  private client?: KurrentDBClient;
  private isClosed = false;
  private readonly appends = new Semaphore(APPENDS_AT_ONCE);
  private readonly place: string;

  constructor(
    readonly url: string,
    private readonly patienceMs = PATIENCE_MS,
  ) {
    this.client = newClient(url);
    this.place = url.replace(/^.*(@|\/\/)/, '').replace(/[/?].*/, '');
  }

  /** The stream's new revision, or nothing if it was not at `revision`. */
  append(stream: string, revision: number, events: EventData[]): Promise<number | undefined> {
    const streamState = revision === NO_REVISION ? NO_STREAM : BigInt(revision);
    return this.call(async (client) => {
      try {
        await this.appends.runExclusive(() =>
          client === this.client ? this.timed(client.appendToStream(stream, events, { streamState })) : this.gaveUp(),
        );
        return revision + events.length;
      } catch (error) {
        if (error instanceof WrongExpectedVersionError || error instanceof StreamDeletedError) return undefined;
        throw error;
      }
    });
  }

  /** The events with `after < revision <= upTo`, a page at a time. */
  async *pages(stream: string, after: number, upTo = Infinity): AsyncGenerator<RecordedEvent[]> {
    for (let from = after + 1; from <= upTo; from += PAGE) {
      const page = await this.read(stream, { fromRevision: BigInt(from), maxCount: Math.min(PAGE, upTo - from + 1) });
      yield page;
      if (page.length < PAGE) return;
    }
  }

  async last(stream: string): Promise<RecordedEvent | undefined> {
    return (await this.read(stream, { direction: 'backwards', fromRevision: 'end', maxCount: 1 }))[0];
  }

  /** Tombstones the stream, so that its name can never be written to again. False, with nothing done, if it was not at `revision`. */
  erase(stream: string, revision?: number): Promise<boolean> {
    const expectedRevision = revision === undefined ? undefined : BigInt(revision);
    return this.call(async (client) => {
      try {
        await this.timed(client.tombstoneStream(stream, { expectedRevision }));
      } catch (error) {
        if (error instanceof WrongExpectedVersionError) return false;
        if (!isGone(error)) throw error;
      }
      return true;
    });
  }

  async close(): Promise<void> {
    const { client } = this;
    [this.client, this.isClosed] = [undefined, true];
    await client?.dispose();
  }

  private read(stream: string, options: ReadStreamOptions): Promise<RecordedEvent[]> {
    const collect = async (client: KurrentDBClient): Promise<RecordedEvent[]> => {
      const events: RecordedEvent[] = [];
      try {
        // A follower may be behind an append that has been answered.
        for await (const { event } of client.readStream(stream, { ...options, requiresLeader: true }))
          if (event) events.push(event);
      } catch (error) {
        if (!isGone(error)) throw error;
      }
      return events;
    };
    return this.call((client) => this.timed(collect(client)));
  }

  private async call<T>(work: (client: KurrentDBClient) => Promise<T>): Promise<T> {
    if (this.isClosed) throw new StoreUnavailable('The store has been closed, as Libro Mastro is shutting down.');
    const client = (this.client ??= newClient(this.url));
    try {
      return await work(client);
    } catch (error) {
      if (this.client === client) {
        this.client = undefined;
        void client.dispose();
      }
      throw new StoreUnavailable(this.explain(error), { cause: error });
    }
  }

  private timed<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('KurrentDB has gone silent.')), this.patienceMs);
      void work.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  private gaveUp(): never {
    throw new Error('The connection failed while this append waited for its turn.');
  }

  private explain(error: unknown): string {
    if (error instanceof AccessDeniedError)
      return `KurrentDB at ${this.place} refused the login. Check the user and password in MASTRO_KURRENTDB_URL.`;
    if (error instanceof MaxAppendSizeExceededError)
      return `The entry is larger than KurrentDB at ${this.place} accepts. Split the command, or raise its MaxAppendSize.`;
    return `KurrentDB at ${this.place} does not answer. Check that it is running, and try again.`;
  }
}
