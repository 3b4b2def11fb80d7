import type { EntryView, Envelope, Json, JsonObject, RollRequest, GivenRoll } from '#api';
import { isObject } from '../forms/schema.js';
import { typedFateFaces, typedParts } from '../table/sending/faces.js';

/** The entry that is corrected, and how. */
export interface Correction {
  seq: number;
  /** Without it the entry is voided. */
  amendment?: JsonObject;
  alsoVoid: number[];
}

/** The campaign's creation, a session's start and entries about the record cannot be corrected. */
export function isCorrectable(entry: EntryView, commands: readonly { type: string; group: string }[]): boolean {
  const { type } = entry.redone ?? entry.command;
  const group = commands.find((command) => command.type === type)?.group;
  return (
    entry.voidedBy === null &&
    type !== 'StartSession' &&
    type !== 'ImportSessionStart' &&
    (group === 'game' || group === 'common')
  );
}

/** Whether to offer Undo. For a plain entry it would only be a void by another name. */
export function isUndoable(entry: EntryView, commands: readonly { type: string; group: string }[]): boolean {
  const { type } = entry.command;
  if (entry.voidedBy !== null || type === 'CreateCampaign' || type === 'RevealEntry') return false;
  return entry.replaces.length > 0 || type === 'EndSession' || !isCorrectable(entry, commands);
}

/** The rolls that an amendment can change. After a Soak or a reroll they include those of the blow itself. */
export function amendableRolls(entry: EntryView): EntryView['rolls'] {
  // Imported dice are among the command's own fields.
  return (entry.redoneRolls ?? entry.rolls).filter(({ source }) => source !== 'imported');
}

/** The merge patch from `before` to `after`: objects merge, and null removes a field. */
export function patchFrom(before: JsonObject, after: JsonObject): JsonObject {
  const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const changed = [...new Set([...was.keys(), ...is.keys()])].flatMap((key): [string, Json][] => {
    const [from, to] = [was.get(key), is.get(key)];
    if (JSON.stringify(from) === JSON.stringify(to)) return [];
    return [[key, isObject(from) && isObject(to) ? patchFrom(from, to) : (to ?? null)]];
  });
  return Object.fromEntries(changed);
}

/** "3 3 2 5" as faces. For several odd dice, one number is how many came up odd. */
export function typedRoll(
  text: string,
  { kind, count, scoring }: Pick<RollRequest, 'kind' | 'count' | 'scoring'>,
): GivenRoll | undefined {
  if (scoring?.fate && /[-+−–0]/.test(text)) return typedFateFaces(text);
  const parts = typedParts(text);
  if (parts.length === 0) return undefined;
  if (kind === 'cards') return parts.map((card) => (/joker/i.test(card) ? card.toLowerCase() : card.toUpperCase()));
  // Text that is not a number is sent as it is, so that the server's refusal says what is expected.
  if (!parts.every((part) => /^\d+$/.test(part))) return parts;
  const faces = parts.map(Number);
  return kind === 'odd' && faces.length === 1 && (count > 1 || faces[0] === 0) ? faces[0] : faces;
}

export function directly({ seq, amendment, alsoVoid }: Correction, reason: string): Envelope {
  return amendment
    ? { type: 'AmendEntry', data: { entry: seq, data: amendment, reason } }
    : { type: 'VoidEntries', data: { entries: [seq, ...alsoVoid], reason } };
}

export function byRuling(dispute: number, { seq, amendment, alsoVoid }: Correction, reason: string): Envelope {
  const remedy = amendment ? { void: alsoVoid, amend: { entry: seq, data: amendment } } : { void: [seq, ...alsoVoid] };
  return { type: 'RuleOnDispute', data: { dispute, verdict: 'upheld', reason, ...remedy } };
}
