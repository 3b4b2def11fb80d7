import { defineWords } from '../i18n/index.js';

export const words = defineWords({
  audit: ['Audit', 'Verifica'],
  recap: ['Recap', 'Riassunto'],
  pages: ['Audit and recap', 'Verifica e riassunto'],
  lead: [
    'Checks that no entry was altered, that the ledger’s dice fell as recorded, and that the rules give the same outcomes.',
    'Controlla che nessuna voce sia stata alterata, che i dadi del registro siano quelli scritti e che le regole diano gli stessi esiti.',
  ],
  earlier: ['A receipt that you kept (optional)', 'Una ricevuta che hai conservato (facoltativa)'],
  earlierHelp: [
    'With one, the audit also shows whether anything up to that entry was rewritten. This browser remembers your last.',
    'Con una ricevuta la verifica mostra anche se qualcosa fino a quella voce è stato riscritto. Questo browser ricorda l’ultima.',
  ],
  run: ['Audit the record', 'Verifica il registro'],
  running: ['Checking every entry…', 'Controllo ogni voce…'],
  sound: ['The record is sound', 'Il registro è in ordine'],
  unsound: ['The record does not pass', 'Il registro non supera la verifica'],
  unsoundHint: [
    'Download the archive as evidence, and compare it with a backup or with someone’s receipt.',
    'Scarica l’archivio come prova, e confrontalo con un backup o con la ricevuta di qualcuno.',
  ],
  problems: ['Problems', 'Problemi'],
  warnings: ['Worth knowing', 'Da sapere'],
  receipt: ['Your receipt', 'La tua ricevuta'],
  receiptHelp: [
    'Keep it outside the ledger: in the group’s chat, for instance.',
    'Conservala fuori dal registro: per esempio nella chat del gruppo.',
  ],
  saveReceipt: ['Save as a file', 'Salva in un file'],
  limits: [
    'No audit can check dice rolled at the table. Whoever runs the server could rewrite what came after the last receipt that someone else holds.',
    'Nessuna verifica può controllare i dadi tirati al tavolo. Chi gestisce il server potrebbe riscrivere ciò che viene dopo l’ultima ricevuta in mano a qualcun altro.',
  ],
  recapLead: ['A session in short, for whoever missed it.', 'Una sessione in breve, per chi se l’è persa.'],
  noSessions: ['No session has been played yet', 'Non si è ancora giocata nessuna sessione'],
  noSessionsHint: ['The recap begins when the GM starts one.', 'Il riassunto comincia quando il master ne inizia una.'],
  notes: ['Notes', 'Note'],
  turningPoints: ['Turning points', 'Momenti decisivi'],
  loot: ['Loot', 'Bottino'],
  changes: ['How the sheets changed', 'Come sono cambiate le schede'],
  quiet: ['Nothing worth telling has happened yet.', 'Non è ancora successo nulla da raccontare.'],
  withSecrets: ['Include secrets and NPCs’ sheets', 'Includi i segreti e le schede dei PNG'],
  forChat: ['To paste into a chat', 'Da incollare in una chat'],
});
