import { defineWords } from '../i18n/index.js';

export const words = defineWords({
  title: ['Replay', 'Moviola'],
  play: ['Play', 'Avvia'],
  pause: ['Pause', 'Pausa'],
  first: ['To the start', 'All’inizio'],
  back: ['One entry back', 'Indietro di una voce'],
  forward: ['One entry on', 'Avanti di una voce'],
  last: ['To the end', 'Alla fine'],
  moment: ['Moment', 'Momento'],
  position: (step: number, steps: number) => [`${step} of ${steps}`, `${step} di ${steps}`],
  speed: ['Speed', 'Velocità'],
  story: ['The story', 'La storia'],
  keys: [
    'Space plays and pauses; ← and → step; Home and End jump.',
    'Spazio avvia e ferma; ← e → spostano di una voce; Inizio e Fine saltano.',
  ],
  wholeSheets: ['Whole sheets', 'Schede intere'],
  compare: ['Compare with the start', 'Confronta con l’inizio'],
  noSheets: ['No character had been made yet.', 'Non c’era ancora nessun personaggio.'],
});
