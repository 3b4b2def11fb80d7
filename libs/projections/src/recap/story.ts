import type { RecapLine } from '#api';
import {
  addedLaterTo,
  changedCharacters,
  changesBetween,
  type GameDefinition,
  isDiary,
  itemTransferred,
  moneyTransferred,
  noteAdded,
  type Reader,
  sentenceOf,
  spelledOut,
  summarise,
  threadOf,
  type Transition,
} from '#campaign';
import { type Command, shorten, type GameEvent, listed, type Speech, translate, type Words } from '#ruleset';
import { msg } from '../locales/index.js';

/** The events that stand at one place, with the entry that put them there and the states around them. */
export interface Happening {
  transition: Transition;
  speech: Speech;
  events: GameEvent[];
  command?: Command;
  isSecret: boolean;
  isStarred: boolean;
}

/** A GM who pastes a recap must be able to see what the table does not know. */
const SECRET = msg('(secret)');

const addedLater = (text: string): Words => msg('(added later) {text}', { text });

/** How much of an entry's summary goes with the note on it. */
const LONGEST_CONTEXT = 120;

const SCENE_LINES = 3;

/** The condition's id in every ready-made game, and its name in a game of one's own. */
const DEAD = /^(dead|mort[oa]|muert[oa])$/i;

export const isDeath = (condition: string): boolean => DEAD.test(condition);

/** Sorts what happened into a recap's lines. */
export class Story {
  readonly starred: RecapLine[] = [];
  readonly deaths: RecapLine[] = [];
  readonly threads: RecapLine[] = [];
  readonly notes: RecapLine[] = [];
  readonly turningPoints: RecapLine[] = [];
  readonly loot: RecapLine[] = [];
  /** What was told as it was played, of which the end is the last scene. */
  private readonly scenes: RecapLine[] = [];
  private readonly conditionsTold = new Set<string>();
  private readonly lootTold = new Set<string>();

  constructor(
    private readonly definition: GameDefinition,
    private readonly reader: Reader,
    private readonly threadTitles: ReadonlyMap<string, string>,
    private readonly character?: string,
  ) {}

  /** At most half of what was told, so that a short night's opening is not called its end. */
  get lastScene(): RecapLine[] {
    return this.scenes.slice(-Math.min(SCENE_LINES, Math.ceil(this.scenes.length / 2)));
  }

  add(happening: Happening): void {
    const { definition, reader } = this;
    const { transition, speech, events, command } = happening;
    const notesBefore = this.notes.length;
    for (const event of events) {
      const lines = this.linesFor(event);
      if (!lines) continue;
      const [note] = noteAdded.in([event]);
      const text = note?.text ?? this.titled([event], sentenceOf(definition, event, speech));
      this.tell(lines, happening, note?.session ? translate(addedLater(text), reader.language) : text);
    }

    const { entry } = transition;
    // An amendment or a reroll comes by twice. Its note goes with what it decided again.
    const isToldElsewhere = !command && entry.body.replaces?.some(({ played }) => played);
    if (entry.body.note && !isToldElsewhere && this.concerns(command, events)) {
      this.tell(this.notes, happening, `${entry.body.note} — ${shorten(this.summaryOf(happening), LONGEST_CONTEXT)}`);
    }
    this.addConditions(happening);

    const written = this.notes.slice(notesBefore);
    if (!isDiary(entry) && addedLaterTo(events) === undefined) this.scenes.push(...written);
    if (!happening.isStarred || !this.concerns(command, events)) return;
    if (written.length > 0) this.starred.push(...written);
    else this.tell(this.starred, happening, this.summaryOf(happening));
  }

  private summaryOf({ transition: { entry }, events, speech }: Happening): string {
    const standing = { ...entry, body: { ...entry.body, events, replaces: undefined } };
    return this.titled(events, summarise(this.definition, standing, speech));
  }

  /** News of a thread holds only its id, which its sentence spells out in place of the title. */
  private titled(events: readonly GameEvent[], words: Words): string {
    const [text, id] = [translate(words, this.reader.language), threadOf(events) ?? ''];
    const title = this.threadTitles.get(id);
    return title ? text.replace(new RegExp(`(?<=[“«])${spelledOut(id)}(?=[”»])`), () => title) : text;
  }

  private linesFor(event: GameEvent): RecapLine[] | undefined {
    const type = this.definition.eventType(event);
    const facts = type.facts?.(event.data as never) ?? [];
    // An appraisal may name only the item.
    if (facts.some((fact) => fact.kind === 'appraisal' && this.lootTold.has(fact.item))) return this.loot;
    if (!this.concerns(undefined, [event])) return undefined;
    for (const fact of facts) if (fact.kind === 'loot') this.lootTold.add(fact.item);

    if (threadOf([event])) return this.threads;
    // An imported chat is too long to retell, but its end is still the last scene.
    if (event.type === 'MessageImported') return event.data.text ? this.scenes : undefined;
    const isGift = (type === itemTransferred || type === moneyTransferred) && event.data.from === undefined;
    if (isGift || facts.some(({ kind }) => kind !== 'advancement')) return this.loot;
    if (facts.length > 0 || type.turningPoint?.(event.data as never)) return this.turningPoints;
    return type === noteAdded ? this.notes : undefined;
  }

  /** Only the first time in the session that a character falls into each. */
  private addConditions(happening: Happening): void {
    const { definition, reader } = this;
    const { before, after } = happening.transition;
    const changes = changesBetween(definition, before, after, reader, changedCharacters(before, after));
    for (const { character, field, from, to } of changes) {
      if (field !== 'conditions' || !from || !to || (this.character && character !== this.character)) continue;
      const gained = (to as string[]).filter(
        (each) => !(from as string[]).includes(each) && !this.conditionsTold.has(`${character} ${each}`),
      );
      for (const each of gained) this.conditionsTold.add(`${character} ${each}`);
      const conditions = translate(listed(gained.map(definition.label)), reader.language).toLowerCase();
      const name = happening.speech.name(character);
      if (gained.some(isDeath))
        this.tell(this.deaths, happening, translate(msg('{name} dies.', { name }), reader.language));
      if (gained.length > 0) this.tell(this.turningPoints, happening, `${name}: ${conditions}.`);
    }
  }

  private concerns(command: Command | undefined, events: readonly GameEvent[]): boolean {
    return !this.character || this.definition.named(command, events).has(this.character);
  }

  private tell(lines: RecapLine[], { transition, isSecret }: Happening, text: string): void {
    lines.push({
      seq: transition.entry.seq,
      text: isSecret ? `${translate(SECRET, this.reader.language)} ${text}` : text,
    });
  }
}
