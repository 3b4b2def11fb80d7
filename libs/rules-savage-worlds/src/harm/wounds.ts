import { Damage, type GameEvent, Int, type JsonObject, OneCharacter, own } from '#ruleset';
import { isDead, SANITY_LEVELS, toughnessOf, woundsHeld } from '../characters/figures.js';
import { event, type Hero, onCharacter, type SavagePlay, tell } from '../game.js';
import { msg } from '../locales/index.js';
import { RAISE, successes, TraitRoll } from '../traits/roll.js';

/** The wound that incapacitates a Wild Card is not counted. */
export function wound(hero: Hero, amount: number, clock: number): void {
  const held = woundsHeld(hero);
  hero.care = { woundedAt: clock, restingSince: hero.wounds > 0 ? hero.care.restingSince : clock, healers: [] };
  if (!isDead(hero) && (hero.down || hero.wounds + amount > held)) hero.down = { bleeding: hero.down?.bleeding };
  hero.wounds = Math.min(hero.wounds + amount, Math.max(1, held));
}

export function getUp(hero: Hero): void {
  delete hero.down;
  hero.wounds = Math.min(hero.wounds, woundsHeld(hero));
}

export const damageTaken = event({
  type: 'DamageTaken',
  data: Damage,
  evolve: onCharacter((hero, { track, amount }, { clock }) => {
    if (track === 'sanity') hero.sanity = Math.min(SANITY_LEVELS, hero.sanity + amount);
    else wound(hero, amount, clock);
  }),
  words: tell((who, { track, amount }) =>
    track === 'sanity'
      ? msg('{who} loses a level of sanity.', { who })
      : msg('{who} takes {amount, plural, one {# wound} other {# wounds}}.', { who, amount }),
  ),
});

export const shaken = event({
  type: 'Shaken',
  data: OneCharacter,
  evolve: onCharacter((hero) => void (hero.shaken = true)),
  words: tell((who) => msg('{who} is Shaken.', { who })),
  goesWithoutSaying: ({ character }, events) =>
    events.some(({ type }) => type === 'FearResolved') ||
    damageTaken.in(events).some((harm) => harm.character === character && harm.track === 'wounds'),
});

export const unshaken = event({
  type: 'ShakenEnded',
  data: OneCharacter,
  evolve: onCharacter((hero) => void (hero.shaken = false)),
  words: tell((who) => msg('{who} shakes it off.', { who })),
});

export const damageShrugged = event({
  type: 'DamageShruggedOff',
  data: OneCharacter,
  words: tell((who) => msg('{who} is unharmed.', { who })),
});

class Soak extends OneCharacter {
  @Int() result!: number;
  @Int({ min: 0 }) cancelled!: number;
}

export const soaked = event({
  type: 'WoundsSoaked',
  data: Soak,
  words: tell((who, { result, cancelled }) =>
    cancelled === 0
      ? msg('{who} fails to soak, with a roll of {result}.', { who, result })
      : msg('{who} soaks {cancelled, plural, one {# wound} other {# wounds}} with a roll of {result}.', {
          who,
          cancelled,
          result,
        }),
  ),
});

class Knockout extends OneCharacter {
  @Int({ min: 1, max: 6 }) hours!: number;
}

export const knockedOut = event({
  type: 'KnockedOut',
  data: Knockout,
  evolve: onCharacter(({ down }, { hours }, { clock }) => {
    if (down && !down.dead) down.knockedOutUntil = clock + hours * 60;
  }),
  words: tell((who, { hours }) =>
    msg('{who} is knocked out for {hours, plural, one {# hour} other {# hours}}.', { who, hours }),
  ),
});

export const vitalsSpared = event({
  type: 'VitalsSpared',
  data: OneCharacter,
  evolve: onCharacter(({ down }) => {
    if (down) down.merciful = true;
  }),
  words: tell((who) => msg('The bullet spares the vital parts of {who}.', { who })),
  minor: true,
});

export function hasSoaked(twist: JsonObject, id: string): boolean {
  return own(twist.soaks as Record<string, boolean> | undefined, id) === true;
}

export function rollSoak(play: SavagePlay, victim: Hero, wounds: number, suffix = ''): Soak {
  const rolled = new TraitRoll(play, victim, `soak${suffix}`, 'vigor').roll();
  return { character: victim.id, result: rolled.result, cancelled: Math.min(wounds, successes(rolled)) };
}

export interface Blow {
  damage: number;
  attacker?: Hero;
  nonlethal?: boolean;
  soft?: boolean;
  merciful?: boolean;
  /** Ends the names of the rolls, where one command has several victims. */
  suffix?: string;
}

/** Sets damage against Toughness, with the Soak that a Benny may since have bought. */
export function suffer(
  play: SavagePlay,
  victim: Hero,
  { damage, attacker, nonlethal, soft, merciful, suffix = '' }: Blow,
): GameEvent[] {
  const [character, toughness] = [victim.id, toughnessOf(victim, play.version)];
  play.explain([victim], msg('Damage {damage} against Toughness {toughness}', { damage, toughness }));
  if (damage < toughness) return [damageShrugged({ character })];
  const raises = Math.floor((damage - toughness) / RAISE);
  const events: GameEvent[] = [];
  let amount = Math.max(raises, Number(victim.shaken));
  if (amount > 0 && hasSoaked(play.twist, character)) {
    const soak = rollSoak(play, victim, amount, suffix);
    events.push(soaked(soak));
    amount -= soak.cancelled;
    if (amount === 0) return [...events, unshaken({ character })];
  }
  events.push(shaken({ character }));
  if (amount === 0) return events;
  events.push(damageTaken({ character, track: 'wounds', amount, attacker: attacker?.id }));
  if (merciful) events.push(vitalsSpared({ character }));

  const isGentle = soft || (nonlethal && !(play.settings.nonlethalLimit && raises >= 2));
  const fells = victim.down ? victim.down.knockedOutUntil !== undefined : victim.wounds + amount > woundsHeld(victim);
  if (isGentle && fells)
    events.push(knockedOut({ character, hours: play.dice.sum(`hours${suffix}`, 1, 6, attacker).total }));
  return events;
}
