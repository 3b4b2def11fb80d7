import type { ThreadView } from '#api';
import {
  changedCharacters,
  changesBetween,
  type GameDefinition,
  itemTransferred,
  moneyTransferred,
  noteAdded,
  type Reader,
  rollTitle,
  sessionEnded,
  sessionStarted,
  spelledOut,
  summariseEvents,
  threadOf,
} from '#campaign';
import { anyCharacterCreated, anyDamageTaken, type GameEvent, listed, translate, type Words } from '#ruleset';
import { msg } from '../locales/index.js';
import type { Moment } from './moments.js';

interface Marks {
  isSecret?: boolean;
  isStarred?: boolean;
  isLate?: boolean;
}

/** A piece of a chapter. Only a `note` is Markdown; every other text is plain. */
export type Passage = Marks &
  (
    | { kind: 'note'; text: string }
    | { kind: 'chat'; speaker?: string; text: string }
    /** `remark` is what someone wrote on the entry, and `text` what the ledger says of it. */
    | { kind: 'deed'; remark?: string; text: string; dice?: string }
    | { kind: 'fightBegins' }
    | { kind: 'fightEnds'; text: string }
  );

export interface Telling {
  definition: GameDefinition;
  reader: Reader;
  withDice: boolean;
  starred: ReadonlySet<number>;
  threads: ReadonlyMap<string, ThreadView>;
}

interface Fight {
  rounds: number;
  fighters: Map<string, { name: string; harm: number }>;
}

const CHAT = ['MessageImported', 'GmTextImported'];
const MOST_FACES = 30;

/** Tells one chapter: notes whole, deeds that matter, and of a fight only its turning points and its toll. */
export class Teller {
  private fight?: Fight;
  private readonly conditionsTold = new Set<string>();

  constructor(private readonly telling: Telling) {}

  *tell(moment: Moment): Generator<Passage> {
    const { definition, starred } = this.telling;
    const { place, before, after, isSecret, isLate } = moment;
    const [was, is] = isLate ? [] : [definition.ruleSet.scene?.(before), definition.ruleSet.scene?.(after)];
    if (!was) yield* this.close();
    const scene = is ?? was;
    if (scene && !this.fight && this.isBlow(moment)) {
      this.fight = { rounds: 0, fighters: new Map() };
      yield { kind: 'fightBegins' };
    }
    if (scene && this.fight) this.count(this.fight, moment, scene.round);
    const marks = { isSecret, isLate, isStarred: starred.has(place) };
    for (const passage of this.passagesOf(moment, marks.isStarred)) yield { ...passage, ...marks };
    if (!is) yield* this.close();
  }

  /** Ends the fight under way, if there is one. */
  *close(): Generator<Passage> {
    if (!this.fight) return;
    const [{ rounds }, fighters] = [this.fight, [...this.fight.fighters.values()]];
    this.fight = undefined;
    const hurt = fighters.filter(({ harm }) => harm > 0).map(({ name, harm }) => `${name} (${harm})`);
    const sentences = [
      fighters.length > 0 && msg('Fought by {names}.', { names: listed(fighters.map(({ name }) => name)) }),
      rounds > 0 && msg('{rounds, plural, one {It lasted # round.} other {It lasted # rounds.}}', { rounds }),
      hurt.length > 0 && msg('Harm taken: {harm}.', { harm: hurt.join(', ') }),
    ];
    yield { kind: 'fightEnds', text: sentences.flatMap((each) => (each ? this.say(each) : [])).join(' ') };
  }

  private say(words: Words): string {
    return translate(words, this.telling.reader.language);
  }

  private isBlow({ command }: Moment): boolean {
    return this.telling.definition.isGameRule(command);
  }

  private count(fight: Fight, moment: Moment, round: number): void {
    if (!this.isBlow(moment)) return;
    const { command, events, speech } = moment;
    fight.rounds = Math.max(fight.rounds, round);
    for (const id of this.telling.definition.named(command, events))
      if (!fight.fighters.has(id)) fight.fighters.set(id, { name: speech.name(id), harm: 0 });
    for (const { character, amount } of anyDamageTaken.in(events)) {
      const fighter = fight.fighters.get(character);
      if (fighter) fighter.harm += amount;
    }
  }

