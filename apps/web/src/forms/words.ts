import { defineWords } from '../i18n/index.js';

export const words = defineWords({
  none: ['None', 'Niente'],
  unsaid: ['Not stated', 'Non indicato'],
  nobody: ['Nobody', 'Nessuno'],
  choose: ['Choose…', 'Scegli…'],
  nothingToChoose: ['There is nothing to choose from yet.', 'Non c’è ancora nulla da scegliere.'],
  needed: ['This is needed.', 'Questo serve.'],
  add: ['Add', 'Aggiungi'],
  another: ['Another, by name', 'Un altro valore, per nome'],
  addTo: (list: string) => [`Add to ${list}`, `Aggiungi a ${list}`],
  remove: (list: string, n: number) => [`Remove row ${n} of ${list}`, `Togli la riga ${n} di ${list}`],
  less: (field: string) => [`Lower ${field}`, `Diminuisci ${field}`],
  more: (field: string) => [`Raise ${field}`, `Aumenta ${field}`],
});
