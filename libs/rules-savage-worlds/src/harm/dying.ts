import { type GameEvent, lowerCase, OneCharacter, OneOf, ownCharacter, refuse } from '#ruleset';
import { surelyLiving } from '../characters/figures.js';
import { DURATIONS, INJURIES, type Injury } from '../characters/shapes.js';
import { event, type Hero, onCharacter, rule, type SavagePlay, tell } from '../game.js';
import { msg } from '../locales/index.js';
import { successes, TraitRoll } from '../traits/roll.js';
import { test } from '../traits/test.js';

const FATES = {
  dead: msg('dies'),
  bleeding: msg('is bleeding out'),
  stable: msg('will live'),
} as const;

class Fate extends OneCharacter {
  @OneOf(Object.keys(FATES)) fate!: keyof typeof FATES;
}

/** It holds only for one who is down, so that voiding the blow undoes it too. */
export const fateDecided = event({
  type: 'FateDecided',
  data: Fate,
  evolve: onCharacter(({ down }, { fate }) => {
    if (down) Object.assign(down, { rolled: true, dead: down.dead || fate === 'dead', bleeding: fate === 'bleeding' });
  }),
  words: tell((who, { fate }) => msg('{who} {fate}.', { who, fate: FATES[fate] })),
});

class Injured extends OneCharacter {
  @OneOf(INJURIES) injury!: Injury['injury'];
  @OneOf(DURATIONS) lasts!: Injury['lasts'];
}

export const injured = event({
  type: 'Injured',
  data: Injured,
  evolve: onCharacter((hero, { injury, lasts }, { clock }) => {
    if (hero.down) hero.injuries.push({ injury, lasts, since: clock });
  }),
  words: tell((who, { injury, lasts }, { label }) =>
    msg('{who} is injured: {injury} ({lasts}).', { who, injury: label(injury), lasts: lowerCase(label(lasts)) }),
  ),
  turningPoint: ({ lasts }) => lasts === 'permanent',
});

function rollInjury(play: SavagePlay, hero: Hero): Injury['injury'] {
  const { total } = play.dice.sum('injury', 2, 6, hero);
  if (total <= 4) return total === 2 ? 'groin' : 'arm';
  if (total === 10) return 'leg';
  const among: Injury['injury'][] =
    total <= 9 ? ['lessAgility', 'lessVigor', 'lessStrength'] : ['scar', 'eye', 'lessSmarts'];
  return among[Math.ceil(play.dice.sum('injuryDetail', 1, 6, hero).total / 2) - 1]!;
}

/** A Wild Card's -3 is that of the three wounds. */
function rollForLife(play: SavagePlay, hero: Hero): ReturnType<typeof test> {
  const mercy = hero.down?.merciful && play.settings.mercifulBullets ? 2 : 0;
  return test(new TraitRoll(play, hero, 'vigor', 'vigor', [[play.label('merciful'), mercy]]));
}

function wildCardsFate(play: SavagePlay, hero: Hero, result: number): GameEvent[] {
  const character = hero.id;
  if (result <= 1) return [fateDecided({ character, fate: 'dead' })];
  const lasts = result <= 3 ? 'permanent' : result <= 7 ? 'untilHealed' : 'oneDay';
  const fate = result <= 3 || hero.down?.bleeding ? 'bleeding' : 'stable';
  return [injured({ character, injury: rollInjury(play, hero), lasts }), fateDecided({ character, fate })];
}

export const rollIncapacitation = rule({
  type: 'RollIncapacitation',
  label: msg('Roll Vigor to live'),
  data: OneCharacter,
  rolls: ['vigor', 'wild', 'injury', 'injuryDetail'],
  player: ownCharacter,
  decide(play, { character }) {
    const hero = surelyLiving(play, character);
    if (!hero.down || hero.down.rolled || hero.down.knockedOutUntil !== undefined) {
      refuse(
        'no-roll-due',
        [hero],
        msg('This roll is made once, after lethal wounds incapacitate. {hero} owes none.', { hero: hero.name }),
      );
    }
    play.limit(
      hero.wildCard || !play.state.game.fight,
      'fight-running',
      [hero],
      msg('An Extra rolls to be alive after the fight. End the fight first.'),
    );
    const rolled = rollForLife(play, hero);
    if (hero.wildCard) return [rolled.event, ...wildCardsFate(play, hero, rolled.result)];
    return [rolled.event, fateDecided({ character, fate: successes(rolled) ? 'stable' : 'dead' })];
  },
});

export const rollBleeding = rule({
  type: 'RollBleeding',
  label: msg('Roll against bleeding'),
  data: OneCharacter,
  rolls: ['vigor', 'wild'],
  player: ownCharacter,
  decide(play, { character }) {
    const hero = surelyLiving(play, character);
    if (!hero.down?.bleeding) refuse('not-bleeding', [hero], msg('{hero} is not bleeding.', { hero: hero.name }));
    const rolled = rollForLife(play, hero);
    const fate = (['dead', 'bleeding'] as const)[successes(rolled)] ?? 'stable';
    return [rolled.event, fateDecided({ character, fate })];
  },
});
