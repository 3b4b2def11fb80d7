import { promisify } from 'node:util';
import { Log } from './kurrent/log.js';
import * as wire from './kurrent/wire.js';

/** What becomes of one append: it is refused or ignored unwritten, or it is written and its answer goes astray. */
export type Mishap = 'refused' | 'ignored' | 'answer-lost' | 'timed-out-but-written';

const BACKWARDS = 1;
const CUT = { code: wire.grpc.status.UNAVAILABLE, details: 'The connection was cut.' };

/** Speaks as much of KurrentDB's gRPC protocol as the adapter uses, on loopback, to the real client. */
export class KurrentDouble {
  readonly log = new Log();
  port = 0;
  /** Asked before each append. */
  mishap: (stream: string) => Mishap | void = () => {};
  /** While true, reads are accepted and never answered. */
  isSilent = false;
  private server?: any;

  get url() {
    return `kurrentdb://127.0.0.1:${this.port}?tls=false`;
  }

  /** After `stop`, it comes back on the same port with all that it held. */
  async start() {
    if (this.server) return;
    const server = (this.server = new wire.grpc.Server({ 'grpc.max_receive_message_length': 17 * 2 ** 20 }));
    server.addService(wire.ServerFeaturesService, {
      getSupportedMethods: (_call, answer) => answer(null, wire.featuresMessage()),
    });
    server.addService(wire.StreamsService, {
      read: (call) => (call.request.getOptions().hasSubscription() ? this.subscribe(call) : this.read(call)),
      batchAppend: (call) => this.batchAppend(call),
      tombstone: (call, answer) => this.tombstone(call.request.getOptions(), answer),
    });
    const insecure = wire.grpc.ServerCredentials.createInsecure();
    this.port = await promisify(server.bindAsync.bind(server))(`127.0.0.1:${this.port}`, insecure);
  }

  async stop() {
    this.server?.forceShutdown();
    this.server = undefined;
  }

  /** The next append to a campaign, after `skipped` sound ones, meets this mishap. */
  next(mishap: Mishap, skipped = 0) {
    this.mishap = (stream) => (stream.startsWith('mastro-') && skipped-- === 0 ? mishap : undefined);
  }

  private read(call) {
    if (this.isSilent) return;
    const options = call.request.getOptions();
    const where = options.getStream();
    const stream = wire.nameIn(where);
    if (this.log.tombstones.has(stream)) return call.emit('error', wire.refusal('stream-deleted', stream));
    const events = this.log.streams.get(stream);
    if (events) {
      const from = where.hasEnd() ? events.length : Number(where.getRevision());
      const count = Number(options.getCount());
      const found =
        options.getReadDirection() === BACKWARDS
          ? events
              .slice(0, from + 1)
              .slice(-count)
              .reverse()
          : events.slice(from, from + count);
      for (const event of found) call.write(wire.eventMessage(event));
    } else call.write(wire.notFoundMessage(stream));
    call.end();
  }

  private subscribe(call) {
    const options = call.request.getOptions();
    const prefixes: string[] = options.getFilter().getStreamIdentifier().getPrefixList();
    const tell = (event: wire.Recorded) => {
      if (prefixes.some((prefix) => event.stream.startsWith(prefix))) call.write(wire.eventMessage(event));
    };
    call.write(wire.confirmationMessage());
    const where = options.getAll();
    if (!where.hasEnd()) this.log.all.slice(Number(where.getPosition()?.getCommitPosition() ?? -1) + 1).forEach(tell);
    this.log.subscribers.add(tell);
    call.on('cancelled', () => this.log.subscribers.delete(tell));
  }

  private batchAppend(call) {
    const unfinished = new Map<string, { options: any; proposed: wire.Proposed[] }>();
    call.on('end', () => call.end());
    call.on('data', (request) => {
      const id = request.getCorrelationId();
      const { options, proposed } = unfinished.get(String(id)) ?? { options: request.getOptions(), proposed: [] };
      proposed.push(...wire.proposedIn(request));
      if (!request.getIsFinal()) return void unfinished.set(String(id), { options, proposed });
      unfinished.delete(String(id));
      const stream = wire.nameIn(options);
      const mishap = this.mishap(stream);
      if (mishap === 'ignored') return;
      if (mishap === 'refused') return call.emit('error', CUT);
      const expected = options.hasAny() ? undefined : options.hasNoStream() ? -1 : Number(options.getStreamPosition());
      const outcome = this.log.append(stream, expected, proposed);
      if (mishap === 'answer-lost') return call.emit('error', CUT);
      call.write(wire.appendMessage(id, stream, mishap ? { error: 'Timeout' } : outcome));
    });
  }

  private tombstone(options, answer) {
    const stream = wire.nameIn(options);
    if (this.log.tombstones.has(stream)) return answer(wire.refusal('stream-deleted', stream));
    if (options.hasRevision() && Number(options.getRevision()) !== this.log.streams.get(stream)?.at(-1)?.revision)
      return answer(wire.refusal('wrong-expected-version', stream));
    this.log.tombstone(stream);
    answer(null, wire.tombstoneMessage());
  }
}

/** A double that runs for as long as the tests of the enclosing `describe`. */
export function withKurrentDouble() {
  const double = new KurrentDouble();
  beforeAll(() => double.start());
  afterAll(() => double.stop());
  return double;
}
