import {
  AccessDeniedError,
  type EventData,
  type KurrentDBClient,
  MaxAppendSizeExceededError,
  NO_STREAM,
  NotLeaderError,
  type ReadStreamOptions,
  type RecordedEvent,
  StreamDeletedError,
  StreamNotFoundError,
  WrongExpectedVersionError,
} from '@kurrent/kurrentdb-client';
import { Semaphore } from 'async-mutex';
import { StoreUnavailable } from '#ledger';
import type { Address } from './address.js';
import { tlsFault } from './tls-fault.js';

/** Reads ignore deadlines and appends hang on a silent server, so every call has a timer of ours. */
const PATIENCE_MS = 10_000;
/** The client queues writes beyond sixteen, and a failure in that queue is an unhandled rejection. */
const APPENDS_AT_ONCE = 12;
const PAGE = 1000;
/** A long append gets the usual patience again for each so many bytes. */
const BYTES_PER_PATIENCE = 2 * 2 ** 20;
/** Reads and appends have a connection each, and each learns of a new leader by being refused once. */
const MOST_REDIRECTS = 3;

/** The revision of a stream that has no events. */
export const NO_REVISION = -1;

/** The server refused an append for its size, and wrote nothing. */
export class AppendTooLarge extends StoreUnavailable {}

const isGone = (error: unknown): boolean => error instanceof StreamNotFoundError || error instanceof StreamDeletedError;

/** Wraps the official client and rewords its errors for users. A client never recovers from a lost connection, so it is replaced. */
export class Connection {
  private client?: KurrentDBClient;
  private isClosed = false;
  private readonly appends = new Semaphore(APPENDS_AT_ONCE);
  private diagnosis?: Promise<string | undefined>;

  constructor(
    readonly address: Address,
    private readonly patienceMs = PATIENCE_MS,
  ) {
    this.client = address.newClient();
  }

  /** The stream's new revision, or nothing if it was not at `revision`. */
  append(stream: string, revision: number, events: EventData[], bytes = 0): Promise<number | undefined> {
    const streamState = revision === NO_REVISION ? NO_STREAM : BigInt(revision);
    const deadline = Math.ceil(this.patienceMs * (1 + bytes / BYTES_PER_PATIENCE));
    const options = { streamState, deadline, credentials: this.address.login } as const;
    return this.call(async (client) => {
      try {
        await this.appends.runExclusive(() =>
          client === this.client ? this.timed(client.appendToStream(stream, events, options), deadline) : this.gaveUp(),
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

  /** Whether the stream was tombstoned, as opposed to never written or lost. */
  async isErased(stream: string): Promise<boolean> {
    let isErased = false;
    await this.read(stream, { maxCount: 1 }, () => (isErased = true));
    return isErased;
  }

  /** Tombstones the stream, so that its name can never be written to again. False, with nothing done, if it was not at `revision`. */
  erase(stream: string, revision?: number): Promise<boolean> {
    const expectedRevision = revision === undefined ? undefined : BigInt(revision);
    return this.call(async (client) => {
      try {
        await this.timed(client.tombstoneStream(stream, { expectedRevision, credentials: this.address.login }));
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

  private read(stream: string, options: ReadStreamOptions, onErased?: () => void): Promise<RecordedEvent[]> {
    const collect = async (client: KurrentDBClient): Promise<RecordedEvent[]> => {
      const events: RecordedEvent[] = [];
      try {
        // A follower may be behind an append that has been answered.
        for await (const { event } of client.readStream(stream, {
          ...options,
          requiresLeader: true,
          credentials: this.address.login,
        }))
          if (event) events.push(event);
      } catch (error) {
        if (!isGone(error)) throw error;
        if (error instanceof StreamDeletedError) onErased?.();
      }
      return events;
    };
    return this.call((client) => this.timed(collect(client)));
  }

  private async call<T>(work: (client: KurrentDBClient) => Promise<T>, redirects = 0): Promise<T> {
    if (this.isClosed) throw new StoreUnavailable('The store has been closed, as Libro Mastro is shutting down.');
    const client = (this.client ??= this.address.newClient());
    try {
      return await work(client);
    } catch (error) {
      // This client has just learnt where the leader is, but does not repeat the call itself.
      if (error instanceof NotLeaderError && redirects < MOST_REDIRECTS) return this.call(work, redirects + 1);
      const refusal = this.refusal(error);
      if (refusal) throw refusal;
      if (this.client === client) {
        this.client = undefined;
        void client.dispose();
      }
      this.diagnosis ??= tlsFault(this.address).finally(() => (this.diagnosis = undefined));
      const silence = `KurrentDB at ${this.address.place} does not answer. Check that it is running, and try again.`;
      throw new StoreUnavailable((await this.diagnosis) ?? silence, { cause: error });
    }
  }

  private timed<T>(work: Promise<T>, ms = this.patienceMs): Promise<T> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error('KurrentDB has gone silent.')), ms);
      void work.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  private gaveUp(): never {
    throw new Error('The connection failed while this append waited for its turn.');
  }

  /** An answer from the server, after which the client is as good as before. */
  private refusal(cause: unknown): StoreUnavailable | undefined {
    const server = `KurrentDB at ${this.address.place}`;
    if (cause instanceof AccessDeniedError)
      return new StoreUnavailable(`${server} refused the login. Check the user and password in MASTRO_KURRENTDB_URL.`, {
        cause,
      });
    if (cause instanceof MaxAppendSizeExceededError)
      return new AppendTooLarge(
        `The entry is larger than ${server} accepts. Split the command, or raise its MaxAppendSize.`,
        { cause },
      );
    return undefined;
  }
}
