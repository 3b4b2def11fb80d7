import {
  CharacterId,
  DAY,
  everyoneWho,
  Flag,
  type GameEvent,
  type GameState,
  HOUR,
  Int,
  OneCharacter,
  refuse,
  type Term,
  timeAdvanced,
} from '#ruleset';
import { isDead, living } from '../characters/figures.js';
import { event, type Hero, onCharacter, rule, type SavagePlay, type SavageWorlds, tell } from '../game.js';
import { msg } from '../locales/index.js';
import { act, MODIFIER } from '../traits/action.js';
import { successes, TraitRoll } from '../traits/roll.js';
import { test } from '../traits/test.js';
import { Wounds } from './hazards.js';
import { getUp } from './wounds.js';

class Mended extends OneCharacter {
  @Int({ min: 0, max: 2 }) amount!: number;
  @CharacterId({ optional: true, description: 'Left out for natural healing.' }) healer?: string;
  @Flag({ description: 'The GM allowed it on the dead.' }) revived?: boolean;
}

export const woundsHealed = event({
  type: 'WoundsHealed',
  data: Mended,
  evolve: onCharacter((hero, { amount, healer, revived }, { clock }) => {
    if (!healer) hero.care.restingSince = clock;
    else if (!hero.care.healers.includes(healer)) hero.care.healers.push(healer);
    if (amount === 0 || (isDead(hero) && !revived)) return;
    if (hero.pact?.stage === 'kept') hero.pact.stage = 'made';
    hero.wounds = Math.max(0, hero.wounds - amount);
    getUp(hero);
    if (hero.wounds === 0) hero.injuries = hero.injuries.filter(({ lasts }) => lasts !== 'untilHealed');
  }),
  words: tell((who, { amount, revived }) =>
    revived
      ? msg('{who} comes back to life, and heals {amount, plural, one {# wound} other {# wounds}}.', { who, amount })
      : amount === 0
        ? msg('{who} is no better.', { who })
        : msg('{who} heals {amount, plural, one {# wound} other {# wounds}}.', { who, amount }),
  ),
});

/** As the clock moves, the knocked out wake and a day's injuries pass. */
export function timePasses({ characters, clock }: GameState<SavageWorlds>): void {
  const hasPassed = ({ lasts, since }: Hero['injuries'][number]): boolean => lasts === 'oneDay' && clock >= since + DAY;
  for (const hero of everyoneWho({ characters }, ({ down, injuries }) => Boolean(down) || injuries.length > 0)) {
    if (!isDead(hero) && clock >= (hero.down?.knockedOutUntil ?? Infinity)) {
      getUp(hero);
      hero.shaken = false;
    }
    if (hero.injuries.some(hasPassed)) hero.injuries = hero.injuries.filter((injury) => !hasPassed(injury));
  }
}

/** Only a waiver gets this far with the dead, and it brings them back. Under version 1 they stayed dead. */
function mend(play: SavagePlay, hero: Hero, wounds: number, healer?: string): GameEvent {
  const revived = (play.version >= 2 && wounds > 0 && isDead(hero)) || undefined;
  return woundsHealed({ character: hero.id, healer, amount: Math.min(2, wounds), revived });
}

function wounded(play: SavagePlay, id: string): Hero {
  const hero = living(play, id);
  if (hero.wounds === 0) refuse('not-wounded', [hero], msg('{hero} has no wounds.', { hero: hero.name }));
  return hero;
}

class Treatment extends OneCharacter {
  @CharacterId() healer!: string;
  @Flag({ default: true }) supplies?: boolean;
  @Int(MODIFIER) modifier?: number;
}

export const heal = rule({
  type: 'Heal',
  label: msg('Treat wounds'),
  data: Treatment,
  rolls: ['healing', 'wild'],
  player: ({ healer }) => [healer],
  decide(play, { character, healer: id, supplies = true, modifier }) {
    const patient = wounded(play, character);
    const { hero: healer, onTrait, events } = act(play, id, { modifier });
    const isBleeding = patient.down?.bleeding === true;
    play.limit(
      isBleeding || play.state.clock - patient.care.woundedAt <= HOUR,
      'too-late-to-heal',
      [patient],
      msg('Healing works within an hour of the wound. {patient} must now heal naturally.', { patient: patient.name }),
    );
    play.limit(
      isBleeding || !patient.care.healers.includes(id),
      'healer-has-tried',
      [patient],
      msg('{healer} has already treated these wounds. Another healer may try.', { healer: healer.name }),
    );
    const terms: Term[] = [
      [play.label('patientsWounds'), -patient.wounds],
      [play.label('noSupplies'), supplies ? 0 : -2],
      ...onTrait,
    ];
    const rolled = test(new TraitRoll(play, healer, 'healing', 'healing', terms, [patient]));
    return [rolled.event, ...events, mend(play, patient, successes(rolled), id), timeAdvanced({ minutes: 10 })];
  },
});

/** Healing whose amount is already known: nothing is rolled, and no time passes. One event heals at most two wounds. */
export const applyHealing = rule({
  type: 'ApplyHealing',
  label: msg('Heal without a roll'),
  data: Wounds,
  decide(play, { character, amount }) {
    const hero = wounded(play, character);
    const wounds = Math.min(amount, hero.wounds);
    const first = mend(play, hero, wounds);
    return wounds > 2 ? [first, woundsHealed({ character, amount: wounds - 2 })] : [first];
  },
});

const HARDSHIPS = ['travel', 'harshWeather', 'noCare'] as const;

class Convalescence extends OneCharacter {
  @Flag() travel?: boolean;
  @Flag() harshWeather?: boolean;
  @Flag() noCare?: boolean;
}

export const healNaturally = rule({
  type: 'HealNaturally',
  label: msg('Heal naturally'),
  data: Convalescence,
  rolls: ['vigor', 'wild'],
  decide(play, data) {
    const hero = wounded(play, data.character);
    const days = Math.ceil((hero.care.restingSince + 5 * DAY - play.state.clock) / DAY);
    play.limit(
      days <= 0,
      'too-soon-to-heal',
      [hero],
      msg('Vigor heals every 5 days. Let {days, plural, one {# more day} other {# more days}} pass for {hero}.', {
        days,
        hero: hero.name,
      }),
    );
    const terms = HARDSHIPS.map((hardship): Term => [play.label(hardship), data[hardship] ? -2 : 0]);
    const rolled = test(new TraitRoll(play, hero, 'vigor', 'vigor', terms));
    return [rolled.event, mend(play, hero, successes(rolled))];
  },
});
