import { defineWords } from '../i18n/index.js';

export const words = defineWords({
  title: ['Sheets', 'Schede'],
  lead: [
    'Choose any figure to see why it is what it is.',
    'Scegli un valore qualsiasi per vedere come ci si è arrivati.',
  ],
  moment: ['As they stood', 'Com’erano'],
  now: ['Now', 'Adesso'],
  since: ['Compared with', 'A confronto con'],
  nothing: ['Nothing', 'Niente'],
  atEntry: ['After an entry…', 'Dopo una voce…'],
  entryNumber: ['Entry number', 'Numero della voce'],
  startOf: (session: number) => [`Start of session ${session}`, `Inizio della sessione ${session}`],
  endOf: (session: number) => [`End of session ${session}`, `Fine della sessione ${session}`],
  differences: ['What is different', 'Che cosa è cambiato'],
  same: ['The sheets are the same at both moments.', 'Le schede sono uguali nei due momenti.'],
  npcs: (count: number) => [`NPCs (${count})`, `PNG (${count})`],
  retired: (count: number) => [`Retired (${count})`, `Ritirati (${count})`],
  none: ['No characters here yet', 'Qui non ci sono ancora personaggi'],
  noneHint: ['Make one, or choose a later moment.', 'Creane uno, oppure scegli un momento successivo.'],
  newCharacter: ['New character', 'Nuovo personaggio'],
  asOf: (seq: number) => [`as of entry ${seq}`, `alla voce ${seq}`],
  behind: ['The entries behind it, newest first', 'Le voci che lo spiegano, dalla più recente'],
  older: (count: number) => [`Show older ones (${count})`, `Mostra le precedenti (${count})`],
  never: ['No entry has changed this figure.', 'Nessuna voce ha cambiato questo valore.'],
});
