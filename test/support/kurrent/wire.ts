import { createRequire } from 'node:module';

/** The client's own stubs and its own gRPC, so that both ends agree. They are not public API: the version is pinned. */
const fromClient = createRequire(createRequire(import.meta.url).resolve('@kurrent/kurrentdb-client'));
const generated = (name: string) => fromClient(`../generated/kurrentdb/protocols/v1/${name}`);

export const grpc = fromClient('@grpc/grpc-js');
export const { StreamsService } = generated('streams_grpc_pb');
export const { ServerFeaturesService } = generated('serverfeatures_grpc_pb');
const { ReadResp, BatchAppendResp, TombstoneResp } = generated('streams_pb');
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

export const proposedIn = (request): Proposed[] =>
  request.getProposedMessagesList().map((message) => ({
    id: message.getId().getString(),
    type: message.getMetadataMap().get('type'),
    contentType: message.getMetadataMap().get('content-type'),
    data: Buffer.from(message.getData_asU8()),
    metadata: Buffer.from(message.getCustomMetadata_asU8()),
  }));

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

export function refusal(exception: 'stream-deleted' | 'wrong-expected-version', stream: string) {
  const metadata = new grpc.Metadata();
  metadata.set('exception', exception);
  metadata.set('stream-name', stream);
  return { code: grpc.status.FAILED_PRECONDITION, details: exception, metadata };
}

/** With `batchappend`, as a real server has it, so that the client takes the path that it takes in production. */
export function featuresMessage() {
  const method = (name: string) =>
    new SupportedMethod().setServiceName('event_store.client.streams.streams').setMethodName(name);
  return new SupportedMethods()
    .setEventStoreServerVersion('25.0.0')
    .setMethodsList(['read', 'append', 'batchappend', 'tombstone'].map(method));
}
