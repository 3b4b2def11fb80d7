import { refuseLog, shown } from '../faults.js';
import { msg } from '../locales/index.js';
import type { LogFile } from './log-file.js';

/** Of one line or one message, in characters. Pictures pasted into a chat make some very long. */
export const MOST_IN_A_RECORD = 32 * 1024 ** 2;

export function refuseLongRecord(path: string): never {
  const most = MOST_IN_A_RECORD / 1024 ** 2;
  refuseLog(
    'log-too-large',
    msg('{file} has a record of more than {most} MiB, which is the limit.', { file: shown(path), most }),
  );
}

/** Windows' editors save UTF-16, and mark it. */
export function encodingOf(start: Buffer): string {
  const mark = start.toString('hex', 0, 2);
  return mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
}

export async function* textIn(file: LogFile): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of file.read()) {
    decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true });
    let text: string;
    try {
      text = decoder.decode(chunk, { stream: true });
    } catch {
      refuseLog(
        'log-encoding',
        msg('{file} is not UTF-8 text. Use the original, or save it again as UTF-8.', { file: shown(file.path) }),
      );
    }
    yield text;
  }
}

/** Each line without its line feed. The last is what follows the last line feed, so it is empty in a whole file. */
export async function* linesIn(file: LogFile): AsyncGenerator<{ line: string; isLast: boolean }> {
  let rest = '';
  for await (const text of textIn(file)) {
    const lines = text.split(/\r\n?|\n/);
    // A CR LF may fall across two chunks. It then reads as one more empty line, which changes nothing.
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    if (rest.length > MOST_IN_A_RECORD) refuseLongRecord(file.path);
    for (const line of lines) yield { line, isLast: false };
  }
  yield { line: rest, isLast: true };
}
