import { Flag, Int, Name, OneCharacter, OneOf, ownCharacter, refuse } from '#ruleset';
import { standing } from '../characters/figures.js';
import { event, rule, type Runner, tell } from '../game.js';
import { msg } from '../locales/index.js';
import { MODIFIER } from '../traits/action.js';
import { byCard, cardWords, isRed } from '../traits/cards.js';
import { successes, TraitRoll } from '../traits/roll.js';
import { test } from '../traits/test.js';
import { chaseEnded, isOver, runnerOf, runningChase } from './chase.js';

const SPEED = { faster: 2, twiceAsFast: 4 };

class Manoeuvre extends OneCharacter {
  @Name({ default: 'agility' }) trait?: string;
  @OneOf(Object.keys(SPEED), { optional: true }) speed?: keyof typeof SPEED;
  @Flag() hardTerrain?: boolean;
  @Int(MODIFIER) modifier?: number;
}

class Manoeuvred extends OneCharacter {
  @Name({ list: true }) drawn!: string[];
  @Name({ optional: true }) card?: string;
}

function keeping(runner: Runner, card?: string): Runner {
  return { ...runner, card, rounds: runner.rounds + 1, redCards: runner.redCards + Number(isRed(card ?? '')) };
}

export const manoeuvred = event({
  type: 'Manoeuvred',
  data: Manoeuvred,
  evolve(state, { character, card }) {
    const runner = runnerOf(state, character);
    if (runner) Object.assign(runner, keeping(runner, card));
  },
  words: tell((who, { card }) =>
    card ? msg('{who} keeps {card}.', { who, card: cardWords(card) }) : msg('{who} draws no card.', { who }),
  ),
});

export const manoeuvre = rule({
  type: 'Manoeuvre',
  label: msg('Manoeuvre in a chase'),
  data: Manoeuvre,
  rolls: ['manoeuvre', 'wild', 'cards'],
  player: ownCharacter,
  decide(play, { character, trait = 'agility', speed, hardTerrain, modifier = 0 }) {
    const [chase, hero] = [runningChase(play), standing(play, character)];
    const runner =
      runnerOf(play.state, character) ??
      refuse('not-in-chase', [], msg('{hero} is not in this chase.', { hero: hero.name }));
    const rolled = test(
      new TraitRoll(play, hero, 'manoeuvre', trait, [
        [play.label('speed'), speed ? SPEED[speed] : 0],
        [play.label('hardTerrain'), hardTerrain ? -2 : 0],
        [play.label('modifier'), modifier],
      ]),
    );
    const held = chase.runners.flatMap((other) => (other.character !== character && other.card) || []);
    const drawn = play.dice.cards('cards', successes(rolled), hero, held);
    const card = drawn.find((each) => each === play.twist.keep) ?? drawn.toSorted(byCard)[0];
    const ends = chase.runners[0]!.character === character && isOver(chase, keeping(runner, card), play.settings);
    return [rolled.event, manoeuvred({ character, drawn, card }), ...(ends ? [chaseEnded({ escaped: true })] : [])];
  },
});

class Keep extends OneCharacter {
  @Name() card!: string;
}

export const cardChosen = event({
  type: 'CardChosen',
  data: Keep,
  words: tell((who) => msg('{who} chooses among the cards drawn.', { who })),
  minor: true,
});

export const keepCard = rule({
  type: 'KeepCard',
  label: msg('Keep another chase card'),
  data: Keep,
  player: ownCharacter,
  answering: () => ({}),
  decide(play, data) {
    const [{ id, name }, earlier] = [play.character(data.character), play.earlier()];
    if (!manoeuvred.in(earlier.events).some(({ character, drawn }) => character === id && drawn.includes(data.card))) {
      refuse(
        'card-not-drawn',
        [],
        msg('The card must be one that {name} drew in the latest rules entry, written like 4D or red-joker.', { name }),
      );
    }
    earlier.redo({ twist: { keep: data.card } });
    return [cardChosen(data)];
  },
});
