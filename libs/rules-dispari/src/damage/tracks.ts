import { characterOn } from '#ruleset';
import type { Person, DispariState } from '../game.js';
import { faintingLine, incapacityOf, madnessStep, painOf, STEPS } from './conditions.js';

export function letGo(state: DispariState, person: Person): void {
  const other = characterOn(state, person.grapple?.with);
  if (other?.grapple?.with === person.id) delete other.grapple;
  delete person.grapple;
}

function settleBody(person: Person): void {
  person.ignoredWounds = Math.min(person.ignoredWounds, person.wounds);
  if (painOf(person) >= faintingLine(person)) person.fainted = true;
  else if (person.stun === 0) delete person.fainted;
}

function settleMind(
  state: DispariState,
  person: Person,
  before: { step: number; madness: number },
  byStress: boolean,
): void {
  const step = madnessStep(person);
  const crosses = (line: number): boolean => before.step < line && step >= line;
  if (step < STEPS.traumatised) delete person.traumaDeferred;
  if (byStress) {
    if (crosses(STEPS.traumatised)) person.traumaDeferred = true;
    if (crosses(STEPS.deranged)) person.cataleptic = true;
  } else if (crosses(STEPS.traumatised) || (person.traumaDeferred && person.madness > before.madness)) {
    person.traumas.push(state.game.scene ? { dormant: true } : {});
    delete person.traumaDeferred;
  }
  if (step < STEPS.deranged) delete person.cataleptic;
  if (step >= STEPS.insane) person.insane = true;
}

/** Every change to a track or a characteristic goes through here, so the conditions follow whatever was voided. */
export function changeTracks(state: DispariState, person: Person, change: () => void, byStress = false): void {
  const before = { step: madnessStep(person), madness: person.madness };
  change();
  settleBody(person);
  settleMind(state, person, before, byStress);
  if (person.grapple && incapacityOf(person)) letGo(state, person);
}
