// Compiled from the .po files beside it by `npm run messages`. Do not edit.
import { messagesOf } from '#i18n';

export const msg = messagesOf({
  it: [
    ["A session played on paper, typed up as YAML. It is tried first, and nothing is written until you say so.","Una sessione giocata su carta, trascritta in YAML. Prima viene provata, e nulla è scritto finché non confermi."],
    ["Archive","Archivio"],
    ["Backup","Backup"],
    ["Begin a campaign, or bring one in from a file.","Inizia una campagna, oppure portane una da un file."],
    ["Bring back a campaign","Recupera una campagna"],
    ["Campaigns","Campagne"],
    ["Cannot be opened","Non si apre"],
    ["Enter a play file","Inserisci un file di gioco"],
    ["Every campaign in it, with its members, whose links go on working.","Tutte le campagne che contiene, con i partecipanti, i cui link continuano a funzionare."],
    ["Every roll kept, every sheet replayable, every dispute settled.","Ogni tiro annotato, ogni scheda da rivedere, ogni contestazione risolta."],
    ["Files and backups","File e backup"],
    ["Import an archive","Importa un archivio"],
    ["New campaign","Nuova campagna"],
    ["One campaign, as a GM downloaded it. It is audited first. Its members will need new links.","Una campagna, come l’ha scaricata un master. Prima viene verificata. Ai partecipanti serviranno nuovi link."],
    ["Restore a backup","Ripristina un backup"],
    ["Restore only {id}","Ripristina solo {id}"],
    ["Session {session} is under way","Sessione {session} in corso"],
    ["Some campaigns of this backup are already here, and stay as they are. You can restore the others.","Alcune campagne di questo backup sono già qui, e restano come sono. Puoi ripristinare le altre."],
    ["The ledger is empty","Il registro è vuoto"],
    ["{count, plural, one {The campaign passed its audit and is in the ledger.} other {# campaigns are in the ledger.}}","{count, plural, one {La campagna ha superato la verifica ed è nel registro.} other {# campagne sono nel registro.}}"],
    ["{entries, plural, one {# entry} other {{entries, number, ::group-auto} entries}}, {sessions, plural, one {# session} other {# sessions}}","{entries, plural, one {# voce} other {{entries, number, ::group-auto} voci}}, {sessions, plural, one {# sessione} other {# sessioni}}"],
  ],
});
