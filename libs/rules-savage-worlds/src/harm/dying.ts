import { type GameEvent, OneCharacter, OneOf, ownCharacter, refuse } from '#ruleset';
import { living } from '../characters/figures.js';
import { DURATIONS, INJURIES, type Injury } from '../characters/shapes.js';
import { event, type Hero, onCharacter, rule, type SavagePlay, tell } from '../game.js';
import { successes, TraitRoll } from '../traits/roll.js';
import { test } from '../traits/test.js';

const FATES = {
  dead: ['dies', 'muore'],
  bleeding: ['is bleeding out', 'si sta dissanguando'],
  stable: ['will live', 'sopravvivrà'],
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
  words: tell((who, { fate }) => [`${who} ${FATES[fate][0]}.`, `${who} ${FATES[fate][1]}.`]),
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
  words: tell((who, { injury, lasts }, { label }) => [
    `${who} is injured: ${label(injury).en} (${label(lasts).en.toLowerCase()}).`,
    `${who} riporta una lesione: ${label(injury).it} (${label(lasts).it.toLowerCase()}).`,
  ]),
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
  label: { en: 'Roll Vigor to live', it: 'Tiro di Vigore per sopravvivere' },
  data: OneCharacter,
  rolls: ['vigor', 'wild', 'injury', 'injuryDetail'],
  player: ownCharacter,
  decide(play, { character }) {
    const hero = living(play, character);
    if (!hero.down || hero.down.rolled || hero.down.knockedOutUntil !== undefined) {
      refuse('no-roll-due', [hero], {
        en: `This roll is made once, after lethal wounds incapacitate. ${hero.name} owes none.`,
        it: `Questo tiro si fa una volta, quando ferite letali mettono fuori combattimento. A ${hero.name} non tocca.`,
      });
    }
    play.limit(hero.wildCard || !play.state.game.fight, 'fight-running', [hero], {
      en: 'An Extra rolls to be alive after the fight. End the fight first.',
      it: 'Una Comparsa tira per sopravvivere dopo lo scontro. Prima chiudi lo scontro.',
    });
    const rolled = rollForLife(play, hero);
    if (hero.wildCard) return [rolled.event, ...wildCardsFate(play, hero, rolled.result)];
    return [rolled.event, fateDecided({ character, fate: successes(rolled) ? 'stable' : 'dead' })];
  },
});

export const rollBleeding = rule({
  type: 'RollBleeding',
  label: { en: 'Roll against bleeding', it: 'Tiro contro il dissanguamento' },
  data: OneCharacter,
  rolls: ['vigor', 'wild'],
  player: ownCharacter,
  decide(play, { character }) {
    const hero = living(play, character);
    if (!hero.down?.bleeding)
      refuse('not-bleeding', [hero], { en: `${hero.name} is not bleeding.`, it: `${hero.name} non sta sanguinando.` });
    const rolled = rollForLife(play, hero);
    const fate = (['dead', 'bleeding'] as const)[successes(rolled)] ?? 'stable';
    return [rolled.event, fateDecided({ character, fate })];
  },
});
