import { IMPORT_SESSION_END, IMPORT_SESSION_START, importGmText, importMessage, readCommandRequest } from '#campaign';
import type { Log } from '#importers';
import { giveWay } from '#ledger';
import { characterOn } from '#ruleset';
import type { LongDraft } from '#scribe';
import type { Caller } from '../access/caller.js';
import { fitContent, fitName } from './fit.js';
import type { PlacedSitting } from './sessions.js';
import { keyOfMessage, pagesOf } from './survey.js';

export interface Plan {
  isNew: Uint8Array;
  sittings: readonly PlacedSitting[];
  /** The characters of the speakers who have one. */
  matches: ReadonlyMap<string, string>;
  secret: boolean;
}

const BETWEEN_PAUSES = 25;

/** Enters the new messages in their sessions, and yields after each page. */
export async function* enterMessages(
  draft: LongDraft,
  log: Log,
  { isNew, sittings, matches, secret }: Plan,
  caller: Caller,
  onProgress: (done: number) => void,
): AsyncGenerator<void> {
  const enter = (type: string, data: object, time: number, isSecret = false, key?: string): Promise<unknown> => {
    const body = { type, data, playedAt: new Date(time).toISOString(), secret: isSecret };
    return draft.page.enter(readCommandRequest(draft.page.history.definition, body), caller, key ? { key } : undefined);
  };
  const presentAt = ({ speakers }: PlacedSitting): string[] | undefined => {
    const isPlayable = (id: string): boolean => {
      const character = characterOn(draft.page.history.state, id);
      return character?.kind === 'pc' && !character.retired;
    };
    const present = [...new Set([...speakers].flatMap((name) => matches.get(name) ?? []))].filter(isPlayable);
    return present.length > 0 ? present.slice(0, 100) : undefined;
  };

  let [place, done, current, left] = [0, 0, -1, 0];
  for (const page of pagesOf(log)) {
    for (const message of page) {
      if (!isNew[place++]) continue;
      const { source, time, isPrivate, gmOnly } = message;
      const isFirst = left === 0;
      if (isFirst) left = sittings[++current]!.messages;
      const sitting = sittings[current]!;
      if (isFirst && sitting.isNew) await enter(IMPORT_SESSION_START, { present: presentAt(sitting) }, time);

      const speaker = fitName(message.speaker);
      const about = {
        source,
        speaker,
        character: speaker && matches.get(speaker),
        session: sitting.isNew ? undefined : sitting.number,
      };
      await enter(
        importMessage.type,
        { ...about, ...fitContent(message) },
        time,
        secret || isPrivate,
        keyOfMessage(message),
      );
      if (gmOnly) await enter(importGmText.type, { ...about, ...fitContent(gmOnly) }, time, true);

      if (--left === 0 && sitting.isNew) await enter(IMPORT_SESSION_END, {}, time);
      if (++done % BETWEEN_PAUSES === 0) await giveWay();
    }
    onProgress(done);
    yield;
    await giveWay();
  }
}
