import { Parser } from 'htmlparser2';
import { refuseCut, refuseDamaged } from '../faults.js';
import { JsonStream } from '../files/json.js';
import type { LogFile } from '../files/log-file.js';
import { MOST_IN_A_RECORD, refuseLongRecord, textIn } from '../files/text.js';
import { classesIn, TooDeep, TreeBuilder } from '../html/tree.js';
import type { Reading } from '../reading.js';
import { addRecord } from './record.js';
import { RenderedMessages } from './rendered.js';

const MSGDATA = /\bmsgdata\s{0,9}=\s{0,9}["']/;

/** Feeds a page to a parser. `isAtRest` says when a record has ended, so that none can fill the memory. */
async function parse(file: LogFile, parser: Parser, isAtRest: () => boolean): Promise<void> {
  let pending = 0;
  for await (const text of textIn(file)) {
    try {
      parser.write(text);
    } catch (error) {
      if (error instanceof TooDeep) refuseDamaged(file.path, error);
      throw error;
    }
    pending = isAtRest() ? 0 : pending + text.length;
    if (pending > MOST_IN_A_RECORD) refuseLongRecord(file.path);
  }
}

/** Decodes `var msgdata = "BASE64"` as it comes, and says how many messages it held; nothing if the page has none. */
async function readMsgdata(file: LogFile, reading: Reading): Promise<number | undefined> {
  let count = 0;
  const json = new JsonStream(file.path, ['$.*.*'], (record, id) => {
    count++;
    addRecord(record, id, reading);
  });
  let stage = 'before' as 'before' | 'inside' | 'after';
  let [isInScript, hasMoved, rest] = [false, false, ''];
  const parser = new Parser({
    onopentagname(tag) {
      [isInScript, hasMoved] = [tag === 'script', true];
    },
    onclosetag() {
      isInScript = false;
    },
    ontext(text) {
      hasMoved = true;
      if (!isInScript || stage === 'after') return;
      rest += text;
      if (stage === 'before') {
        const found = MSGDATA.exec(rest);
        rest = found ? rest.slice(found.index + found[0].length) : rest.slice(-40);
        if (!found) return;
        stage = 'inside';
      }
      const end = rest.search(/["']/);
      if (end >= 0) stage = 'after';
      const digits = (end < 0 ? rest : rest.slice(0, end)).replace(/[\s\\]/g, '');
      const whole = end < 0 ? digits.length - (digits.length % 4) : digits.length;
      // As Latin-1, which cannot fail. Each text is mended once it is whole.
      json.write(Buffer.from(digits.slice(0, whole), 'base64').toString('latin1'));
      rest = digits.slice(whole);
    },
  });
  await parse(file, parser, () => hasMoved && !(hasMoved = false));
  if (stage === 'inside') refuseCut(file.path);
  json.end();
  return stage === 'after' ? count : undefined;
}

async function readRendered(file: LogFile, reading: Reading): Promise<number> {
  const messages = new RenderedMessages(reading);
  let open: TreeBuilder | undefined;
  let [count, counted, isPageOpen] = [0, 0, false];
  const finish = (): void => {
    if (open) messages.add(open.root);
    open = undefined;
  };
  const parser = new Parser({
    onopentag(tag, attributes) {
      if (tag === 'body') isPageOpen = true;
      if (!attributes['data-messageid'] || !classesIn(attributes).includes('message'))
        return open?.onopentag(tag, attributes);
      finish();
      count++;
      open = new TreeBuilder(attributes);
    },
    ontext: (text) => open?.ontext(text),
    onclosetag(tag) {
      if (tag === 'body') isPageOpen = false;
      open?.onclosetag();
      if (open?.isClosed) finish();
    },
  });
  await parse(file, parser, () => !open || counted < (counted = count));
  if (open || (isPageOpen && count > 0)) refuseCut(file.path);
  return count;
}

/** A saved Chat Archive. Says whether the page is one. Its `msgdata` has more than its rendered messages, so it goes first. */
export async function readPage(file: LogFile, reading: Reading): Promise<boolean> {
  const records = await readMsgdata(file, reading);
  const isRendered = !records && (await readRendered(file, reading)) > 0;
  if (!isRendered && records === undefined) return false;
  reading.formats.add(isRendered ? 'roll20-rendered' : 'roll20-msgdata');
  return true;
}
