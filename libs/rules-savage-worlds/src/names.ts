import { knownNames, nameKey, type NameList, type NameTable } from '#ruleset';

// Entries of version 2 were decided by these names: see "Names that rules know" in docs/translating.md.

const ATTRIBUTES: NameTable = {
  agility: ['Agility', 'Agilità', 'Agilidad'],
  smarts: ['Smarts', 'Intelligenza', 'Astucia|Inteligencia'],
  spirit: ['Spirit', 'Spirito', 'Espíritu'],
  strength: ['Strength', 'Forza', 'Fuerza'],
  vigor: ['Vigor|Vigour', 'Vigore', 'Vigor'],
};

const RULED_SKILLS: NameTable = {
  fighting: ['Fighting', 'Combattere|Combattimento', 'Pelear|Pelea|Combatir|Combate|Luchar'],
  shooting: ['Shooting', 'Sparare', 'Disparar|Disparo'],
  throwing: ['Throwing', 'Lanciare', 'Lanzar|Arrojar'],
  healing: ['Healing', 'Guarigione|Guarire|Curare', 'Sanar|Curar|Curación|Medicina'],
  taunt: ['Taunt', 'Provocare|Schernire', 'Provocar'],
  intimidation: ['Intimidation', 'Intimidire|Intimidazione', 'Intimidar|Intimidación'],
  persuasion: ['Persuasion', 'Persuasione|Persuadere', 'Persuasión|Persuadir'],
  athletics: ['Athletics', 'Atletica', 'Atletismo'],
};

const OTHER_SKILLS: NameTable = {
  boating: ['Boating', 'Navigare', 'Navegar'],
  climbing: ['Climbing', 'Scalare|Arrampicarsi', 'Trepar'],
  driving: ['Driving', 'Guidare', 'Conducir'],
  gambling: ['Gambling', 'Gioco d’azzardo', 'Apostar'],
  investigation: ['Investigation', 'Investigare', 'Investigar'],
  knowledge: ['Knowledge', 'Conoscenza', 'Conocimiento'],
  lockpicking: ['Lockpicking', 'Scassinare', 'Forzar cerraduras'],
  notice: ['Notice', 'Percezione|Notare', 'Notar'],
  piloting: ['Piloting', 'Pilotare', 'Pilotar'],
  repair: ['Repair', 'Riparare', 'Reparar'],
  riding: ['Riding', 'Cavalcare', 'Cabalgar'],
  stealth: ['Stealth', 'Furtività', 'Sigilo'],
  streetwise: ['Streetwise', 'Bassifondi|Conoscenza della strada', 'Callejear'],
  survival: ['Survival', 'Sopravvivenza', 'Supervivencia'],
  swimming: ['Swimming', 'Nuotare', 'Nadar'],
  tracking: ['Tracking', 'Seguire tracce', 'Rastrear'],
};

const OTHER_ROLLS: NameTable = {
  recovery: ['Recovery', 'Riprendersi|Recupero', 'Recuperación'],
  damage: ['Damage', 'Danno|Danni', 'Daño'],
};

export const SKILLS = knownNames({ ruled: RULED_SKILLS, others: OTHER_SKILLS });
const TRAITS = knownNames({ ruled: { ...ATTRIBUTES, ...RULED_SKILLS }, others: OTHER_SKILLS });
/** What a Leadership Edge may apply to. */
export const ROLLS = knownNames({ ruled: { ...ATTRIBUTES, ...RULED_SKILLS, ...OTHER_ROLLS }, others: OTHER_SKILLS });

/** `fighting` for "Combattere". Version 1 knew only the English. */
export function traitKey(trait: string, version: number): string {
  const known = version < 2 ? undefined : TRAITS.get(trait);
  return known?.ruled ? known.key : nameKey(trait);
}

export const NAMES: NameList[] = [
  SKILLS.offeredIn('skills.name', 'newSkill'),
  TRAITS.offeredIn('trait', 'against'),
  ROLLS.offeredIn('appliesTo'),
];
