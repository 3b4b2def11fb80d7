import { defineWords } from '../i18n/index.js';

export const commonWords = defineWords({
  close: ['Close', 'Chiudi'],
  cancel: ['Cancel', 'Lascia stare'],
  save: ['Save', 'Salva'],
  loading: ['Reading the ledger…', 'Leggo il registro…'],
  tryAgain: ['Try again', 'Riprova'],
  messages: ['Messages', 'Avvisi'],
  yes: ['Yes', 'Sì'],
  no: ['No', 'No'],
  session: (number: number) => [`Session ${number}`, `Sessione ${number}`],
  entry: (seq: number) => [`Entry ${seq}`, `Voce ${seq}`],
  gm: ['GM', 'Master'],
  player: ['Player', 'Giocatore'],
  viewer: ['Viewer', 'Spettatore'],
});
