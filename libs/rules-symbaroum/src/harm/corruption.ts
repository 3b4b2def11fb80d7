import { CharacterId, Flag, type GameEvent, listed, refuse } from '#ruleset';
import { living } from '../characters/conditions.js';
import { corruptionThreshold, totalCorruption } from '../characters/figures.js';
import { Corruption } from '../characters/shapes.js';
import { event, type Hero, onCharacter, type Playing, rule } from '../game.js';
import { msg } from '../locales/index.js';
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
    const amounts = listed([
      ...(temporary ? [msg('{temporary} temporary', { temporary })] : []),
      ...(permanent ? [msg('{permanent} permanent', { permanent })] : []),
    ]);
    return threshold
      ? msg('{character} reaches the threshold and gains {amounts} corruption.', {
          character: name(character),
          amounts,
        })
      : msg('{character} gains {amounts} corruption.', { character: name(character), amounts });
  },
  turningPoint: ({ threshold = false }) => threshold,
});

/** Crossing the threshold upward adds 1d4 permanent corruption, at most once in a scene. */
export function thresholdToll(play: Playing, hero: Hero, gained: number): GameEvent[] {
  const [before, threshold] = [totalCorruption(hero), corruptionThreshold(hero)];
  const after = before + gained;
  play.explain(
    [hero],
    msg('Corruption goes from {before} to {after}; the threshold is {threshold}', { before, after, threshold }),
  );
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
  label: msg('Gain corruption'),
  data: GainCorruption,
  rolls: ['corruption'],
  decide(play, { character, ...gain }) {
    const hero = living(play, character);
    if (gain.temporary || gain.permanent) return corrupt(play, hero, gain);
    refuse('no-corruption', [], msg('Say how much temporary or permanent corruption is gained.'));
  },
});
