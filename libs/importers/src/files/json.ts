import { JSONParser, TokenType } from '@streamparser/json';
import { refuseCut, refuseDamaged } from '../faults.js';
import type { LogFile } from './log-file.js';
import { MOST_IN_A_RECORD, refuseLongRecord, textIn } from './text.js';

const MOST_DEPTH = 200;

export type OnValue = (value: unknown, key: string) => void;

/** Gives the values at `paths`, such as `$.*`, of a JSON text that comes in pieces and is too large to hold. */
export class JsonStream {
  private readonly parser: JSONParser;
  private readonly found: [unknown, string][] = [];
  private depth = 0;
  /** How much has come since the last value at the paths' depth. */
  private pending = 0;
  private hasBegun = false;

  constructor(
    private readonly file: string,
    paths: string[],
    private readonly onValue: OnValue,
  ) {
    const between = Math.max(...paths.map((path) => path.split('.').length - 1));
    this.parser = new JSONParser({ paths, keepStack: false, separator: '' });
    this.parser.onValue = ({ value, key }) => void this.found.push([value, String(key)]);
    this.parser.onToken = ({ token }) => {
      this.hasBegun = true;
      if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) this.depth++;
      if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.depth--;
      if (this.depth > MOST_DEPTH) throw new Error('nested too deeply');
      if (this.depth <= between) this.pending = 0;
    };
  }

  write(text: string): void {
    if ((this.pending += text.length) > MOST_IN_A_RECORD) refuseLongRecord(this.file);
    try {
      this.parser.write(text);
    } catch (error) {
      refuseDamaged(this.file, error);
    }
    for (const [value, key] of this.found.splice(0)) this.onValue(value, key);
  }

  end(): void {
    if (this.hasBegun && this.depth > 0) refuseCut(this.file);
  }
}

export async function readJson(file: LogFile, paths: string[], onValue: OnValue): Promise<void> {
  const stream = new JsonStream(file.path, paths, onValue);
  for await (const text of textIn(file)) stream.write(text);
  stream.end();
}
