import { CharacterId, Flag, type GameEvent, refuse } from '#ruleset';
import { living } from '../characters/conditions.js';
import { corruptionThreshold, totalCorruption } from '../characters/figures.js';
import { Corruption } from '../characters/shapes.js';
import { event, type Hero, onCharacter, type Playing, rule } from '../game.js';
import { effectDie } from '../tests/d20.js';

class GainCorruption extends Corruption {
  @CharacterId() character!: string;
}

class Taint extends GainCorruption {
  @Flag({ description: 'The toll for reaching the threshold.' }) threshold?: boolean;
}

export const corruptionGained = event({
  type: 'CorruptionGained',
  data: Taint,
  evolve: onCharacter((hero, { temporary = 0, permanent = 0, threshold }) => {
    hero.corruption.temporary += temporary;
    hero.corruption.permanent += permanent;
    if (threshold) hero.blighted = true;
  }),
  words({ character, temporary, permanent, threshold }, { name }) {
    const say = (passing: string, lasting: string, and: string): string =>
      [temporary && `${temporary} ${passing}`, permanent && `${permanent} ${lasting}`].filter(Boolean).join(and);
    return {
      en: `${name(character)} ${threshold ? 'reaches the threshold and ' : ''}gains ${say('temporary', 'permanent', ' and ')} corruption.`,
      it: `${name(character)} ${threshold ? 'raggiunge la soglia e ' : ''}subisce ${say('di corruzione temporanea', 'di corruzione permanente', ' e ')}.`,
    };
  },
  turningPoint: ({ threshold = false }) => threshold,
});

/** Crossing the threshold upward adds 1d4 permanent corruption, at most once in a scene. */
export function thresholdToll(play: Playing, hero: Hero, gained: number): GameEvent[] {
  const [before, threshold] = [totalCorruption(hero), corruptionThreshold(hero)];
  const after = before + gained;
  play.explain([hero], {
    en: `Corruption goes from ${before} to ${after}; the threshold is ${threshold}`,
    it: `La corruzione passa da ${before} a ${after}; la soglia è ${threshold}`,
  });
  if (hero.blighted || before >= threshold || after < threshold) return [];
  const permanent = effectDie(play, 'corruption', 4, hero);
  return [corruptionGained({ character: hero.id, permanent, threshold: true })];
}

export function corrupt(play: Playing, hero: Hero, gain: Corruption): GameEvent[] {
  const toll = thresholdToll(play, hero, (gain.temporary ?? 0) + (gain.permanent ?? 0));
  return [corruptionGained({ ...gain, character: hero.id }), ...toll];
}

export const gainCorruption = rule({
  type: 'GainCorruption',
  label: { en: 'Gain corruption', it: 'Subisci corruzione' },
  data: GainCorruption,
  rolls: ['corruption'],
  decide(play, { character, ...gain }) {
    const hero = living(play, character);
    if (gain.temporary || gain.permanent) return corrupt(play, hero, gain);
    refuse('no-corruption', [], {
      en: 'Say how much temporary or permanent corruption is gained.',
      it: 'Indica quanta corruzione temporanea o permanente si subisce.',
    });
  },
});
