import { defineWords } from '../i18n/index.js';

export const words = defineWords({
  manage: ['Manage the campaign', 'Gestione della campagna'],
  members: ['Members', 'Partecipanti'],
  settings: ['Settings', 'Impostazioni'],
  files: ['Files', 'File'],
  gmOnly: ['Only a GM manages the campaign', 'Solo il master gestisce la campagna'],
  gmOnlyHint: ['Ask your GM for what you need.', 'Chiedi al master ciò che ti serve.'],
  settingsLead: [
    'A change holds from now on and is written in the timeline. What was played stays as it was.',
    'Una modifica vale da adesso ed è scritta nella cronaca. Ciò che si è giocato resta com’era.',
  ],
  saved: ['The settings have changed.', 'Le impostazioni sono cambiate.'],
  archive: ['Archive', 'Archivio'],
  archiveLead: [
    'The whole campaign in one file, secrets included, to keep or to import elsewhere. Importing and backups are on the list of campaigns.',
    'Tutta la campagna in un file, segreti compresi, da conservare o da importare altrove. Importazione e backup sono nell’elenco delle campagne.',
  ],
  deleting: ['Delete the campaign', 'Elimina la campagna'],
  deletingLead: [
    'Its archive is first saved in the data folder. The members’ links stop working.',
    'Prima il suo archivio viene salvato nella cartella dei dati. I link dei partecipanti smettono di funzionare.',
  ],
  typeName: (name: string) => [`Type “${name}” to confirm`, `Scrivi «${name}» per confermare`],
  delete: ['Delete', 'Elimina'],
  deleted: (name: string) => [`${name} was deleted.`, `La campagna ${name} è stata eliminata.`],
});

export const memberWords = defineWords({
  lead: [
    'Each member signs in with a link of their own. Players see neither secrets nor NPCs’ sheets.',
    'Ogni partecipante entra con un link tutto suo. I giocatori non vedono i segreti né le schede dei PNG.',
  ],
  add: ['Add a member', 'Aggiungi un partecipante'],
  addAndLink: ['Add, and show their link', 'Aggiungi e mostra il link'],
  none: ['Nobody else is at the table yet', 'Al tavolo non c’è ancora nessun altro'],
  noneHint: [
    'Add each player, then let them scan their QR code.',
    'Aggiungi ogni giocatore, poi fagli inquadrare il suo codice QR.',
  ],
  name: ['Name', 'Nome'],
  role: ['Role', 'Ruolo'],
  player: ['Plays their own characters, and can open disputes.', 'Gioca i suoi personaggi e può aprire contestazioni.'],
  viewer: ['Reads what the table sees, and changes nothing.', 'Legge ciò che vede il tavolo e non cambia nulla.'],
  gm: ['Sees every secret and can change anything.', 'Vede ogni segreto e può cambiare tutto.'],
  plays: ['Plays', 'Interpreta'],
  noLink: ['No link yet', 'Ancora senza link'],
  edit: (name: string) => [`Change ${name}`, `Modifica ${name}`],
  newLink: ['New link', 'Nuovo link'],
  newLinkFor: (name: string) => [`New link for ${name}`, `Nuovo link per ${name}`],
  newLinkHelp: ['Their old link stops working at once.', 'Il vecchio link smette subito di funzionare.'],
  remove: ['Remove', 'Rimuovi'],
  removing: (name: string) => [`Remove ${name}`, `Rimuovi ${name}`],
  removeHelp: [
    'Their link stops working. Their entries stay.',
    'Il suo link smette di funzionare. Le sue voci restano.',
  ],
  erase: ['Also erase their name from past entries', 'Cancella anche il suo nome dalle voci passate'],
  linkOf: (name: string) => [`The link for ${name}`, `Il link per ${name}`],
  qr: ['QR code of the link', 'Codice QR del link'],
  link: ['Link', 'Link'],
  linkHelp: [
    'It is shown only this once. Whoever has it signs in as this member.',
    'Viene mostrato solo questa volta. Chi lo ha entra come questo partecipante.',
  ],
  address: ['This computer’s address', 'Indirizzo di questo computer'],
  localOnly: [
    'This link works only on this computer. For phones on your Wi-Fi, start Libro Mastro with the option --lan, then make a new link.',
    'Questo link funziona solo su questo computer. Per i telefoni sul tuo Wi-Fi, avvia Libro Mastro con l’opzione --lan e crea un nuovo link.',
  ],
});

export const playWords = defineWords({
  title: ['Enter a play file', 'Inserisci un file di gioco'],
  lead: [
    'A session played on paper, typed up as YAML. It is tried first, and nothing is written until you say so.',
    'Una sessione giocata su carta, trascritta in YAML. Prima viene provata, e nulla è scritto finché non confermi.',
  ],
  file: ['Play file', 'File di gioco'],
  badLine: [
    'Nothing was entered. Put the file right, then choose it again.',
    'Non è stato inserito nulla. Correggi il file e sceglilo di nuovo.',
  ],
  wouldAdd: (count: number) => [
    `The file is good: it would add ${count} ${count === 1 ? 'entry' : 'entries'}.`,
    `Il file va bene: aggiungerebbe ${count} ${count === 1 ? 'voce' : 'voci'}.`,
  ],
  nothingNew: [
    'Every step of this file is already in the ledger.',
    'Tutti i passi di questo file sono già nel registro.',
  ],
  skipped: (count: number) => [
    `Steps entered before, and skipped: ${count}.`,
    `Passi già inseriti, e saltati: ${count}.`,
  ],
  story: ['What it would enter, by line', 'Che cosa inserirebbe, riga per riga'],
  more: (count: number) => [`… and ${count} more.`, `… e altre ${count}.`],
  enter: ['Enter it', 'Inseriscilo'],
  added: (count: number) => [
    `${count} ${count === 1 ? 'entry was' : 'entries were'} added.`,
    count === 1 ? 'È stata aggiunta 1 voce.' : `Sono state aggiunte ${count} voci.`,
  ],
  read: ['Read the timeline', 'Leggi la cronaca'],
});
