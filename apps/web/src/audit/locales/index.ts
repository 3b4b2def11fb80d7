// Compiled from the .po files beside it by `npm run messages`. Do not edit.
import { messagesOf } from '#i18n';

export const msg = messagesOf({
  it: [
    ["A receipt that you kept (optional)","Una ricevuta che hai conservato (facoltativa)"],
    ["A session in short, for whoever missed it.","Una sessione in breve, per chi se l’è persa."],
    ["Audit","Verifica"],
    ["Audit and recap","Verifica e riassunto"],
    ["Audit the record","Verifica il registro"],
    ["Checking every entry…","Controllo ogni voce…"],
    ["Checks that no entry was altered, that the ledger’s dice fell as recorded, and that the rules give the same outcomes.","Controlla che nessuna voce sia stata alterata, che i dadi del registro siano quelli scritti e che le regole diano gli stessi esiti."],
    ["Download the archive as evidence, and compare it with a backup or with someone’s receipt.","Scarica l’archivio come prova, e confrontalo con un backup o con la ricevuta di qualcuno."],
    ["How the sheets changed","Come sono cambiate le schede"],
    ["Include secrets and NPCs’ sheets","Includi i segreti e le schede dei PNG"],
    ["Keep it outside the ledger: in the group’s chat, for instance.","Conservala fuori dal registro: per esempio nella chat del gruppo."],
    ["Loot","Bottino"],
    ["No audit can check dice rolled at the table. Whoever runs the server could rewrite what came after the last receipt that someone else holds.","Nessuna verifica può controllare i dadi tirati al tavolo. Chi gestisce il server potrebbe riscrivere ciò che viene dopo l’ultima ricevuta in mano a qualcun altro."],
    ["No session has been played yet","Non si è ancora giocata nessuna sessione"],
    ["Notes","Note"],
    ["Nothing worth telling has happened yet.","Non è ancora successo nulla da raccontare."],
    ["Problems","Problemi"],
    ["Recap","Riassunto"],
    ["Save as a file","Salva in un file"],
    ["The recap begins when the GM starts one.","Il riassunto comincia quando il master ne inizia una."],
    ["The record does not pass","Il registro non supera la verifica"],
    ["The record is sound","Il registro è in ordine"],
    ["To paste into a chat","Da incollare in una chat"],
    ["Turning points","Momenti decisivi"],
    ["With one, the audit also shows whether anything up to that entry was rewritten. This browser remembers your last.","Con una ricevuta la verifica mostra anche se qualcosa fino a quella voce è stato riscritto. Questo browser ricorda l’ultima."],
    ["Worth knowing","Da sapere"],
    ["Your receipt","La tua ricevuta"],
  ],
});
