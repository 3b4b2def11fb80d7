import {
  characterCreatedEvent,
  copy,
  createCharacterRule,
  CreatedCharacter,
  findNamed,
  Nested,
  refuse,
} from '#ruleset';
import type { Dimensioni, Playing } from '../game.js';
import { msg } from '../locales/index.js';
import { CHARACTERISTICS, NewHero } from './shapes.js';

export const SCALE = { min: 3, max: 20 };

class CreatedHero extends CreatedCharacter {
  @Nested(NewHero) sheet!: NewHero;
}

export const characterCreated = characterCreatedEvent<Dimensioni, CreatedHero>({
  data: CreatedHero,
  character({ character: id, name, kind, sheet }) {
    const { skills = [], items = [], aquatic = false, ...figures } = copy(sheet);
    const fresh = { maxVitality: figures.vitality, knockedOut: false, dead: false, uses: {}, awards: [], money: 0 };
    return { ...figures, ...fresh, id, name, kind, skills, items, aquatic };
  },
});

function checkScale(play: Playing, name: string, value: number): void {
  const label = play.label(name);
  play.limit(
    value >= SCALE.min && value <= SCALE.max,
    'off-the-scale',
    [],
    msg('Characteristics and skills run from {min} to {max}, and {label} is {value}.', {
      min: SCALE.min,
      max: SCALE.max,
      label,
      value,
    }),
  );
}

function checkFigures(play: Playing, { characteristics, skills = [], items = [] }: NewHero): void {
  for (const name of CHARACTERISTICS) checkScale(play, name, characteristics[name]);
  skills.forEach(({ name, value }, index) => {
    checkScale(play, name, value);
    if (!findNamed(skills.slice(0, index), name)) return;
    refuse('listed-twice', [], msg('The skill {name} is there twice. List each once.', { name }));
  });
  for (const { name, weapon } of items) {
    const delay = weapon?.delay ?? 0;
    play.limit(
      delay >= -4 && delay <= 0,
      'out-of-range',
      [],
      msg('A weapon’s delay runs from -1 to -4, and that of {name} is {delay}.', { name, delay }),
    );
  }
}

export const createCharacter = createCharacterRule<Dimensioni, NewHero>({
  data: NewHero,
  decide(play, sheet) {
    checkFigures(play, sheet);
    return [
      characterCreated({ character: play.newCharacterId(sheet), name: sheet.name, kind: sheet.kind ?? 'pc', sheet }),
    ];
  },
});
