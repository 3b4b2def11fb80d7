import type { SpeakerMatch } from '#api';
import { createdBy, findCharacter, matchOf, readCommandRequest } from '#campaign';
import { characterOn, didYouMean, excerpt, Refusal, refuse, translate } from '#ruleset';
import type { Draft } from '#scribe';
import type { Caller } from '../access/caller.js';
import { msg } from '../locales/index.js';

/** As the game's form for a new character would make one, with nothing changed. */
async function create(draft: Draft, name: string, kind: 'pc' | 'npc', caller: Caller): Promise<string> {
  const { definition, state } = draft.history;
  const data = { ...definition.presentation(state.settings).layout.newCharacter, name, kind };
  const request = readCommandRequest(definition, { type: 'CreateCharacter', data });
  const { entry } = await draft.enter(request, caller).catch((error: unknown) => {
    if (!(error instanceof Refusal) || !error.details.waivable) throw error;
    const waive = translate(msg('Made from a chat log, with a sheet still to fill in.'), caller.reader.language);
    return draft.enter({ ...request, waive }, caller);
  });
  return createdBy(entry.body.events)[0]!;
}

/** Each speaker's character: as asked now, or else as in the last import. Characters that are asked for are made here. */
export async function matchSpeakers(
  draft: Draft,
  speakers: readonly string[],
  asked: readonly SpeakerMatch[],
  caller: Caller,
): Promise<Map<string, string>> {
  const { state } = draft.history;
  const matches = new Map<string, string>();
  for (const speaker of speakers) {
    const earlier = matchOf(state, speaker);
    if (earlier && characterOn(state, earlier)) matches.set(speaker, earlier);
  }
  for (const { speaker, character, create: kind } of asked) {
    if (!speakers.includes(speaker)) {
      // The same command line, run again next week, names speakers who may have said nothing new.
      if (speakers.length === 0 || matchOf(state, speaker)) continue;
      const [name, hint] = [excerpt(speaker), didYouMean(speaker, speakers)];
      refuse('no-such-speaker', [], msg('No new message is spoken by {name}{hint}', { name, hint }));
    }
    if (character) matches.set(speaker, findCharacter(state, character).id);
    else if (!kind) matches.delete(speaker);
    else if (characterOn(draft.history.state, matches.get(speaker) ?? '')?.name !== speaker)
      matches.set(speaker, await create(draft, speaker, kind, caller));
  }
  return matches;
}
