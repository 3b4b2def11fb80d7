import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import type { Certificates } from './certificates.js';
import { Log } from './kurrent/log.js';
import * as wire from './kurrent/wire.js';

/** What becomes of one append: it is refused or ignored unwritten, or it is written and its answer goes astray. */
export type Mishap = 'refused' | 'ignored' | 'answer-lost' | 'timed-out-but-written';

const BACKWARDS = 1;
const CUT = { code: wire.grpc.status.UNAVAILABLE, details: 'The connection was cut.' };

export interface DoubleOptions {
  tls?: Certificates;
  /** Passwords by user name. Only `admin` may read `$all`. Without it no login is needed. */
  users?: Record<string, string>;
  /** Makes this node a follower, with the same events. */
  leader?: KurrentDouble;
}

/** Speaks as much of KurrentDB's gRPC protocol as the adapter uses, on loopback, to the real client. */
export class KurrentDouble {
  readonly log: Log;
  /** The method of each call that was a round trip to the streams. */
  readonly calls: string[] = [];
  private readonly cluster: KurrentDouble[];
  port = 0;
  /** Asked before each append. */
  mishap: (stream: string) => Mishap | void = () => {};
  /** While true, reads are accepted and never answered. */
  isSilent = false;
  private server?: any;

  constructor(private readonly options: DoubleOptions = {}) {
    this.log = options.leader?.log ?? new Log();
    this.cluster = options.leader?.cluster ?? [];
    this.cluster.push(this);
  }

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
    server.addService(wire.GossipService, {
      read: (call, answer) => {
        if (this.userOf(call) === null) return answer(wire.wrongPassword());
        answer(
          null,
          wire.gossipMessage(this.cluster.map(({ port, options }) => ({ port, isLeader: !options.leader }))),
        );
      },
    });
    server.addService(wire.StreamsService, {
      read: this.guarded((call) =>
        call.request.getOptions().hasSubscription() ? this.subscribe(call) : this.read(call),
      ),
      append: this.guarded((call, answer) => this.append(call, answer)),
      batchAppend: this.guarded((call) => this.batchAppend(call)),
      tombstone: this.guarded((call, answer) => this.tombstone(call.request.getOptions(), answer)),
    });
    const { tls } = this.options;
    const credentials = tls
      ? wire.grpc.ServerCredentials.createSsl(null, [
          { private_key: readFileSync(tls.keyFile), cert_chain: readFileSync(tls.certFile) },
        ])
      : wire.grpc.ServerCredentials.createInsecure();
    this.port = await promisify(server.bindAsync.bind(server))(`127.0.0.1:${this.port}`, credentials);
  }

  async stop() {
    this.server?.forceShutdown();
    this.server = undefined;
  }

  /** The next append to a campaign, after `skipped` sound ones, meets this mishap. */
  next(mishap: Mishap, skipped = 0) {
    this.mishap = (stream) => (stream.startsWith('mastro-') && skipped-- === 0 ? mishap : undefined);
  }

  /** The user who makes a call: nothing without a login, and `null` with a wrong one. */
  private userOf(call) {
    const [header] = call.metadata.get('authorization');
    if (!header || !this.options.users) return undefined;
    const [name, ...password] = Buffer.from(header.replace('Basic ', ''), 'base64').toString().split(':');
    return this.options.users[name] === password.join(':') ? name : null;
  }

  private guarded(serve) {
    return (call, answer?) => {
      const refuse = (error) => (answer ? answer(error) : call.emit('error', error));
      const { users, leader } = this.options;
      const user = this.userOf(call);
      if (users && !user) return refuse(user === null ? wire.wrongPassword() : wire.accessDenied());
      if (leader && call.metadata.get('requires-leader')[0] === 'true') return refuse(wire.notLeader(leader.port));
      serve(call, answer);
    };
  }

  private read(call) {
    this.calls.push('read');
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
    this.calls.push('subscribe');
    if (this.options.users && this.userOf(call) !== 'admin') return call.emit('error', wire.accessDenied());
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

  private append(call, answer) {
    const requests = [];
    call.on('data', (request) => requests.push(request));
    call.on('end', () => {
      this.calls.push('append');
      const options = requests.shift().getOptions();
      const stream = wire.nameIn(options);
      const expected = options.hasAny() ? undefined : options.hasNoStream() ? -1 : Number(options.getRevision());
      const proposed = requests.map((request) => wire.proposedOf(request.getProposedMessage()));
      answer(...wire.plainAppendAnswer(stream, this.log.append(stream, expected, proposed), this.log.mostAppendBytes));
    });
  }

  private batchAppend(call) {
    const unfinished = new Map<string, { options: any; proposed: wire.Proposed[] }>();
    call.on('end', () => call.end());
    call.on('data', (request) => {
      const id = request.getCorrelationId();
      const { options, proposed } = unfinished.get(String(id)) ?? { options: request.getOptions(), proposed: [] };
      proposed.push(...request.getProposedMessagesList().map(wire.proposedOf));
      if (!request.getIsFinal()) return void unfinished.set(String(id), { options, proposed });
      unfinished.delete(String(id));
      this.calls.push('append');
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
export function withKurrentDouble(options?: DoubleOptions) {
  const double = new KurrentDouble(options);
  beforeAll(() => double.start());
  afterAll(() => double.stop());
  return double;
}
