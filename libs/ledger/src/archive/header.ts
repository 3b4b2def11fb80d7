import {
  check,
  Flag,
  Id,
  Int,
  isObject,
  type JsonObject,
  Name,
  Nested,
  OneOf,
  Refusal,
  type Shape,
  type Words,
} from '#ruleset';
import { FORMAT, type Role } from '../entry.js';
import { msg } from '../locales/index.js';
import type { LineText } from './line-file.js';

/** A header lists every member, so it may be far longer than an entry. This is room for about 40,000 of the largest. */
export const MAX_HEADER_BYTES = 2 ** 28;

const ANY_NUMBER = { max: Number.MAX_SAFE_INTEGER };

class ArchivedHead {
  @Int({ min: 1, ...ANY_NUMBER }) seq!: number;
  @Name() hash!: string;
}

export class ArchivedMember {
  @Id() id!: string;
  /** Null once it has been erased. */
  @Name({ nullable: true }) name!: string | null;
  @OneOf(['gm', 'player', 'viewer']) role!: Role;
  /** In a GM's view only. */
  @Id({ list: ANY_NUMBER, optional: true }) characters?: string[];
  /** No longer at the table, but named by past entries. */
  @Flag() removed?: boolean;
}

/** An archive's first line. */
export class ArchiveHeader {
  @Int({ min: 1 }) format!: number;
  @Id() campaign!: string;
  @Nested(ArchivedHead) head!: ArchivedHead;
  @Nested(ArchivedMember, { list: ANY_NUMBER }) members!: ArchivedMember[];
}

class MemberAccess {
  @Id() member!: string;
  @Name() tokenHash!: string;
}

class LinkAccess {
  @Name() id!: string;
  @Name() name!: string;
  @Name() createdAt!: string;
  @Name() tokenHash!: string;
}

/** An archive's header inside a backup, with what lets people in. */
export class BackedUpHeader extends ArchiveHeader {
  @Nested(MemberAccess, { list: ANY_NUMBER }) tokens!: MemberAccess[];
  @Nested(LinkAccess, { list: ANY_NUMBER }) reportLinks!: LinkAccess[];
}

/** A backup's first line. */
export class BackupHeader {
  @Int({ min: 1 }) format!: number;
  @Flag({ optional: false }) backup!: boolean;
  @Name() madeAt!: string;
  /** How many archives follow. */
  @Int({ min: 0 }) campaigns!: number;
}

export function refuseFile(code: string, words: Words): never {
  throw new Refusal(code.startsWith('not-a') ? 'malformed' : 'refused', code, words);
}

export function readArchiveHeader(line: LineText | undefined): ArchiveHeader {
  const fields = fieldsOn(line);
  if ('backup' in fields) {
    refuseFile(
      'not-an-archive',
      msg('This is a backup of a whole server, not the archive of one campaign. Open it with mastro restore.'),
    );
  }
  return checked(ArchiveHeader, fields);
}

export function readBackupHeader(line: LineText | undefined): BackupHeader {
  const fields = fieldsOn(line);
  if (!('backup' in fields)) {
    refuseFile('not-a-backup', msg('This is the archive of one campaign, not a backup. Open it with mastro import.'));
  }
  return checked(BackupHeader, fields);
}

export function readBackedUpHeader(line: LineText): BackedUpHeader {
  return checked(BackedUpHeader, fieldsOn(line));
}

function fieldsOn(line: LineText | undefined): JsonObject {
  if (!line) refuseFile('not-an-archive', msg('The file is empty.'));
  if ('fault' in line && line.fault === 'not-utf-8') {
    refuseFile(
      'not-an-archive',
      msg(
        'The file is not UTF-8 text. Use it as it was exported: unpack it if it is compressed, and do not save it in another encoding.',
      ),
    );
  }
  const fields = 'text' in line ? parseObject(line.text) : undefined;
  if (fields?.format === undefined || 'bodyHash' in fields) {
    refuseFile(
      'not-an-archive',
      msg('This is not a Libro Mastro archive or backup, which starts with a header: one line of JSON, in UTF-8.'),
    );
  }
  if (typeof fields.format === 'number' && fields.format > FORMAT)
    refuseFile('newer-format', newerFormat(fields.format));
  return fields;
}

export function newerFormat(format: number): Words {
  return msg(
    'It is in format {format}, which is newer than this Libro Mastro can read (format {readable}). Upgrade Libro Mastro to open it.',
    { format, readable: FORMAT },
  );
}

export function parseObject(text: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function checked<T extends object>(shape: Shape<T>, fields: JsonObject): T {
  try {
    const header = check(shape, fields, 'header');
    const ids = (header as Partial<ArchiveHeader>).members?.map(({ id }) => id) ?? [];
    if (new Set(ids).size === ids.length) return header;
  } catch (error) {
    // Wording a value that is nested without end overflows the stack.
    refuseHeader(error instanceof Refusal ? error.words : msg('It is nested too deep.'));
  }
  refuseHeader(msg('It lists a member twice.'));
}

function refuseHeader(why: Words): never {
  refuseFile('damaged-header', msg('The file’s header is damaged. {why}', { why }));
}
