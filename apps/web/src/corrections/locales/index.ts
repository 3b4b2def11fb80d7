// Compiled from the .po files beside it by `npm run messages`. Do not edit.
import { messagesOf } from '#i18n';

export const msg = messagesOf({
  it: [
    ["Allow anyway","Consenti comunque"],
    ["Amend","Rettifica"],
    ["Amend entry {seq}","Rettifica la voce {seq}"],
    ["Change what was wrong. The entry is decided again where it stood, with the dice that still fit.","Cambia ciò che era sbagliato. La voce viene decisa di nuovo al suo posto, con i dadi che valgono ancora."],
    ["Dice","Dadi"],
    ["How many came up odd is enough.","Basta anche quanti sono usciti dispari."],
    ["Later entries that would have gone differently","Voci successive che sarebbero andate diversamente"],
    ["Leave a roll empty to keep it, or type its faces with spaces between them.","Lascia vuoto un tiro per tenerlo, o scrivi le sue facce separate da spazi."],
    ["No later entry would have gone differently.","Nessuna voce successiva sarebbe andata diversamente."],
    ["No sheet would change.","Nessuna scheda cambierebbe."],
    ["Reason","Motivo"],
    ["Reveal","Rivela"],
    ["Reveal entry {seq}","Rivela la voce {seq}"],
    ["Reveal every earlier secret too","Rivela anche tutti i segreti precedenti"],
    ["The effect on today’s sheets","L’effetto sulle schede di oggi"],
    ["The entry stays in the record, struck through, and no longer counts. A void is final.","La voce resta nel registro, barrata, e non conta più. Un annullamento è definitivo."],
    ["The whole table will be able to read it. This cannot be taken back.","Tutto il tavolo potrà leggerla. Non si può tornare indietro."],
    ["They stand as they were played, unless you correct them too.","Restano come sono state giocate, a meno di correggere anche quelle."],
    ["This needs dice that were not rolled then. Type them in to see the outcome first, or let the ledger roll.","Servono dadi che allora non furono tirati. Scrivili per vedere prima l’esito, o lascia tirare il registro."],
    ["Void","Annulla"],
    ["Void entry {seq}","Annulla la voce {seq}"],
    ["Void entry {seq} too","Annulla anche la voce {seq}"],
    ["empty: the ledger rolls","vuoto: tira il registro"],
    ["was {faces}","era {faces}"],
  ],
});
