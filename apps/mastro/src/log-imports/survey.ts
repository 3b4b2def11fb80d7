import type { LogImport } from '#api';
import type { Log, Message } from '#importers';
import { giveWay } from '#ledger';
import { keyOf } from '#scribe';
import { fitContent, fitName } from './fit.js';

/** A message's idempotency key has this scope instead of a sender's, so that any GM can import the same log again. */
export const keyOfMessage = ({ source, id }: Message): string => keyOf('chat log', `${source} ${id}`);

/** Messages with no long silence between them. */
export interface Sitting {
  from: number;
  to: number;
  messages: number;
  /** Those who spoke in the open. */
  speakers: Set<string>;
}

/** What is new in a log. */
export interface Survey extends Pick<LogImport, 'added' | 'secret' | 'gmParts' | 'rolls' | 'cut' | 'gaps'> {
  /** 1 for each message that is new, by its place in the log. */
  isNew: Uint8Array;
  sittings: Sitting[];
  speakers: Map<string, { messages: number; rolls: number }>;
}

export const HOUR_MS = 3_600_000;
const OFFERED_GAPS = [1, 2, 3, 4, 6, 8, 12, 24, 48];
const PAGE = 200;

/** In pages of messages, or fewer when they are long. */
export function* pagesOf(log: Log): Generator<Message[]> {
  let [page, size] = [[] as Message[], 0];
  for (const message of log.messages()) {
    size += (message.text?.length ?? 0) + 1000 * message.rolls.length;
    if (page.push(message) < PAGE && size < 1_000_000) continue;
    yield page;
    [page, size] = [[], 0];
  }
  if (page.length > 0) yield page;
}

export async function survey(
  log: Log,
  { gap, secret }: { gap: number; secret: boolean },
  knownAmong: ((keys: string[]) => Promise<{ has(key: string): boolean }>) | undefined,
  onProgress: (done: number) => void,
): Promise<Survey> {
  const gaps = OFFERED_GAPS.map((hours) => ({ hours, sessions: 0 }));
  const counts = { added: 0, secret: 0, gmParts: 0, rolls: 0, cut: 0 };
  const found: Survey = { ...counts, gaps, isNew: new Uint8Array(log.size), sittings: [], speakers: new Map() };
  const add = (message: Message): void => {
    const { time, rolls, gmOnly } = message;
    const silence = time - (found.sittings.at(-1)?.to ?? -Infinity);
    for (const offered of gaps) if (silence > offered.hours * HOUR_MS) offered.sessions++;
    if (silence > gap * HOUR_MS) found.sittings.push({ from: time, to: time, messages: 0, speakers: new Set() });
    const sitting = found.sittings.at(-1)!;
    sitting.to = time;
    sitting.messages++;
    found.added++;
    found.rolls += rolls.length + (gmOnly?.rolls.length ?? 0);
    if (secret || message.isPrivate) found.secret++;
    if (gmOnly) found.gmParts++;
    if (fitContent(message).cut) found.cut++;
    const name = fitName(message.speaker);
    if (!name) return;
    if (!secret && !message.isPrivate) sitting.speakers.add(name);
    const before = found.speakers.get(name) ?? { messages: 0, rolls: 0 };
    found.speakers.set(name, { messages: before.messages + 1, rolls: before.rolls + rolls.length });
  };

  let place = 0;
  for (const page of pagesOf(log)) {
    const keys = knownAmong ? page.map(keyOfMessage) : [];
    const known = await knownAmong?.(keys);
    for (const [index, message] of page.entries()) {
      if (known?.has(keys[index]!)) continue;
      found.isNew[place + index] = 1;
      add(message);
    }
    onProgress((place += page.length));
    await giveWay();
  }
  return found;
}
