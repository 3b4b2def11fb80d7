import { Flag, Int, OneCharacter, OneOf, ownCharacter } from '#ruleset';
import { standing } from '../characters/figures.js';
import { event, onCharacter, rule, tell } from '../game.js';
import { shaken } from '../harm/wounds.js';
import { msg } from '../locales/index.js';
import { MODIFIER } from '../traits/action.js';
import { type Rolled, TraitRoll } from '../traits/roll.js';
import { loseSanity, sanityTerm } from './sanity.js';

const EFFECTS = {
  phobia: msg('is left with a phobia'),
  flight: msg('flees'),
  shaken: msg('is Shaken'),
  resists: msg('resists'),
  adrenaline: msg('feels a rush of adrenaline'),
} as const;
type Effect = keyof typeof EFFECTS;

class Fright extends OneCharacter {
  @Int(MODIFIER) modifier?: number;
  @Flag({ description: 'Caused by things not meant to be known.' }) unknowable?: boolean;
}

class Frightened extends OneCharacter {
  @Int() result!: number;
  @OneOf(['success', 'failure', 'criticalFailure']) outcome!: string;
  @OneOf(Object.keys(EFFECTS), { nullable: true }) effect!: Effect | null;
}

export const fearResolved = event({
  type: 'FearResolved',
  data: Frightened,
  evolve: onCharacter((hero, { effect }) => {
    if (effect === 'adrenaline') hero.adrenaline = true;
  }),
  words: tell((who, { result, outcome, effect }) => {
    const judged = outcome === 'success' ? EFFECTS.resists : msg('fails; the GM judges what follows');

    return msg('{who} rolls {result} against fear and {effect}.', {
      who,
      result,
      effect: effect ? EFFECTS[effect] : judged,
    });
  }),
});

function effectOf({ result, outcome }: Rolled): Effect {
  if (outcome === 'criticalFailure' || result <= 1) return 'phobia';
  if (result <= 3) return result === 2 ? 'flight' : 'shaken';
  return result <= 7 ? 'resists' : 'adrenaline';
}

export const rollFear = rule({
  type: 'RollFear',
  label: msg('Roll against fear'),
  data: Fright,
  rolls: ['fear', 'wild', 'neurosis'],
  player: ownCharacter,
  decide(play, { character, modifier = 0, unknowable }) {
    const hero = standing(play, character);
    const rolled = new TraitRoll(play, hero, 'fear', 'spirit', [
      [play.label('modifier'), modifier],
      sanityTerm(play, hero),
    ]).roll();
    const effect = play.settings.simpleFear ? effectOf(rolled) : null;
    return [
      fearResolved({ character, result: rolled.result, outcome: rolled.outcome, effect }),
      ...(effect === 'shaken' ? [shaken({ character })] : []),
      ...(unknowable && play.settings.sanity && rolled.outcome !== 'success' ? loseSanity(play, hero) : []),
    ];
  },
});
