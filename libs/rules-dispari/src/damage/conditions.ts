import { thoseThatHold } from '#ruleset';
import type { Person } from '../game.js';

export const faintingLine = ({ characteristics }: Person): number => 4 * characteristics.cor;
export const deathLine = ({ characteristics }: Person): number => 5 * characteristics.cor;
export const insanityLine = ({ characteristics }: Person): number => 5 * characteristics.ego;

/** Wounds and stun together, less the wounds that first aid lets one ignore. */
export function painOf({ wounds, ignoredWounds, stun, traits }: Person): number {
  return traits.includes('noPain') ? 0 : wounds - ignoredWounds + stun;
}

/** Pain costs a die per full COR of it. */
export function penaltyOf(person: Person): number {
  return Math.floor(painOf(person) / person.characteristics.cor);
}

export const isDead = (person: Person): boolean => person.wounds >= deathLine(person);

export const STEPS = { anxious: 1, overwrought: 2, traumatised: 3, deranged: 4, insane: 5 };

/** How many times EGO the madness is. Cyberpsychosis counts only on top of ordinary madness. */
export function madnessStep({ madness, cyberpsychosis, characteristics }: Person): number {
  return madness === 0 ? 0 : Math.floor((madness + cyberpsychosis) / characteristics.ego);
}

/** The condition that keeps someone from acting, if there is one. */
export function incapacityOf(person: Person): 'dead' | 'unconscious' | 'cataleptic' | undefined {
  if (isDead(person)) return 'dead';
  if (person.fainted) return 'unconscious';
  return person.cataleptic ? 'cataleptic' : undefined;
}

const isDeranged = (person: Person): boolean => madnessStep(person) >= STEPS.deranged && !person.cataleptic;

export const isPlayedByGm = (person: Person): boolean => Boolean(person.insane) || isDeranged(person);

export function conditionsOf(person: Person): string[] {
  const step = madnessStep(person);
  const holds = {
    dead: isDead(person),
    unconscious: person.fainted && !isDead(person),
    anxious: step >= STEPS.anxious,
    overwrought: step >= STEPS.overwrought,
    traumatised: person.traumas.length > 0,
    deranged: isDeranged(person),
    cataleptic: person.cataleptic,
    insane: person.insane,
    grappling: person.grapple,
  };
  return thoseThatHold(holds);
}
