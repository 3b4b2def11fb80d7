import { knownNames, type NameList, type NameTable } from '#ruleset';

// Entries of version 2 were decided by these names: see "Names that rules know" in docs/translating.md.

const WEAPONS: NameTable = {
  sword: ['Sword', 'Spada', 'Espada'],
  dagger: ['Dagger', 'Pugnale', 'Daga'],
  axe: ['Axe', 'Ascia', 'Hacha'],
  spear: ['Spear', 'Lancia', 'Lanza'],
  bow: ['Bow', 'Arco', 'Arco'],
  pistol: ['Pistol', 'Pistola', 'Pistola'],
};

export const SKILLS = knownNames({
  ruled: {
    parry: ['Parry', 'Parare|Parata', 'Parar|Parada'],
    dodge: ['Dodge', 'Schivare|Schivata', 'Esquivar|Esquiva'],
    wrestling: ['Wrestling', 'Lotta|Lottare', 'Lucha|Luchar'],
    ride: ['Ride|Riding', 'Cavalcare', 'Cabalgar|Montar|Equitación'],
    swim: ['Swim|Swimming', 'Nuotare|Nuoto', 'Nadar|Natación'],
  },
  others: WEAPONS,
});

/** All that version 1 knew beside the keys. */
export const FIRST_ITALIAN_NAMES: ReadonlyMap<string, string> = new Map([
  ['parare', 'parry'],
  ['schivare', 'dodge'],
  ['lotta', 'wrestling'],
  ['cavalcare', 'ride'],
  ['nuotare', 'swim'],
]);

const CHARACTERISTICS = knownNames({
  ruled: {
    strength: ['Strength', 'Forza', 'Fuerza'],
    dexterity: ['Dexterity', 'Destrezza', 'Destreza'],
    knowledge: ['Knowledge', 'Conoscenza', 'Conocimiento'],
    will: ['Will', 'Volontà', 'Voluntad'],
    perception: ['Perception', 'Percezione', 'Percepción'],
  },
});

export const NAMES: NameList[] = [
  CHARACTERISTICS.offeredIn('characteristic'),
  SKILLS.offeredIn('skills.name', 'weapon.skill'),
  knownNames({ others: WEAPONS }).offeredIn('items.name'),
];
