import { defineWords } from '../i18n/index.js';

export const words = defineWords({
  void: ['Void', 'Annulla'],
  amend: ['Amend', 'Rettifica'],
  reveal: ['Reveal', 'Rivela'],
  voidEntry: (seq: number) => [`Void entry ${seq}`, `Annulla la voce ${seq}`],
  amendEntry: (seq: number) => [`Amend entry ${seq}`, `Rettifica la voce ${seq}`],
  revealEntry: (seq: number) => [`Reveal entry ${seq}`, `Rivela la voce ${seq}`],
  voidHelp: [
    'The entry stays in the record, struck through, and no longer counts. A void is final.',
    'La voce resta nel registro, barrata, e non conta più. Un annullamento è definitivo.',
  ],
  amendHelp: [
    'Change what was wrong. The entry is decided again where it stood, with the dice that still fit.',
    'Cambia ciò che era sbagliato. La voce viene decisa di nuovo al suo posto, con i dadi che valgono ancora.',
  ],
  revealHelp: [
    'The whole table will be able to read it. This cannot be taken back.',
    'Tutto il tavolo potrà leggerla. Non si può tornare indietro.',
  ],
  revealAll: ['Reveal every earlier secret too', 'Rivela anche tutti i segreti precedenti'],
  reason: ['Reason', 'Motivo'],
  dice: ['Dice', 'Dadi'],
  diceHelp: [
    'Leave a roll empty to keep it, or type its faces with spaces between them.',
    'Lascia vuoto un tiro per tenerlo, o scrivi le sue facce separate da spazi.',
  ],
  oddHelp: ['How many came up odd is enough.', 'Basta anche quanti sono usciti dispari.'],
  was: (faces: string) => [`was ${faces}`, `era ${faces}`],
  newRoll: ['empty: the ledger rolls', 'vuoto: tira il registro'],
  today: ['The effect on today’s sheets', 'L’effetto sulle schede di oggi'],
  noChange: ['No sheet would change.', 'Nessuna scheda cambierebbe.'],
  needsDice: [
    'This needs dice that were not rolled then. Type them in to see the outcome first, or let the ledger roll.',
    'Servono dadi che allora non furono tirati. Scrivili per vedere prima l’esito, o lascia tirare il registro.',
  ],
  affected: ['Later entries that would have gone differently', 'Voci successive che sarebbero andate diversamente'],
  affectedHelp: [
    'They stand as they were played, unless you correct them too.',
    'Restano come sono state giocate, a meno di correggere anche quelle.',
  ],
  unaffected: ['No later entry would have gone differently.', 'Nessuna voce successiva sarebbe andata diversamente.'],
  voidToo: (seq: number) => [`Void entry ${seq} too`, `Annulla anche la voce ${seq}`],
  allow: ['Allow anyway', 'Consenti comunque'],
});
