import { readJson } from '../files/json.js';
import type { LogFile } from '../files/log-file.js';
import { msg } from '../locales/index.js';
import type { Reading } from '../reading.js';
import { addRecord, mended } from './record.js';

/** R20Exporter's campaign.json. */
export async function readCampaign(file: LogFile, reading: Reading): Promise<void> {
  reading.formats.add('roll20-exporter');
  reading.warn(
    msg('When R20Exporter fails to fetch the chat, it saves none of it or only the latest page. Check the first date.'),
  );
  await readJson(file, ['$.campaign_title', '$.chat_archive.*.*'], (value, key) => {
    if (key === 'campaign_title') reading.title ??= mended(value);
    else addRecord(value, key, reading);
  });
}

/** R20Exporter's chat_archive.json. */
export function readChatArchive(file: LogFile, reading: Reading): Promise<void> {
  reading.formats.add('roll20-exporter');
  return readJson(file, ['$.*.*'], (value, key) => addRecord(value, key, reading));
}
