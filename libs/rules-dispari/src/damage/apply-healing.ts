import { Int, OneCharacter, OneOf } from '#ruleset';
import { event, onCharacter, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { pointsOf } from './harm.js';
import { checkAlive, regain } from './recovery.js';
import { type Track, TRACKS } from './severity.js';

class Healing extends OneCharacter {
  @OneOf(TRACKS) track!: Track;
  @Int({ min: 1 }) amount!: number;
}

export const healed = event({
  type: 'Healed',
  data: Healing,
  evolve: onCharacter(regain),
  words: ({ character, track, amount }, { name }) =>
    msg('{who} recovers up to {points}.', { who: name(character), points: pointsOf(track, amount) }),
});

/** Healing whose amount is already known: nothing is rolled, and no time passes. */
export const applyHealing = rule({
  type: 'ApplyHealing',
  label: msg('Heal without a roll'),
  data: Healing,
  decide(play, data) {
    checkAlive(play.character(data.character));
    return [healed(data)];
  },
});
