import { defineEvent, type EventSpec, type EventType, type GameEvent } from './event.js';
import { CharacterId, EntrySeq } from './fields/decorators.js';
import { copy, type JsonObject } from './json.js';
import { msg } from './locales/index.js';
import type { Play } from './play.js';
import type { PendingAttack } from './presentation.js';
import { refuse } from './refusal.js';
import type { Rule } from './rule.js';
import type { OneCharacter } from './shorthand.js';
import type { Game, GameState } from './state.js';

// An attack in two entries, so that the defender makes their own choices and rolls their own dice.

/** What every game's `AttackDeclared` has. A game adds whatever it needs to resolve the attack later. */
export class DeclaredAttack {
  @EntrySeq() entry!: number;
  @CharacterId() attacker!: string;
  @CharacterId() target!: string;
}

/** What every game's `AnswerAttack` has. A game adds `defender`, with the choices that it gives them. */
export class AttackAnswer {
  @EntrySeq({ optional: true, description: 'The declaration; the oldest against this defender, when left out.' })
  entry?: number;
}

/** A game that keeps the attacks which wait for an answer, oldest first. */
export interface DeclaringGame extends Game {
  state: { declarations?: DeclaredAttack[] };
}

type Answer = AttackAnswer & { defender: OneCharacter };

interface Steps<G extends Game, D, W, A> {
  declare: Pick<Rule<G, D>, 'data' | 'player'> & {
    /** Makes every check on the attacker, and says what the attack costs them. It rolls nothing. */
    decide(this: void, play: Play<G>, data: D): { costs?: GameEvent[]; attack: NoInfer<Omit<W, 'entry'>> };
  };
  /** Without an `evolve` of its own, the attack is added to `declarations`. */
  declared: Pick<EventSpec<G, W>, 'data'> & Partial<Pick<EventSpec<G, W>, 'evolve' | 'words'>>;
  answer: Pick<Rule<G, A>, 'data' | 'rolls' | 'player'> & {
    /** The fields that the defender is asked for. They are the same for every attack, since one may be secret. */
    ask: string[];
    resolve(this: void, play: Play<G>, attack: W, answer: A): GameEvent[];
  };
}

export interface TwoStepAttack<G extends Game, D, W, A> {
  declareAttack: Rule<G, D>;
  answerAttack: Rule<G, A>;
  attackDeclared: EventType<G, W>;
  attackAnswered: EventType<G, Answered>;
  waitingAttacks(this: void, state: GameState<G>): PendingAttack[];
}

class Answered {
  @EntrySeq() entry!: number;
}

/** Drops from a draft state the waiting attacks that `isOver` picks, or all of them. */
export function dropAttacks(
  { game }: GameState<DeclaringGame>,
  isOver: (attack: DeclaredAttack) => boolean = () => true,
): void {
  if (game.declarations) game.declarations = game.declarations.filter((attack) => !isOver(attack));
}

/** The reaction to `CharacterRetired`. */
export function dropAttacksOfRetired(state: GameState<DeclaringGame>, { character }: JsonObject): void {
  dropAttacks(state, ({ attacker, target }) => attacker === character || target === character);
}

/** For the rule that starts the next round. */
export function checkAttacksAnswered<G extends DeclaringGame>(play: Play<G>): void {
  const waiting = (play.state.game.declarations ?? []).map(({ entry }) => entry).join(', ');
  play.limit(
    waiting === '',
    'attack-unanswered',
    [],
    msg('A declared attack still waits for its defence (entry {waiting}). Answer it or void it first.', { waiting }),
  );
}

/** This play without its limits, for going over the attacker's side again: the declaration met them, or had a waiver. */
export function asDeclared<G extends Game>(play: Play<G>): Play<G> {
  return { ...play, limit: () => undefined };
}

function attackToAnswer<W extends DeclaredAttack, G extends DeclaringGame>(
  play: Play<G>,
  { defender, entry }: Answer,
): W {
  const { id, name } = play.character(defender.character);
  const attack = play.state.game.declarations?.find(
    (each) => each.target === id && each.entry === (entry ?? each.entry),
  );
  // Only the game's own `AttackDeclared` adds to the list, so it has the game's fields too.
  if (attack) return attack as W;
  refuse(
    'no-such-attack',
    [],
    entry
      ? msg('No declared attack of entry {entry} waits for {name} to defend.', { entry, name })
      : msg('No declared attack waits for {name} to defend.', { name }),
  );
}

/** `DeclareAttack` and `AnswerAttack`, with their events. The answer to a secret declaration is secret too. */
export function twoStepAttack<G extends DeclaringGame, D extends object, W extends DeclaredAttack, A extends Answer>({
  declare,
  declared,
  answer,
}: Steps<G, D, W, A>): TwoStepAttack<G, D, W, A> {
  const attackDeclared = defineEvent<G, W>({
    type: 'AttackDeclared',
    evolve: ({ game }, attack) => void (game.declarations ??= []).push(copy(attack)),
    words: ({ attacker, target }, { name }) =>
      msg('{attacker} attacks {target}, and awaits the defence.', { attacker: name(attacker), target: name(target) }),
    ...declared,
  });
  const attackAnswered = defineEvent<G, Answered>({
    type: 'AttackAnswered',
    data: Answered,
    evolve: (state, { entry }) => dropAttacks(state, (attack) => attack.entry === entry),
    words: ({ entry }) => msg('This answers the attack of entry {entry}.', { entry }),
    minor: true,
  });
  const declareAttack: Rule<G, D> = {
    type: 'DeclareAttack',
    label: msg('Declare an attack'),
    data: declare.data,
    player: declare.player,
    decide(play, data) {
      const { costs = [], attack } = declare.decide(play, data);
      return [...costs, attackDeclared({ ...attack, entry: play.seq } as W)];
    },
  };
  const answerAttack: Rule<G, A> = {
    type: 'AnswerAttack',
    label: msg('Defend'),
    data: answer.data,
    rolls: answer.rolls,
    player: answer.player ?? (({ defender }) => [defender.character]),
    decide(play, data) {
      const attack = attackToAnswer<W, G>(play, data);
      play.answers(attack.entry);
      return [attackAnswered({ entry: attack.entry }), ...answer.resolve(play, attack, data)];
    },
  };
  const waitingAttacks = ({ game }: GameState<G>): PendingAttack[] =>
    (game.declarations ?? []).map(({ entry, attacker, target }) => ({
      entry,
      attacker,
      target,
      answer: { command: answerAttack.type, data: { entry, defender: { character: target } }, ask: answer.ask },
    }));
  return { declareAttack, answerAttack, attackDeclared, attackAnswered, waitingAttacks };
}

/** The label of a button that declares an attack. */
export const LET_THEM_DEFEND = msg('Attack, and let them defend');
