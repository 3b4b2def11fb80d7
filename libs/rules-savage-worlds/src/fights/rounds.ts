import { DECK } from '#dice';
import {
  CharacterId,
  characterOn,
  endFightRule,
  fightEndedEvent,
  Flag,
  type GameEvent,
  type GameState,
  Int,
  joined,
  listed,
  Name,
  Nested,
  OneCharacter,
  ownCharacter,
  refuse,
  type Scene,
  startFightRule,
  underWay,
} from '#ruleset';
import { isActive, isDead, living, standing } from '../characters/figures.js';
import { event, rule, type SavagePlay, type SavageWorlds, tell } from '../game.js';
import { unshaken } from '../harm/wounds.js';
import { msg } from '../locales/index.js';
import { needShaken } from '../traits/bennies.js';
import { byCard, cardWords, isJoker } from '../traits/cards.js';
import { successes, TraitRoll, turnOf } from '../traits/roll.js';
import { test } from '../traits/test.js';

class Dealt extends OneCharacter {
  @Name() card!: string;
}

class Round {
  @Int({ min: 1 }) round!: number;
  @Nested(Dealt, { list: true, description: 'In the order of acting.' }) cards!: Dealt[];
  @Flag() shuffled?: boolean;
}

export const roundStarted = event({
  type: 'RoundStarted',
  data: Round,
  evolve({ game }, { round, cards, shuffled }) {
    if (round > 1 && !game.fight) return;
    const before = shuffled ? [] : (game.fight?.dealt ?? []);
    const dealt = [...new Set([...before, ...cards.map(({ card }) => card)])];
    game.fight = { round, dealt, turns: cards.map((each) => ({ ...each, taken: 0, declared: 1 })) };
  },
  words({ round, cards }, { name }) {
    const order = joined(
      cards.map(({ character, card }) =>
        msg('{character} ({card})', { character: name(character), card: cardWords(card) }),
      ),
      ', ',
    );
    return msg('Round {round} begins: {order}.', { round, order });
  },
});

export const fightEnded = fightEndedEvent<SavageWorlds>(({ game }) => {
  delete game.fight;
});

/** The deck is shuffled after a Joker, or when it runs short. */
function deal(play: SavagePlay, round: number, characters: string[], dealt: string[]): GameEvent[] {
  if (characters.length === 0 || characters.length > DECK.length) {
    refuse(
      'cannot-deal',
      [],
      msg('A round deals to between 1 and {most} characters, not {count}.', {
        most: DECK.length,
        count: characters.length,
      }),
    );
  }
  const shuffled = round === 1 || dealt.some(isJoker) || dealt.length + characters.length > DECK.length;
  const names = listed(characters.map((id) => characterOn(play.state, id)?.name ?? id));
  play.explain([], msg('One card each, in this order: {names}', { names }));
  const drawn = play.dice.cards('initiative', characters.length, undefined, shuffled ? [] : dealt);
  const cards = characters.map((character, index) => ({ character, card: drawn[index]! }));
  return [roundStarted({ round, shuffled, cards: cards.toSorted((a, b) => byCard(a.card, b.card)) })];
}

class Fighters {
  @CharacterId({ list: { min: 1, unique: true } }) characters!: string[];
}

export const startFight = startFightRule<SavageWorlds, Fighters>({
  data: Fighters,
  decide(play, { characters }) {
    if (play.state.game.fight) {
      refuse('fight-running', [], msg('A fight is under way. Others can join it with the next round.'));
    }
    characters.forEach((id) => living(play, id));
    return deal(play, 1, characters, []);
  },
});

class Changes {
  @CharacterId({ list: { unique: true }, optional: true }) joining?: string[];
  @CharacterId({ list: { unique: true }, optional: true }) leaving?: string[];
}

export const nextRound = rule({
  type: 'NextRound',
  label: msg('Next round'),
  data: Changes,
  rolls: ['initiative'],
  decide(play, { joining = [], leaving = [] }) {
    const { round, turns, dealt } = underWay(play.state.game.fight);
    joining.forEach((id) => living(play, id));
    leaving.forEach((id) => play.character(id));
    // A fallen Wild Card stays, to bleed or be healed.
    const staying = turns
      .flatMap(({ character }) => characterOn(play.state, character) ?? [])
      .filter((hero) => !hero.retired && !isDead(hero) && (hero.wildCard || isActive(hero, play.settings)));
    const characters = [...new Set([...staying.map(({ id }) => id), ...joining])].filter((id) => !leaving.includes(id));
    return deal(play, round + 1, characters, dealt);
  },
});

export const endFight = endFightRule<SavageWorlds>(({ game }) => game.fight, fightEnded);

class Recovery extends OneCharacter {
  @Flag() takesTurn?: boolean;
}

export const recoveryTried = event({
  type: 'RecoveryTried',
  data: Recovery,
  evolve(state, { character, takesTurn }) {
    const turn = turnOf({ state }, character);
    if (turn) Object.assign(turn, { triedRecovery: true, spent: takesTurn });
  },
  words: tell((who, { takesTurn }) =>
    takesTurn
      ? msg('{who} spends the turn recovering.', { who })
      : msg('{who} has made this round’s recovery roll.', { who }),
  ),
  minor: true,
});

export const recover = rule({
  type: 'RecoverFromShaken',
  label: msg('Recover from Shaken'),
  data: OneCharacter,
  rolls: ['recovery', 'wild'],
  player: ownCharacter,
  decide(play, { character }) {
    const [hero, turn] = [standing(play, character), turnOf(play, character)];
    needShaken(hero);
    play.limit(
      !turn?.triedRecovery,
      'one-recovery-a-round',
      [hero],
      msg('{hero} has rolled to recover in this round. Wait for the next, or spend a Benny.', { hero: hero.name }),
    );
    const rolled = test(new TraitRoll(play, hero, 'recovery', 'spirit'));
    const takesTurn = successes(rolled) === 1 && !play.settings.actAfterShaken;
    return [
      rolled.event,
      ...(successes(rolled) ? [unshaken({ character })] : []),
      ...(turn ? [recoveryTried({ character, takesTurn })] : []),
    ];
  },
});

export function fightScene(state: GameState<SavageWorlds>): Scene | undefined {
  if (!state.game.fight) return undefined;
  const { round, turns } = state.game.fight;
  return {
    round,
    note: turns.some(({ card }) => isJoker(card))
      ? msg('A Joker acts at will, with +2 to traits and damage.')
      : undefined,
    combatants: turns
      .filter(({ character }) => characterOn(state, character)?.retired !== true)
      .map(({ character, card, taken }) => ({ character, initiative: card, figures: { actions: taken } })),
    pending: [],
  };
}
