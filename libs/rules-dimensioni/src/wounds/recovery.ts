import { Int, OneCharacter, refuse } from '#ruleset';
import { event, onCharacter, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { checkAlive } from './thresholds.js';

class Healing extends OneCharacter {
  @Int({ min: 1 }) amount!: number;
}

export const healed = event({
  type: 'Healed',
  data: Healing,
  evolve: onCharacter((hero, { amount }) => {
    hero.vitality = Math.min(hero.maxVitality, hero.vitality + amount);
    hero.dead = false;
  }),
  words: ({ character, amount }, { name }) =>
    msg('{character} is healed for {amount} Vitality.', { character: name(character), amount }),
});

export const heal = rule({
  type: 'Heal',
  label: msg('Heal'),
  data: Healing,
  decide(play, data) {
    checkAlive(play, play.character(data.character));
    return [healed(data)];
  },
});

export const wokeUp = event({
  type: 'WokeUp',
  data: OneCharacter,
  evolve: onCharacter((hero) => {
    hero.knockedOut = false;
  }),
  words: ({ character }, { name }) => msg('{character} comes round.', { character: name(character) }),
});

export const wakeUp = rule({
  type: 'WakeUp',
  label: msg('Come round'),
  data: OneCharacter,
  decide(play, data) {
    const hero = play.character(data.character);
    if (!hero.knockedOut || hero.vitality === 0) {
      refuse(
        'cannot-wake',
        [hero],
        msg('Only someone who is unconscious and has Vitality left can come round, which {hero} is not.', {
          hero: hero.name,
        }),
      );
    }
    return [wokeUp(data)];
  },
});

export const deathConfirmed = event({
  type: 'DeathConfirmed',
  data: OneCharacter,
  evolve: onCharacter((hero) => {
    hero.dead = hero.vitality === 0;
  }),
  words: ({ character }, { name }) => msg('{character} dies.', { character: name(character) }),
});

export const confirmDeath = rule({
  type: 'ConfirmDeath',
  label: msg('Confirm a death'),
  data: OneCharacter,
  decide(play, data) {
    const hero = play.character(data.character);
    if (hero.vitality > 0 || hero.dead) {
      refuse(
        'not-down',
        [hero],
        msg('A death is confirmed once, for someone who is down at 0 Vitality, which {hero} is not.', {
          hero: hero.name,
        }),
      );
    }
    return [deathConfirmed(data)];
  },
});
