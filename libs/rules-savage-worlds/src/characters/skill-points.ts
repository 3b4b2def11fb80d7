import type { Budget } from '#ruleset';

/** The book's skills under their attributes, each in English, Italian and Spanish. */
const LINKED = {
  agility: [
    ...['athletics', 'atletica', 'atletismo', 'boating', 'navigare', 'navegar', 'driving', 'guidare', 'conducir'],
    ...['fighting', 'combattere', 'pelear', 'lockpicking', 'scassinare', 'forzar cerraduras'],
    ...['piloting', 'pilotare', 'pilotar', 'riding', 'cavalcare', 'cabalgar', 'shooting', 'sparare', 'disparar'],
    ...['stealth', 'furtività', 'sigilo', 'swimming', 'nuotare', 'nadar', 'throwing', 'lanciare', 'lanzar'],
  ],
  smarts: [
    ...['gambling', 'gioco d’azzardo', 'apostar', 'healing', 'guarigione', 'curare', 'sanar'],
    ...['investigation', 'investigare', 'investigar', 'knowledge', 'conoscenza', 'conocimiento'],
    ...['notice', 'percezione', 'notar', 'repair', 'riparare', 'reparar', 'streetwise', 'bassifondi', 'callejear'],
    ...['survival', 'sopravvivenza', 'supervivencia', 'taunt', 'provocare', 'provocar'],
    ...['tracking', 'seguire tracce', 'rastrear'],
  ],
  spirit: ['intimidation', 'intimidire', 'intimidar', 'persuasion', 'persuasione', 'persuadere', 'persuadir'],
  strength: ['climbing', 'scalare', 'trepar'],
};

/** A d4 costs a point and so does each step, or two above the skill's attribute. A table's own skill has no attribute. */
export const SKILL_POINTS: Budget = {
  label: 'skills',
  sum: 'skills.*.die',
  total: 15,
  from: 2,
  step: 2,
  doubleAbove: Object.fromEntries(Object.entries(LINKED).map(([name, skills]) => [`attributes.${name}`, skills])),
};
