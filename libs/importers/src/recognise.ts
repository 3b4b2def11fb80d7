import { type LogFile, nameOf } from './files/log-file.js';
import { filesAt } from './files/on-disk.js';
import { encodingOf } from './files/text.js';
import { LEVELDB_FILE } from './foundry/leveldb.js';
import { HEADER } from './foundry/text-log.js';
import { isOfWorld } from './foundry/world.js';

export type Kind =
  | 'zip'
  | 'page'
  | 'nedb'
  | 'leveldb'
  | 'foundry-archive'
  | 'text-log'
  | 'roll20-campaign'
  | 'roll20-chat'
  | 'ours'
  | 'discord'
  | 'empty'
  | 'unknown';

async function startOf(file: LogFile): Promise<Buffer> {
  for await (const chunk of file.read()) return chunk;
  return Buffer.alloc(0);
}

/** By how a file begins, since people rename them. */
export async function kindOf(file: LogFile): Promise<Kind> {
  if (LEVELDB_FILE.test(nameOf(file))) return 'leveldb';
  const bytes = await startOf(file);
  if (/^504b(0304|0506)/.test(bytes.toString('hex', 0, 4))) return 'zip';
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).trimStart();
  if (!text) return 'empty';
  if (text.startsWith('<')) return 'page';
  if (text.startsWith('{')) {
    if (/^\{\s*"(format":\s*\d|backup")/.test(text)) return 'ours';
    if (nameOf(file) === 'campaign.json' || /"(R20Exporter_format|chat_archive)"/.test(text)) return 'roll20-campaign';
    if (/^\{\s*"guild"/.test(text)) return 'discord';
    return /^[^\n]*"(_id|timestamp|\$\$indexCreated)"/.test(text) ? 'nedb' : 'unknown';
  }
  if (HEADER.test(text)) return 'text-log';
  if (!text.startsWith('[')) return 'unknown';
  if (nameOf(file) === 'chat_archive.json' || /"(\.priority|playerid)"/.test(text)) return 'roll20-chat';
  return /"(speaker|whisper)"/.test(text) ? 'foundry-archive' : 'unknown';
}

/** Whether a path looks like another program's log, without reading it through. */
export async function isChatLog(path: string): Promise<boolean> {
  const files = await filesAt(path);
  if (files.some(isOfWorld)) return true;
  const chosen = files.find(({ isChosen }) => isChosen);
  if (!chosen) return files.some((file) => /\.html?$|\/campaign\.json$/i.test(file.path));
  return !['ours', 'discord', 'empty', 'unknown'].includes(await kindOf(chosen));
}
