import { defineWords } from '../../i18n/index.js';

export const words = defineWords({
  secret: ['Secret', 'In segreto'],
  secretHelp: ['Only the GM sees what is rolled or noted', 'Solo il master vede i tiri e le note'],
  realDice: ['Real dice', 'Dadi veri'],
  realDiceHelp: ['Roll at the table, and enter what came up', 'Tira al tavolo e indica che cosa è uscito'],
  allowAnyway: ['Allow anyway', 'Consenti comunque'],
  why: ['Why, for the record', 'Motivo, per il registro'],
  gmsCall: ['The GM allows it.', 'Il master lo consente.'],
  rollOdd: (count: number) =>
    count === 1
      ? ['Roll 1 die. Tap 1 if it is odd, or else 0.', 'Tira 1 dado. Tocca 1 se è dispari, altrimenti 0.']
      : [`Roll ${count} dice. How many came up odd?`, `Tira ${count} dadi. Quanti sono usciti dispari?`],
  rollSum: (dice: string) => [`Roll ${dice}. What came up?`, `Tira ${dice}. Che cosa è uscito?`],
  explodes: (top: number) => [
    `After each ${top}, roll that die again and enter that too.`,
    `Dopo ogni ${top} ritira quel dado e indica anche il nuovo risultato.`,
  ],
  draw: (count: number) =>
    count === 1
      ? ['Draw a card. Which is it?', 'Pesca una carta. Qual è?']
      : [`Draw ${count} cards. Which are they?`, `Pesca ${count} carte. Quali sono?`],
  typed: ['Or type it', 'Oppure scrivilo'],
  typedFaces: ['Or type the faces, with spaces between them', 'Oppure scrivi le facce, separate da spazi'],
  doesNotFit: [
    'These dice cannot give that. Check it and try again.',
    'Con questi dadi non può uscire. Controlla e riprova.',
  ],
  enter: ['Enter', 'Inserisci'],
  takeBack: ['Take back the last one', 'Togli l’ultimo'],
  ledgerRolls: ['Let the ledger roll the rest', 'Lascia tirare il resto al registro'],
  'red-joker': ['Red joker', 'Jolly rosso'],
  'black-joker': ['Black joker', 'Jolly nero'],
});
