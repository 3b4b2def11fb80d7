/** What the ledger and the audit need from their host. Node and a browser each supply it, with the same results. */
export interface Platform {
  /** The SHA-256 of the text's UTF-8 bytes, in hex. */
  sha256(this: void, text: string): string;
  /** The same digest with one character for each byte, since a string is far cheaper to make than an array of bytes. */
  sha256Binary(this: void, text: string): string;
  /** The SHA3-256 of the text's UTF-8 bytes, in hex. */
  sha3(this: void, text: string): string;
  /** This many secure random bytes, in hex. */
  randomHex(this: void, bytes: number): string;
  /** Resolves once the event loop has had a turn, so that long work does not block other work. */
  nextTurn(this: void): Promise<void>;
}
