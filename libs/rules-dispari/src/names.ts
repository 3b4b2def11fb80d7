import { findNamed, knownNames, nameKey, type NameList, type NameTable } from '#ruleset';

// Events hold these names, and entries were decided by them: see "Names that rules know" in docs/translating.md.

const GEAR: NameTable = {
  knife: ['Knife', 'Coltello', 'Cuchillo'],
  sword: ['Sword', 'Spada', 'Espada'],
  mace: ['Mace', 'Mazza', 'Maza'],
  cudgel: ['Cudgel', 'Randello', 'Garrote'],
  greatClub: ['Great club', 'Grande clava', 'Gran clava'],
  twoHandedSword: ['Two-handed sword', 'Spadone a due mani', 'Mandoble'],
  laserSword: ['Laser sword', 'Spada laser', 'Espada láser'],
  stone: ['Stone', 'Sasso', 'Piedra'],
  javelin: ['Javelin', 'Giavellotto', 'Jabalina'],
  throwingKnife: ['Throwing knife', 'Coltello da lancio', 'Cuchillo arrojadizo'],
  shuriken: ['Shuriken', 'Shuriken', 'Shuriken'],
  sling: ['Sling', 'Fionda', 'Honda'],
  bow: ['Bow', 'Arco', 'Arco'],
  crossbow: ['Crossbow', 'Balestra', 'Ballesta'],
  pistol: ['Pistol', 'Pistola', 'Pistola'],
  huntingRifle: ['Hunting rifle', 'Fucile da caccia', 'Rifle de caza'],
  assaultRifle: ['Assault rifle', 'Fucile d’assalto', 'Fusil de asalto'],
  grenade: ['Grenade', 'Granata', 'Granada'],
  lightArmour: ['Light armour', 'Armatura leggera', 'Armadura ligera'],
  heavyArmour: ['Heavy armour', 'Armatura pesante', 'Armadura pesada'],
  veryHeavyArmour: ['Very heavy armour', 'Armatura molto pesante', 'Armadura muy pesada'],
  shield: ['Shield', 'Scudo', 'Escudo'],
  hooves: ['Hooves', 'Zoccoli', 'Cascos'],
  claws: ['Claws', 'Artigli', 'Garras'],
  bite: ['Bite', 'Morso', 'Mordisco'],
};

const CREATURES: NameTable = {
  ordinary: ['Ordinary person', 'Persona comune', 'Persona corriente'],
  skilled: ['Skilled person', 'Persona esperta', 'Persona experta'],
  horse: ['Horse', 'Cavallo', 'Caballo'],
  tiger: ['Tiger', 'Tigre', 'Tigre'],
  cat: ['Cat', 'Gatto', 'Gato'],
  sparrow: ['Sparrow', 'Passero', 'Gorrión'],
  zombie: ['Zombie', 'Zombi', 'Zombi'],
};

const PROFESSIONS: NameTable = {
  adventurer: ['Adventurer', 'Avventuriero|Avventuriera', 'Aventurero|Aventurera'],
  scout: ['Scout', 'Esploratore|Esploratrice', 'Explorador|Exploradora'],
  instinct: ['Instinct', 'Istinto', 'Instinto'],
  trade: ['Trade', 'Mestiere', 'Oficio'],
};

const TALENTS: NameTable = {
  hide: ['Thick hide', 'Pelle spessa', 'Piel gruesa'],
};

const CHARACTERISTICS: NameTable = {
  cor: ['COR|Body', 'COR|Corpo', 'COR|Cuerpo'],
  des: ['DES|Dexterity', 'DES|Destrezza', 'DES|Destreza'],
  men: ['MEN|Mind', 'MEN|Mente', 'MEN|Mente'],
};

export const NAME_LANGUAGES = ['en', 'it', 'es'] as const;
export type NameLanguage = (typeof NAME_LANGUAGES)[number];

const READY_MADE = { ...GEAR, ...CREATURES, ...PROFESSIONS, ...TALENTS };
const KNOWN = knownNames({ others: READY_MADE });

/** The name under which a ready-made thing is stored. */
export const readyMadeName = (key: string, language: NameLanguage): string =>
  READY_MADE[key]![NAME_LANGUAGES.indexOf(language)]!;

/** A stored name, in the reader's language if it is a ready-made one. */
export const called = KNOWN.words;

/** Equal for two names of one thing. Version 1 knew no translations, and told accents apart. */
export const sameNameKey = (name: string, version: number): string => (version < 2 ? nameKey(name) : KNOWN.keyOf(name));

export function findCalled<T extends { name: string }>(
  things: readonly T[],
  name: string,
  version: number,
): T | undefined {
  return version < 2 ? findNamed(things, name) : KNOWN.find(things, name);
}

export const NAMES: NameList[] = [
  knownNames({ ruled: CHARACTERISTICS }).offeredIn('characteristic'),
  knownNames({ others: PROFESSIONS }).offeredIn('professions.name', 'profession'),
  knownNames({ others: GEAR }).offeredIn('items.name'),
  knownNames({ others: TALENTS }).offeredIn('talents.name'),
];
