import type { RecapLine } from '#api';
import {
  type GameDefinition,
  changesOf,
  itemTransferred,
  moneyTransferred,
  noteAdded,
  type Reader,
  sentenceOf,
  type Transition,
  summarise,
} from '#campaign';
import { type Command, excerpt, type GameEvent, listed, type Speech, translate, type Words } from '#ruleset';
import { msg } from '../locales/index.js';

/** The events that stand at one place, with the entry that put them there and the states around them. */
export interface Happening {
  transition: Transition;
  speech: Speech;
  events: GameEvent[];
  command?: Command;
  isSecret: boolean;
}

/** A GM who pastes a recap must be able to see what the table does not know. */
const SECRET = msg('(secret)');

const addedLater = (text: string): Words => msg('(added later) {text}', { text });

/** How much of an entry's summary goes with the note on it. */
const LONGEST_CONTEXT = 120;

/** Sorts what happened into a recap's lines. */
export class Story {
  readonly notes: RecapLine[] = [];
  readonly turningPoints: RecapLine[] = [];
  readonly loot: RecapLine[] = [];
  private readonly conditionsTold = new Set<string>();
  private readonly lootTold = new Set<string>();

  constructor(
    private readonly definition: GameDefinition,
    private readonly reader: Reader,
    private readonly character?: string,
  ) {}

  add(happening: Happening): void {
    const { definition, reader } = this;
    const { transition, speech, events, command } = happening;
    for (const event of events) {
      const lines = this.linesFor(event);
      if (!lines) continue;
      const [note] = noteAdded.in([event]);
      const text = note?.text ?? translate(sentenceOf(definition, event, speech), reader.language);
      this.tell(lines, happening, note?.session ? translate(addedLater(text), reader.language) : text);
    }

    const { entry } = transition;
    // An amendment or a reroll comes by twice. Its note goes with what it decided again.
    const isToldElsewhere = !command && entry.body.replaces?.some(({ played }) => played);
    if (entry.body.note && !isToldElsewhere && this.concerns(command, events)) {
      const standing = { ...entry, body: { ...entry.body, events, replaces: undefined } };
      const summary = translate(summarise(definition, standing, speech), reader.language);
      this.tell(this.notes, happening, `${entry.body.note} — ${excerpt(summary, LONGEST_CONTEXT)}`);
    }
    this.addConditions(happening);
  }

  private linesFor(event: GameEvent): RecapLine[] | undefined {
    const type = this.definition.eventType(event);
    const facts = type.facts?.(event.data as never) ?? [];
    // An appraisal may name only the item.
    if (facts.some((fact) => fact.kind === 'appraisal' && this.lootTold.has(fact.item))) return this.loot;
    if (!this.concerns(undefined, [event])) return undefined;
    for (const fact of facts) if (fact.kind === 'loot') this.lootTold.add(fact.item);

    const isGift = (type === itemTransferred || type === moneyTransferred) && event.data.from === undefined;
    if (isGift || facts.some(({ kind }) => kind !== 'advancement')) return this.loot;
    if (facts.length > 0 || type.turningPoint?.(event.data as never)) return this.turningPoints;
    return type === noteAdded ? this.notes : undefined;
  }

  /** Only the first time in the session that a character falls into each. */
  private addConditions(happening: Happening): void {
    const { definition, reader } = this;
    for (const { character, field, from, to } of changesOf(definition, happening.transition, reader)) {
      if (field !== 'conditions' || !from || !to || (this.character && character !== this.character)) continue;
      const gained = (to as string[]).filter(
        (each) => !(from as string[]).includes(each) && !this.conditionsTold.has(`${character} ${each}`),
      );
      for (const each of gained) this.conditionsTold.add(`${character} ${each}`);
      const conditions = translate(listed(gained.map(definition.label)), reader.language).toLowerCase();
      if (gained.length > 0)
        this.tell(this.turningPoints, happening, `${happening.speech.name(character)}: ${conditions}.`);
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
