import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';

export type Files = Record<string, string | Buffer>;

export const EVENING = Date.UTC(2024, 2, 9, 20);
export const MINUTE = 60_000;
export const WEEK = 7 * 24 * 60 * MINUTE;

export const die = (faces: number, ...results: number[]) => ({
  class: 'Die',
  faces,
  results: results.map((result) => ({ result: Math.abs(result), active: result > 0 })),
});

export const foundryRoll = (formula: string, total: number, ...terms: unknown[]) =>
  JSON.stringify({ formula, total, terms });

/** A Foundry message, so many minutes into the first evening. */
export const said = (_id: string, minutes: number, content: string, more: object = {}) => ({
  _id,
  timestamp: EVENING + minutes * MINUTE,
  speaker: { alias: 'Ada' },
  whisper: [],
  content,
  ...more,
});

export const nedb = (...documents: unknown[]) => documents.map((each) => `${JSON.stringify(each)}\n`).join('');

export function writeFiles(folder: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

function packed(...fields: [bytes: number, value: number][]) {
  return Buffer.concat(
    fields.map(([bytes, value]) => {
      const buffer = Buffer.alloc(bytes);
      buffer.writeUIntLE(value, 0, bytes);
      return buffer;
    }),
  );
}

/** Made here so that it can hold any name, and claim any size. */
export function zipOf(files: Files, claimedSize?: number) {
  const [locals, centrals] = [[] as Buffer[], [] as Buffer[]];
  for (const [path, content] of Object.entries(files)) {
    const [name, bytes, data] = [Buffer.from(path), Buffer.from(content), deflateRawSync(content)];
    const sizes = packed(
      [4, crc32(bytes)],
      [4, data.length],
      [4, claimedSize ?? bytes.length],
      [2, name.length],
      [2, 0],
    );
    const shared = Buffer.concat([packed([2, 20], [2, 0x800], [2, 8], [4, 0]), sizes]);
    const offset = Buffer.concat(locals).length;
    locals.push(Buffer.concat([packed([4, 0x04034b50]), shared, name, data]));
    centrals.push(Buffer.concat([packed([4, 0x02014b50], [2, 20]), shared, packed([6, 0], [4, 0], [4, offset]), name]));
  }
  const [body, list] = [Buffer.concat(locals), Buffer.concat(centrals)];
  const end = packed(
    [4, 0x06054b50],
    [4, 0],
    [2, locals.length],
    [2, locals.length],
    [4, list.length],
    [4, body.length],
    [2, 0],
  );
  return Buffer.concat([body, list, end]);
}
