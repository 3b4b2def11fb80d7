import type { Recap, SessionView } from '#api';
import {
  type Book,
  type CampaignState,
  changesBetween,
  isHidden,
  placesAfter,
  type Reader,
  speechOf,
  type Step,
} from '#campaign';
import { type Character, characterOn, type Language, type Speech } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import { markdownOf } from './markdown.js';
import { Story } from './story.js';

/** What stands of a session today, in the reader's view. With `character`, only what concerns them. */
export async function recapOf(
  { history }: OpenCampaign,
  reader: Reader,
  session: SessionView,
  character?: string,
): Promise<Recap> {
  const { book } = history;
  const start = await history.stateAt(session.firstSeq - 1);
  const story = new Story(book, reader, character);
  const newcomers = new Map<string, Character>();
  const asPlayed = await history.rewoundTo(session.firstSeq - 1);
  let state = start;
  for await (const { place, events, standing } of placesAfter(history, session.firstSeq - 1)) {
    const before = state;
    state = book.evolve(state, events);
    for (const { type, data } of events) {
      const created = type === 'CharacterCreated' && characterOn(state, data.character as string);
      if (created) newcomers.set(created.id, created);
    }
    const played = await asPlayed.advance((await history.entry(place))!);
    const entry = standing?.entry ?? played.entry;
    if (events.length > 0 && reader.seesEntry(entry, history.state)) {
      const step = { entry, before, after: state };
      story.add({
        step,
        speech: speechFor(book, reader, step, played),
        events,
        command: standing?.played.command,
        isSecret: isHidden(history.state, entry),
      });
    }
    if (place >= session.lastSeq) break;
  }

  // Whoever joined during the session changes from the sheet that they came with.
  const first = { ...start, characters: { ...start.characters, ...Object.fromEntries(newcomers) } };
  const changes = netChanges(book, first, state, reader).filter((each) => !character || each.character === character);
  const { notes, turningPoints, loot } = story;
  const told = { session, notes, turningPoints, loot, changes };
  return { ...told, markdown: markdownOf(told, book, reader.language) };
}

/** A secret correction may have renamed an NPC since, so the table gets the name that it heard at the time. */
function speechFor(book: Book, reader: Reader, { before, after }: Step, played: Step): Speech {
  const [now, then] = [speechOf(book, after, before), speechOf(book, played.after, played.before)];
  const isKnown = (id: string): boolean => reader.seesSheet(characterOn(after, id) ?? characterOn(before, id));
  return { label: book.label, name: (id) => (isKnown(id) ? now : then).name(id) };
}

/** Player characters come first. */
function netChanges(book: Book, before: CampaignState, after: CampaignState, reader: Reader): Recap['changes'] {
  return changesBetween(book, before, after, reader)
    .map((change) => ({
      change,
      who: (characterOn(after, change.character) ?? characterOn(before, change.character))!,
    }))
    .sort((a, b) => Number(a.who.kind === 'npc') - Number(b.who.kind === 'npc'))
    .map(({ change, who }) => {
      const owned = [...who.items, ...(characterOn(before, who.id)?.items ?? [])];
      return { ...change, name: who.name, label: labelOf(book, change.field, owned, reader.language) };
    });
}

/** "Wounds", "thief level", "Dagger quantity": a path without the group that it is in. */
function labelOf({ label }: Book, field: string, items: Character['items'], language: Language): string {
  const [group, ...parts] = field.split('.');
  if (parts.length === 0) return label(field)[language];
  const item = group === 'items' ? items.find(({ id }) => id === parts[0]) : undefined;
  const details = parts.slice(1).filter((part) => part !== 'name');
  return [item?.name ?? label(parts[0]!)[language], ...details.map((part) => label(part)[language].toLowerCase())].join(
    ' ',
  );
}
