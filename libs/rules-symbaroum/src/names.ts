import { findNamed, knownNames, type NameList } from '#ruleset';

// Entries of version 2 were decided by these names: see "Names that rules know" in docs/translating.md.

export const WEAPON_QUALITIES = knownNames({
  ruled: {
    precise: ['Precise', 'Precisa|Preciso', 'Precisa|Preciso'],
    deepImpact: ['Deep impact', 'Impatto profondo', 'Impacto agravado|Impacto profundo'],
    balanced: ['Balanced', 'Bilanciata|Bilanciato|Equilibrata|Equilibrato', 'Equilibrada|Equilibrado|Balanceada'],
  },
});

export const ARMOUR_QUALITIES = knownNames({
  ruled: {
    flexible: ['Flexible', 'Flessibile', 'Flexible|Cómoda'],
    cumbersome: ['Cumbersome', 'Ingombrante', 'Aparatosa|Aparatoso|Engorrosa|Incómoda'],
  },
});

export const ABILITIES = knownNames({
  ruled: {
    healer: ['Healer|Medicus', 'Guaritore|Guaritrice|Medico|Medicus', 'Sanador|Sanadora|Médico|Curandero|Medicus'],
  },
});

export function findAbility<T extends { name: string }>(abilities: T[], name: string, version: number): T | undefined {
  return version < 2 ? findNamed(abilities, name) : ABILITIES.find(abilities, name);
}

export const FOLK = knownNames({
  others: {
    human: ['Human', 'Umano|Umana', 'Humano|Humana'],
    changeling: ['Changeling', 'Cangiante', 'Trocalengo'],
    dwarf: ['Dwarf', 'Nano|Nana', 'Enano|Enana'],
    elf: ['Elf', 'Elfo|Elfa', 'Elfo|Elfa'],
    goblin: ['Goblin', 'Goblin', 'Trasgo|Goblin'],
    ogre: ['Ogre', 'Ogre', 'Ogro'],
    troll: ['Troll', 'Troll', 'Troll|Trol'],
  },
});

const GEAR = knownNames({ others: { driedFood: ['Dried food', 'Cibo essiccato', 'Comida seca'] } });

const ATTRIBUTES = knownNames({
  ruled: {
    accurate: ['Accurate', 'Precisione', 'Diestro'],
    cunning: ['Cunning', 'Astuzia', 'Inteligente|Astuto'],
    discreet: ['Discreet', 'Furtività', 'Discreto'],
    persuasive: ['Persuasive', 'Persuasione', 'Persuasivo'],
    quick: ['Quick', 'Rapidità', 'Ágil'],
    resolute: ['Resolute', 'Tenacia', 'Tenaz'],
    strong: ['Strong', 'Vigore', 'Fuerte'],
    vigilant: ['Vigilant', 'Attenzione', 'Atento'],
  },
});

export const NAMES: NameList[] = [
  ATTRIBUTES.offeredIn('attribute'),
  WEAPON_QUALITIES.offeredIn('weapon.qualities'),
  ARMOUR_QUALITIES.offeredIn('qualities'),
  ABILITIES.offeredIn('abilities.name'),
  FOLK.offeredIn('folk', 'wearer'),
  GEAR.offeredIn('items.name'),
];