  private *passagesOf(moment: Moment, isStarred: boolean): Generator<Passage> {
    const { definition, withDice } = this.telling;
    const { events, note, rolls, command, speech } = moment;
    const [written] = noteAdded.in(events);
    const chat = events.find(({ type }) => CHAT.includes(type));
    if (written) yield { kind: 'note', text: [written.text, note].filter(Boolean).join('\n\n') };
    else if (chat) yield* this.chat(chat, withDice || isStarred);
    else if (threadOf(events)) yield this.thread(moment);
    else {
      const isEdge = events.some(({ type }) => type === sessionStarted.type || type === sessionEnded.type);
      const notable = events.filter((event) => this.isNotable(event));
      const isWhole = !isEdge && (Boolean(note) || isStarred || (withDice && rolls.length > 0));
      const told = isWhole ? events : notable;
      const text = told.length > 0 ? this.say(summariseEvents(definition, command.type, told, speech)) : '';
      const all = [text, ...this.conditionsGained(moment)].filter(Boolean).join(' ');
      if (all || note) yield { kind: 'deed', remark: note, text: all, dice: withDice ? this.dice(moment) : undefined };
    }
  }

  private isNotable(event: GameEvent): boolean {
    const type = this.telling.definition.eventType(event);
    if (anyCharacterCreated.is(event)) return event.data.kind === 'pc';
    if (type === moneyTransferred || type === itemTransferred) return true;
    return Boolean(type.turningPoint?.(event.data as never) || type.facts?.(event.data as never).length);
  }

  private *chat({ data }: GameEvent, withDice: boolean): Generator<Passage> {
    const { speaker, title, text, rolls } = data as Partial<Record<'speaker' | 'title' | 'text', string>> & {
      rolls?: { formula?: string; total?: number }[];
    };
    // Without its result, what a roll was for tells nothing.
    if (!withDice && !text && rolls?.length) return;
    const results = (withDice ? (rolls ?? []) : []).map(({ formula, total }) =>
      [formula, total].filter((part) => part !== undefined).join(' = '),
    );
    const said = [title, text, ...results].filter(Boolean).join('\n');
    if (said) yield { kind: 'chat', speaker, text: said };
  }

  /** The ledger's sentence would cut what was written, and name the thread by its id. */
  private thread({ events, command, note, speech }: Moment): Passage {
    const { definition, threads } = this.telling;
    const id = threadOf(events)!;
    const bare = events.map(({ type, data: { text: _text, outcome: _outcome, ...data } }) => ({ type, data }));
    const sentence = this.say(summariseEvents(definition, command.type, bare, speech));
    const title = threads.get(id)?.title ?? spelledOut(id);
    const written = [command.data.text, command.data.outcome, note].filter((each) => typeof each === 'string');
    const text = sentence.replace(new RegExp(`(?<=[“«])${spelledOut(id)}(?=[”»])`), () => title);
    return { kind: 'deed', remark: written.join('\n') || undefined, text };
  }

  /** Only the first time in the chapter that a character falls into each. */
  private *conditionsGained({ before, after, speech }: Moment): Generator<string> {
    const { definition, reader } = this.telling;
    const changes = changesBetween(definition, before, after, reader, changedCharacters(before, after));
    for (const { character, field, from, to } of changes) {
      if (field !== 'conditions' || !Array.isArray(from) || !Array.isArray(to)) continue;
      const gained = (to as string[]).filter(
        (each) => !from.includes(each) && !this.conditionsTold.has(`${character} ${each}`),
      );
      for (const each of gained) this.conditionsTold.add(`${character} ${each}`);
      if (gained.length > 0)
        yield `${speech.name(character)}: ${this.say(listed(gained.map(definition.label))).toLowerCase()}.`;
    }
  }

  private dice({ rolls, speech }: Moment): string {
    return rolls
      .map((roll) => {
        const faces = roll.faces.length > MOST_FACES ? String(roll.total) : roll.faces.join(', ');
        return `${rollTitle(roll, speech, this.telling.reader.language)}: ${faces}`;
      })
      .join(' · ');
  }
}
