import {
  addedLaterTo,
  type Change,
  changesOf,
  isDiary,
  proseOf,
  standingOf,
  threadOf,
  sessionOf,
  summaryOf,
} from '#campaign';
import { LOCALES, translate } from '#i18n';
import { allEvents } from '#ledger';
import { characterOn, type GameEvent, type Json } from '#ruleset';
import type { EntryContext } from '../../projecting/entry-context.js';
import type { NewRow } from '../../schema/rows.js';
import { AUDIENCES } from '../../visibility/visible-rows.js';
import { mainCharacter } from './main-character.js';
import type { EntryRow } from './rows.js';
import { packTags, tag } from './search/tags.js';
import { addTexts, wordsOf } from './search/words.js';
import { isStory, isTelling } from './story.js';

export type PackedChange = [character: string, field: string, from: Json, to: Json];

const packed = (changes: readonly Change[]): string | null =>
  changes.length === 0
    ? null
    : JSON.stringify(changes.map(({ character, field, from, to }): PackedChange => [character, field, from, to]));

export function entryRow(context: EntryContext): NewRow<EntryRow> {
  const { definition, transition, changes } = context;
  const { entry, before, after } = transition;
  const { recordedAt, playedAt, actor, secret } = entry.body;
  const isNpc = ({ character }: Change): boolean =>
    characterOn(before, character)?.kind === 'npc' || characterOn(after, character)?.kind === 'npc';
  // An amendment can turn an NPC into a player character, whose sheet the table then sees from nothing.
  const tableChanges = changes.some(({ field, from, to }) => field === 'kind' && from && to)
    ? changesOf(definition, transition, AUDIENCES.table)
    : changes.filter((change) => !isNpc(change));
  const [tags, texts] = [tagsOf(context, tableChanges), textsOf(context)];
  const prose = proseOf(definition, entry, context.speech);
  for (const text of prose ?? []) texts.add(text);
  const { place, events, played } = standingOf(entry);
  const isOutOfTurn = (place !== entry.seq && !definition.isGameRule(played.command)) || addedLaterTo(events);
  if (isOutOfTurn) tags.add(tag.outOfTurn);
  const thread = threadOf(events);
  if (thread) tags.add(tag.thread(thread));
  return {
    seq: entry.seq,
    session: sessionOf(transition),
    recordedAt,
    playedAt: playedAt ?? null,
    actor: actor.id,
    command: entry.body.command.type,
    character: mainCharacter(context),
    hidden: secret ? 1 : 0,
    revealedBy: null,
    voidedBy: null,
    tags: packTags(tags),
    words: wordsOf(texts),
    // The separator is no space, so no name is found across two texts.
    prose: prose?.join('\u001e') ?? null,
    toldAt: isOutOfTurn ? place : null,
    changes: packed(tableChanges),
    npcChanges: packed(changes.filter(isNpc)),
  };
}

function tagsOf(context: EntryContext, tableChanges: readonly Change[]): Set<string> {
  const { transition, named, changes } = context;
  const tags = new Set(allEvents(transition.entry.body).map(({ type }) => tag.event(type)));
  const changed = new Set(changes.map(({ character }) => character));
  for (const id of new Set([...named, ...tableChanges.map(({ character }) => character)])) tags.add(tag.character(id));
  for (const id of new Set([...named, ...changed])) tags.add(tag.characterForGm(id));
  for (const id of changed) tags.add(tag.change(id));
  for (const { character, field } of new Set([...changes, ...tableChanges])) {
    for (let end = field.length; end > 0; end = field.lastIndexOf('.', end - 1))
      tags.add(tag.change(character, field.slice(0, end)));
  }
  if (isAboutItems(context, transition.entry.body.secret ? changes : tableChanges)) tags.add(tag.topic('items'));
  const { entry } = transition;
  if (isStory(entry.body)) tags.add(tag.topic('story'));
  if (isDiary(entry)) tags.add(tag.topic('diary'));
  else if (isTelling(entry.body) && !entry.body.replaces && !addedLaterTo(entry.body.events)) tags.add(tag.scene);
  return tags;
}

/** Whether an item is found, appraised, handed over, gained or used up. What a new character comes with does not count. */
function isAboutItems({ definition, entry }: EntryContext, changes: readonly Change[]): boolean {
  const isLoot = (event: GameEvent): boolean =>
    (definition.eventType(event).facts?.(event.data as never) ?? []).some(
      ({ kind }) => kind === 'loot' || kind === 'appraisal',
    );
  if (allEvents(entry.body).some((event) => event.type === 'ItemTransferred' || isLoot(event))) return true;
  const comesOrGoes = (id: string): boolean =>
    changes.some(({ character, field }) => character === id && field === 'kind');
  return changes.some(
    ({ character, field }) => /^items\.[^.]+\.(name|quantity)$/.test(field) && !comesOrGoes(character),
  );
}

/** Only what the table reads in a public entry: nothing comes from a sheet but names. */
function textsOf({ definition, transition, named, speech }: EntryContext): Set<string> {
  const { command, note, waive } = transition.entry.body;
  const summary = summaryOf(definition, transition);
  const texts = new Set(LOCALES.map((locale) => translate(summary, locale)));
  addTexts(command.data, texts);
  addTexts(note, texts);
  addTexts(waive, texts);
  for (const id of named) texts.add(speech.name(id));
  return texts;
}
