import { Reader } from '#campaign';
import type { Caller } from '../access/caller.js';

export function readerFor({ reader }: Caller, view?: 'table'): Reader {
  return view ? Reader.table(reader.language) : reader;
}
