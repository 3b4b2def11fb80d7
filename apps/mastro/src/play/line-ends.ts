const [LF, CR] = [10, 13];

/** Turns CR and CRLF into LF. It is a loop because a regular expression runs out of memory on millions of matches. */
export function withLfEnds(text: string): string {
  if (!text.includes('\r')) return text;
  const bytes = Buffer.from(text);
  let [start, isBeforeLf] = [bytes.length, false];
  for (let at = bytes.length - 1; at >= 0; at--) {
    const byte = bytes[at]!;
    if (byte !== CR) isBeforeLf = byte === LF;
    else if (isBeforeLf) continue;
    bytes[--start] = byte === CR ? LF : byte;
  }
  return bytes.toString('utf8', start);
}
