import { createRequire } from 'node:module';

/** The client's own stubs and its own gRPC, so that both ends agree. They are not public API: the version is pinned. */
const fromClient = createRequire(createRequire(import.meta.url).resolve('@kurrent/kurrentdb-client'));
const generated = (name: string) => fromClient(`../generated/kurrentdb/protocols/v1/${name}`);

export const grpc = fromClient('@grpc/grpc-js');
export const { StreamsService } = generated('streams_grpc_pb');
export const { ServerFeaturesService } = generated('serverfeatures_grpc_pb');
export const { GossipService } = generated('gossip_grpc_pb');
const {
  ClusterInfo,
  EndPoint,
  MemberInfo,
  MemberInfo: { VNodeState },
} = generated('gossip_pb');
const { ReadResp, AppendResp, BatchAppendResp, TombstoneResp } = generated('streams_pb');
const { SupportedMethods, SupportedMethod } = generated('serverfeatures_pb');
const { Status } = generated('status_pb');
const shared = generated('shared_pb');
const { Any } = fromClient('google-protobuf/google/protobuf/any_pb');

export interface Proposed {
  id: string;
  type: string;
  contentType: string;
  data: Buffer;
  metadata: Buffer;
}

export interface Recorded extends Proposed {
  stream: string;
  revision: number;
  position: number;
  created: number;
}

export type Outcome =
  { last: Recorded } | { error: 'WrongExpectedVersion' | 'StreamDeleted' | 'MaximumAppendSizeExceeded' | 'Timeout' };

export const nameIn = (holder) => Buffer.from(holder.getStreamIdentifier().getStreamName_asU8()).toString();
const identifier = (stream: string) => new shared.StreamIdentifier().setStreamName(btoa(stream));

export const proposedOf = (message): Proposed => ({
  id: message.getId().getString(),
  type: message.getMetadataMap().get('type'),
  contentType: message.getMetadataMap().get('content-type'),
  data: Buffer.from(message.getData_asU8()),
  metadata: Buffer.from(message.getCustomMetadata_asU8()),
});

export function eventMessage(event: Recorded) {
  const recorded = new ReadResp.ReadEvent.RecordedEvent()
    .setId(new shared.UUID().setString(event.id))
    .setStreamIdentifier(identifier(event.stream))
    .setStreamRevision(String(event.revision))
    .setCommitPosition(String(event.position))
    .setPreparePosition(String(event.position))
    .setData(event.data.toString('base64'))
    .setCustomMetadata(event.metadata.toString('base64'));
  const ticks = String(BigInt(event.created) * 10_000n);
  recorded.getMetadataMap().set('type', event.type).set('content-type', event.contentType).set('created', ticks);
  return new ReadResp().setEvent(new ReadResp.ReadEvent().setEvent(recorded).setCommitPosition(String(event.position)));
}

export const notFoundMessage = (stream: string) =>
  new ReadResp().setStreamNotFound(new ReadResp.StreamNotFound().setStreamIdentifier(identifier(stream)));

export const confirmationMessage = () =>
  new ReadResp().setConfirmation(new ReadResp.SubscriptionConfirmation().setSubscriptionId('subscription'));

export const tombstoneMessage = () => new TombstoneResp();

export function appendMessage(correlationId, stream: string, outcome: Outcome) {
  const message = new BatchAppendResp().setCorrelationId(correlationId).setStreamIdentifier(identifier(stream));
  if ('last' in outcome)
    return message.setSuccess(new BatchAppendResp.Success().setCurrentRevision(String(outcome.last.revision)));
  const details = new Any();
  details.pack(new shared[outcome.error]().serializeBinary(), `event_store.client.${outcome.error}`);
  return message.setError(new Status().setDetails(details));
}

function failure(code: number, details: string, headers: Record<string, string> = {}) {
  const metadata = new grpc.Metadata();
  for (const [name, value] of Object.entries(headers)) metadata.set(name, value);
  return { code, details, metadata };
}

export const refusal = (exception: 'stream-deleted' | 'wrong-expected-version', stream: string) =>
  failure(grpc.status.FAILED_PRECONDITION, exception, { exception, 'stream-name': stream });

// These three are as a real KurrentDB 26.0.3 sends them.
export const wrongPassword = () => failure(16, 'Unauthenticated');
export const accessDenied = () => failure(7, 'Access Denied', { exception: 'access-denied' });
export const notLeader = (port: number) =>
  failure(5, 'Leader info available', {
    exception: 'not-leader',
    'leader-endpoint-host': '127.0.0.1',
    'leader-endpoint-port': String(port),
  });

/** The error or the answer of a plain append, which the client uses when the call has credentials. */
export function plainAppendAnswer(stream: string, outcome: Outcome, mostBytes: number) {
  if ('last' in outcome)
    return [
      null,
      new AppendResp().setSuccess(new AppendResp.Success().setCurrentRevision(String(outcome.last.revision))),
    ];
  if (outcome.error === 'WrongExpectedVersion')
    return [null, new AppendResp().setWrongExpectedVersion(new AppendResp.WrongExpectedVersion())];
  if (outcome.error === 'StreamDeleted') return [refusal('stream-deleted', stream)];
  const headers = { exception: 'maximum-append-size-exceeded', 'maximum-append-size': String(mostBytes) };
  return [failure(grpc.status.INVALID_ARGUMENT, 'Maximum append size exceeded', headers)];
}

export function gossipMessage(nodes: { port: number; isLeader: boolean }[]) {
  const member = ({ port, isLeader }) =>
    new MemberInfo()
      .setInstanceId(new shared.UUID().setString(`00000000-0000-4000-8000-${String(port).padStart(12, '0')}`))
      .setState(isLeader ? VNodeState.LEADER : VNodeState.FOLLOWER)
      .setIsAlive(true)
      .setHttpEndPoint(new EndPoint().setAddress('127.0.0.1').setPort(port));
  return new ClusterInfo().setMembersList(nodes.map(member));
}

/** With `batchappend`, as a real server has it, so that the client takes the path that it takes in production. */
export function featuresMessage() {
  const method = (name: string) =>
    new SupportedMethod().setServiceName('event_store.client.streams.streams').setMethodName(name);
  return new SupportedMethods()
    .setEventStoreServerVersion('25.0.0')
    .setMethodsList(['read', 'append', 'batchappend', 'tombstone'].map(method));
}
