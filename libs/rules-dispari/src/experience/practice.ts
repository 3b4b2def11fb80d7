import { everyoneWho, findNamed, type GameEvent, Int, Name, OneCharacter } from '#ruleset';
import { event, onCharacter, type Person, type Play, type DispariState } from '../game.js';
import { msg } from '../locales/index.js';

export class InProfession extends OneCharacter {
  @Name() profession!: string;
}

class Rise extends InProfession {
  @Int({ min: 1 }) level!: number;
}

export const professionPractised = event({
  type: 'ProfessionPractised',
  data: InProfession,
  evolve: onCharacter((person, { profession }) => {
    if (!person.practised.includes(profession)) person.practised.push(profession);
  }),
  words: ({ character, profession }, { name, called }) =>
    msg('{character} has earned an experience roll in {profession}.', {
      character: name(character),
      profession: called(profession),
    }),
  minor: true,
});

/** Notes a success for the session's end. */
export function practise(play: Play, { who, skill }: { who: Person; skill?: string }): GameEvent[] {
  const counts = skill && who.kind === 'pc' && play.state.session && !findNamed(who.professions, skill)?.native;
  return counts ? [professionPractised({ character: who.id, profession: skill })] : [];
}

export function forgetPractice(state: DispariState): void {
  for (const person of everyoneWho(state, ({ practised }) => practised.length > 0)) person.practised = [];
}

export const professionAdvanced = event({
  type: 'ProfessionAdvanced',
  data: Rise,
  // One step, whatever level it reached then, so that voiding an earlier rise takes that rise away.
  evolve: onCharacter((person, { profession, level }) => {
    const known = findNamed(person.professions, profession);
    if (known) Object.assign(known, { level: known.level + 1, learning: 0 });
    else if (level === 1) person.professions.push({ name: profession, level, learning: 0 });
  }),
  words: ({ character, profession, level }, { name, called }) =>
    msg('{character} rises to {level} in {profession}.', {
      character: name(character),
      level,
      profession: called(profession),
    }),
  facts: ({ character, profession, level }) => [{ kind: 'advancement', character, skill: profession, level }],
});

export const learningGained = event({
  type: 'LearningGained',
  data: InProfession,
  evolve: onCharacter((person, { profession }) => {
    const known = findNamed(person.professions, profession);
    if (known) known.learning = (known.learning ?? 0) + 1;
  }),
  words: ({ character, profession }, { name, called }) =>
    msg('{character} gains a learning point in {profession}.', {
      character: name(character),
      profession: called(profession),
    }),
});
