/** Bytes that can be read from any offset: a file on disk, or a browser's `File`. */
export interface ByteSource {
  readonly size: number;
  /** It may give fewer bytes than were asked for, and gives none at the end. */
  read(from: number, to: number): Promise<Uint8Array>;
  close(): Promise<void>;
}

/** Keeps text as UTF-8, somewhere that it can be read from any offset. */
export type Spool = (text: AsyncIterable<string>) => Promise<ByteSource>;

export function blobSource(blob: Blob): ByteSource {
  return {
    size: blob.size,
    read: async (from, to) => new Uint8Array(await blob.slice(from, to).arrayBuffer()),
    close: () => Promise.resolve(),
  };
}

export const spoolToBlob: Spool = async (text) => {
  const parts: Blob[] = [];
  for await (const part of text) parts.push(new Blob([part]));
  return blobSource(new Blob(parts));
};
