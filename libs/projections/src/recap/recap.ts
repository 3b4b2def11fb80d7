import type { Recap, SessionView } from '#api';
import {
  addedLaterTo,
  type CampaignState,
  type Change,
  type GameDefinition,
  isHidden,
  pacedChangesBetween,
  placesAfter,
  type Presentation,
  type Reader,
  speechOf,
  standingOf,
  type Transition,
} from '#campaign';
import { anyCharacterCreated, type Character, characterOn, type Locale, type Speech, translate } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import { Story } from './story.js';

export type Told = Omit<Recap, 'session' | 'sessions' | 'parts' | 'markdown'>;

/** What the read models know that a session's own entries do not. */
export interface Marks {
  /** The places of the starred moments. */
  starred: ReadonlySet<number>;
  threadTitles: ReadonlyMap<string, string>;
}

/** What stands of a session today, in the reader's view. With `character`, only what concerns them. */
export async function toldOf(
  { history }: OpenCampaign,
  reader: Reader,
  session: SessionView,
  marks: Marks,
  character?: string,
): Promise<Told> {
  const { definition } = history;
  const start = await history.stateAt(session.firstSeq - 1);
  const story = new Story(definition, reader, marks.threadTitles, character);
  const newcomers = new Map<string, Character>();
  const asPlayed = await history.rewoundTo(session.firstSeq - 1);
  let state = start;
  // As the entries that the reader sees have made it.
  let seen = start;
  for await (const { place, entry: own, events, standing } of placesAfter(history, session.firstSeq - 1)) {
    const played = await asPlayed.advance(own);
    const before = state;
    const after = definition.evolve(state, events);
    // Between an end that was undone and its undo, entries are outside the session.
    const isInside = (after.session ?? before.session) !== null;
    if (isInside) state = after;
    const isOwn = (addedLaterTo(events) ?? (isInside && session.number)) === session.number;
    for (const { type, data } of events) {
      const created = type === anyCharacterCreated.type && characterOn(state, data.character as string);
      if (created) newcomers.set(created.id, created);
    }
    const entry = standing?.entry ?? played.entry;
    const isSeen = reader.seesEntry(entry, history.state);
    if (isSeen && seen === before) seen = state;
    else if (isInside) seen = definition.evolve(seen, isSeen ? events : events.filter(anyCharacterCreated.is));
    if (isOwn && events.length > 0 && isSeen) {
      const transition = { entry, before, after: state };
      story.add({
        transition,
        speech: speechFor(definition, reader, transition, played),
        events,
        command: standing?.played.command,
        isSecret: isHidden(history.state, entry),
        isStarred: marks.starred.has(place),
      });
    }
    if (place >= session.lastSeq) break;
  }
  for (const seq of session.addedLater) {
    const { entry, place, events, played } = standingOf((await history.entry(seq))!);
    if (place <= session.lastSeq || !reader.seesEntry(entry, history.state)) continue;
    const transition = { entry, before: state, after: state };
    const isSecret = isHidden(history.state, entry);
    const isStarred = marks.starred.has(place);
    story.add({
      transition,
      speech: speechOf(definition, state),
      events,
      command: played.command,
      isSecret,
      isStarred,
    });
  }

  // Whoever joined during the session changes from the sheet that they came with.
  const first = { ...start, characters: { ...start.characters, ...Object.fromEntries(newcomers) } };
  const changes = (await netChanges(definition, first, seen, reader))
    .filter((each) => !character || each.character === character)
    .filter(await holdsIn(definition, seen, state, reader));
  const { starred, deaths, threads, lastScene, notes, turningPoints, loot } = story;
  return { starred, deaths, threads, lastScene, notes, turningPoints, loot, changes };
}

/** A secret correction may have renamed an NPC since, so the table gets the name that it heard at the time. */
export function speechFor(
  definition: GameDefinition,
  reader: Reader,
  { before, after }: Transition,
  played: Transition,
): Speech {
  const [now, then] = [speechOf(definition, after, before), speechOf(definition, played.after, played.before)];
  const isKnown = (id: string): boolean => reader.seesSheet(characterOn(after, id) ?? characterOn(before, id));
  return { ...now, name: (id) => (isKnown(id) ? now : then).name(id) };
}

/** Blows without the secret healing between them can add up to a condition that never was, such as a death. */
async function holdsIn(
  definition: GameDefinition,
  seen: CampaignState,
  whole: CampaignState,
  reader: Reader,
): Promise<(change: Change) => boolean> {
  const untrue = (await pacedChangesBetween(definition, seen, whole, reader)).filter(
    ({ field }) => field === 'conditions',
  );
  return ({ character, field }) => !untrue.some((each) => each.character === character && each.field === field);
}

/** Player characters come first. */
async function netChanges(
  definition: GameDefinition,
  before: CampaignState,
  after: CampaignState,
  reader: Reader,
): Promise<Recap['changes']> {
  const game = definition.presentation(after.settings);
  return (await pacedChangesBetween(definition, before, after, reader))
    .map((change) => ({
      change,
      who: (characterOn(after, change.character) ?? characterOn(before, change.character))!,
    }))
    .sort((a, b) => Number(a.who.kind === 'npc') - Number(b.who.kind === 'npc'))
    .map(({ change, who }) => {
      const owned = [...who.items, ...(characterOn(before, who.id)?.items ?? [])];
      return { ...change, name: who.name, label: labelOf(game, change.field, owned, reader.language) };
    });
}

/** "Wounds", "thief level", "Dagger quantity": a path without the group that it is in. */
function labelOf({ label, labels }: Presentation, field: string, items: Character['items'], language: Locale): string {
  const [group, ...parts] = field.split('.');
  if (parts.length === 0 || labels.has(field)) return translate(label(field), language);
  const item = group === 'items' ? items.find(({ id }) => id === parts[0]) : undefined;
  const details = parts.slice(1).filter((part) => part !== 'name');
  return [
    item?.name ?? translate(label(parts[0]!), language),
    ...details.map((part) => translate(label(part), language).toLowerCase()),
  ].join(' ');
}
