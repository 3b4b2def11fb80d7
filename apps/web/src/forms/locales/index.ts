// Compiled from the .po files beside it by `npm run messages`. Do not edit.
import { messagesOf } from '#i18n';

export const msg = messagesOf({
  it: [
    ["Add","Aggiungi"],
    ["Add to {list}","Aggiungi a {list}"],
    ["Another, by name","Un altro valore, per nome"],
    ["Choose…","Scegli…"],
    ["Lower {field}","Diminuisci {field}"],
    ["Nobody","Nessuno"],
    ["None","Niente"],
    ["Not stated","Non indicato"],
    ["Raise {field}","Aumenta {field}"],
    ["Remove row {n} of {list}","Togli la riga {n} di {list}"],
    ["There is nothing to choose from yet.","Non c’è ancora nulla da scegliere."],
    ["This is needed.","Questo serve."],
  ],
});
