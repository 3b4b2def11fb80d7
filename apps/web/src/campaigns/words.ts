import { defineWords } from '../i18n/index.js';

export const words = defineWords({
  title: ['Campaigns', 'Campagne'],
  lead: [
    'Every roll kept, every sheet replayable, every dispute settled.',
    'Ogni tiro annotato, ogni scheda da rivedere, ogni contestazione risolta.',
  ],
  create: ['New campaign', 'Nuova campagna'],
  none: ['The ledger is empty', 'Il registro è vuoto'],
  noneHint: ['Begin a campaign, or bring one in from a file.', 'Inizia una campagna, oppure portane una da un file.'],
  running: (session: number) => [`Session ${session} is under way`, `Sessione ${session} in corso`],
  unreadable: ['Cannot be opened', 'Non si apre'],
  files: ['Files and backups', 'File e backup'],
  import: ['Import an archive', 'Importa un archivio'],
  importHelp: [
    'One campaign, as a GM downloaded it. It is audited first. Its members will need new links.',
    'Una campagna, come l’ha scaricata un master. Prima viene verificata. Ai partecipanti serviranno nuovi link.',
  ],
  archive: ['Archive', 'Archivio'],
  restore: ['Restore a backup', 'Ripristina un backup'],
  restoreHelp: [
    'Every campaign in it, with its members, whose links go on working.',
    'Tutte le campagne che contiene, con i partecipanti, i cui link continuano a funzionare.',
  ],
  partlyHere: [
    'Some campaigns of this backup are already here, and stay as they are. You can restore the others.',
    'Alcune campagne di questo backup sono già qui, e restano come sono. Puoi ripristinare le altre.',
  ],
  restoreOnly: (id: string) => [`Restore only ${id}`, `Ripristina solo ${id}`],
  backupFile: ['Backup', 'Backup'],
  broughtIn: (count: number) => [
    count === 1 ? 'The campaign passed its audit and is in the ledger.' : `${count} campaigns are in the ledger.`,
    count === 1 ? 'La campagna ha superato la verifica ed è nel registro.' : `${count} campagne sono nel registro.`,
  ],
});
