import type { Reader } from '#campaign';
import { TransferRow } from '../models/transfers/rows.js';
import { AUDIENCES, type Query, type QuerySource, VisibleRows } from './visible-rows.js';

/**
 * The movements that the reader does not see. A player character's sheet and the stash are always true, so the table
 * can tell by how much each entry changed them. Take that sum from these rows, and nothing else.
 */
export function untoldMovements(source: QuerySource, reader: Reader, stream: string): Query {
  const all = new VisibleRows(source, AUDIENCES.gm).of(stream, TransferRow);
  return all.andWhere(reader.isGm ? 'false' : '(e.hidden = 1 OR r.gm_only = 1)');
}
