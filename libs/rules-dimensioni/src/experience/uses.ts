import { findNamed, type GameEvent, Int, isNpc } from '#ruleset';
import { SCALE } from '../characters/create.js';
import { ratingOf, Trait } from '../characters/traits.js';
import { event, type Hero, onCharacter, type Playing, rule } from '../game.js';
import { msg } from '../locales/index.js';

function move(hero: Hero, { skill: name, characteristic }: Trait, uses: number, rise: number): void {
  const skill = name === undefined ? undefined : findNamed(hero.skills, name);
  if (skill) {
    skill.uses = Math.max(0, (skill.uses ?? 0) + uses);
    skill.value += rise;
  } else if (characteristic) {
    hero.uses[characteristic] = Math.max(0, (hero.uses[characteristic] ?? 0) + uses);
    hero.characteristics[characteristic] += rise;
  }
}

export const traitName = ({ skill, characteristic }: Trait): string => skill ?? characteristic ?? '';

class Uses extends Trait {
  @Int({ min: 1 }) uses!: number;
}

export const usesGained = event({
  type: 'UsesGained',
  data: Uses,
  evolve: onCharacter((hero, data) => move(hero, data, data.uses, 0)),
  words: (data, { name, label }) =>
    msg('{character} marks {uses, plural, one {# use} other {# uses}} of {trait}.', {
      character: name(data.character),
      uses: data.uses,
      trait: label(traitName(data)),
    }),
});

class Rise extends Uses {
  @Int() level!: number;
}

export const traitRaised = event({
  type: 'TraitRaised',
  data: Rise,
  evolve: onCharacter((hero, data) => move(hero, data, -data.uses, 1)),
  words: (data, { name, label }) =>
    msg('{character} raises {trait} to {level}.', {
      character: name(data.character),
      trait: label(traitName(data)),
      level: data.level,
    }),
  facts: (data) => [{ kind: 'advancement', character: data.character, skill: traitName(data), level: data.level }],
});

/** The trait under the name that the sheet has for it. */
export function onSheet(play: Playing, hero: Hero, trait: Trait): Trait {
  const { name } = ratingOf(play, hero, trait);
  return { character: hero.id, ...(trait.characteristic ? { characteristic: trait.characteristic } : { skill: name }) };
}

/** A skill rises at its value + 1 uses and a characteristic at twice its value + 1. A rise spends them. */
export function gatherUses(play: Playing, hero: Hero, trait: Trait, gained: number): GameEvent[] {
  const { value, uses } = ratingOf(play, hero, trait);
  const cost = (from: number): number => Math.max(1, (trait.characteristic ? 2 * from : from) + 1);
  const events = [usesGained({ ...trait, uses: gained })];
  for (let from = Math.max(0, value), left = uses + gained; from < SCALE.max && left >= cost(from); from++) {
    events.push(traitRaised({ ...trait, uses: cost(from), level: from + 1 }));
    left -= cost(from);
  }
  return events;
}

class MarkUse extends Trait {
  @Int({ min: 1, default: 1 }) uses?: number;
}

export const markUse = rule({
  type: 'MarkUse',
  label: msg('Mark a use'),
  data: MarkUse,
  secret: isNpc,
  decide(play, data) {
    const hero = play.character(data.character);
    return gatherUses(play, hero, onSheet(play, hero, data), data.uses ?? 1);
  },
});
