import { findNamed, knownNames, type NameList } from '#ruleset';

// Entries of version 2 were decided by these names: see "Names that rules know" in docs/translating.md.

const CHARACTERISTICS = knownNames({
  ruled: {
    strength: ['Strength', 'Forza', 'Fuerza'],
    agility: ['Agility', 'Agilità', 'Agilidad|Agi'],
    constitution: ['Constitution', 'Costituzione', 'Constitución|Const'],
  },
});

/** A characteristic or a skill. Version 1 knew no translations, and told accents apart. */
export function findTrait<T extends { name: string }>(
  traits: readonly T[],
  name: string,
  version = Infinity,
): T | undefined {
  return version < 2 ? findNamed(traits, name) : CHARACTERISTICS.find(traits, name);
}

export const NAMES: NameList[] = [CHARACTERISTICS.offeredIn('characteristic')];
