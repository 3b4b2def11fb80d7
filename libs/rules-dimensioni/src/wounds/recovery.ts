import { Int, OneCharacter, refuse } from '#ruleset';
import { event, onCharacter, rule } from '../game.js';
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
  words: ({ character, amount }, { name }) => ({
    en: `${name(character)} is healed for ${amount} Vitality.`,
    it: `${name(character)} riceve cure per ${amount} di Vitalità.`,
  }),
});

export const heal = rule({
  type: 'Heal',
  label: { en: 'Heal', it: 'Cura' },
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
  words: ({ character }, { name }) => ({
    en: `${name(character)} comes round.`,
    it: `${name(character)} riprende i sensi.`,
  }),
});

export const wakeUp = rule({
  type: 'WakeUp',
  label: { en: 'Come round', it: 'Riprendi i sensi' },
  data: OneCharacter,
  decide(play, data) {
    const hero = play.character(data.character);
    if (!hero.knockedOut || hero.vitality === 0) {
      refuse('cannot-wake', [hero], {
        en: `Only someone who is unconscious and has Vitality left can come round, which ${hero.name} is not.`,
        it: `Riprende i sensi solo chi li ha persi e ha ancora Vitalità: non è il caso di ${hero.name}.`,
      });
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
  words: ({ character }, { name }) => ({ en: `${name(character)} dies.`, it: `${name(character)} muore.` }),
});

export const confirmDeath = rule({
  type: 'ConfirmDeath',
  label: { en: 'Confirm a death', it: 'Conferma la morte' },
  data: OneCharacter,
  decide(play, data) {
    const hero = play.character(data.character);
    if (hero.vitality > 0 || hero.dead) {
      refuse('not-down', [hero], {
        en: `A death is confirmed once, for someone who is down at 0 Vitality, which ${hero.name} is not.`,
        it: `La morte si conferma una volta, per chi è fuori combattimento a 0 di Vitalità: non è il caso di ${hero.name}.`,
      });
    }
    return [deathConfirmed(data)];
  },
});
