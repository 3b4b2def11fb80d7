import { defineWords } from '../i18n/index.js';

export const words = defineWords({
  title: ['Reports', 'Statistiche'],
  lead: [
    'Voided and replaced entries do not count, except among the dice: every roll ever made stays.',
    'Le voci annullate o sostituite non contano, tranne che per i dadi: ogni tiro fatto resta.',
  ],
  csvOf: (report: string) => [`${report} as CSV`, `${report} in CSV`],
  figures: ['Show the figures', 'Mostra i numeri'],
  session: ['Session', 'Sessione'],
  start: ['Start', 'Inizio'],
  between: ['Between', 'Fuori sessione'],
  character: ['Character', 'Personaggio'],
  others: ['Everyone else', 'Tutti gli altri'],
  damageBySession: ['Damage by session', 'Danni per sessione'],
  damageByCharacter: ['Who took the damage', 'Chi ha subito i danni'],
  noDamage: ['Nobody has been hurt yet.', 'Nessuno si è ancora fatto male.'],
  rises: ['Rises so far, by session', 'Avanzamenti accumulati, per sessione'],
  noRises: ['Nobody has advanced yet.', 'Nessuno è ancora avanzato.'],
  cursed: ['Are my dice cursed?', 'I miei dadi sono maledetti?'],
  cursedLead: [
    'What everyone rolled, against what fair dice give on average. With many rollers, one will look odd by chance alone.',
    'Quanto ha tirato ognuno, rispetto alla media di dadi onesti. Se a tirare sono in tanti, qualcuno sembrerà strano per puro caso.',
  ],
  noRolls: ['No die has been rolled yet.', 'Non è ancora stato tirato nessun dado.'],
  roller: ['Who', 'Chi'],
  table: (who: string) => [`${who}, at the table`, `${who}, al tavolo`],
  ledger: (who: string) => [`${who}, by the ledger`, `${who}, dal registro`],
  rolls: ['Rolls', 'Tiri'],
  rolled: ['Rolled', 'Uscito'],
  expected: ['Expected', 'Atteso'],
  reading: ['In short', 'In breve'],
  ordinary: ['Ordinary luck', 'Fortuna normale'],
  high: (odds: string) => [
    `High: fair dice stray this far 1 time in ${odds}`,
    `Alti: con dadi onesti capita 1 volta su ${odds}`,
  ],
  low: (odds: string) => [
    `Low: fair dice stray this far 1 time in ${odds}`,
    `Bassi: con dadi onesti capita 1 volta su ${odds}`,
  ],
  spreadsheets: ['For a spreadsheet', 'Per un foglio di calcolo'],
  semicolons: [
    'Separate with semicolons, as Excel expects in Italy and much of Europe',
    'Separa con il punto e virgola, come vuole Excel in Italia',
  ],
  links: ['Report links', 'Link alle statistiche'],
  linksLead: [
    'A link lets a spreadsheet keep itself up to date. It reads the table’s reports, with no secrets, and nothing else.',
    'Con un link un foglio di calcolo si aggiorna da solo. Legge le statistiche del tavolo, senza segreti, e nient’altro.',
  ],
  linkName: ['What the link is for', 'A che cosa serve il link'],
  makeLink: ['Make a link', 'Crea un link'],
  revoke: ['Revoke', 'Revoca'],
  revoking: (name: string) => [`Revoke ${name}`, `Revoca ${name}`],
  report: ['Report', 'Statistica'],
  address: ['Address', 'Indirizzo'],
  addressHelp: ['It is shown only this once.', 'Viene mostrato solo questa volta.'],
});

export const reportNames = defineWords({
  damage: ['Damage', 'Danni'],
  advancement: ['Advancement', 'Avanzamenti'],
  dice: ['Luck of the dice', 'Fortuna ai dadi'],
  rolls: ['Every roll', 'Tutti i tiri'],
  tests: ['Tests and attacks', 'Prove e attacchi'],
  loot: ['Loot', 'Bottino'],
  sessions: ['Sessions', 'Sessioni'],
  sheets: ['Sheets by session', 'Schede per sessione'],
  disputes: ['Disputes', 'Contestazioni'],
});

export type ReportName = keyof typeof reportNames.en;
