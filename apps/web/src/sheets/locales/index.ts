// Compiled from the .po files beside it by `npm run messages`. Do not edit.
import { messagesOf } from '#i18n';

export const msg = messagesOf({
  it: [
    ["After an entry…","Dopo una voce…"],
    ["As they stood","Com’erano"],
    ["Choose any figure to see why it is what it is.","Scegli un valore qualsiasi per vedere come ci si è arrivati."],
    ["Compared with","A confronto con"],
    ["End of session {session}","Fine della sessione {session}"],
    ["Entry number","Numero della voce"],
    ["Entry {seq}","Voce {seq}"],
    ["Make one, or choose a later moment.","Creane uno, oppure scegli un momento successivo."],
    ["NPCs ({count})","PNG ({count})"],
    ["New character","Nuovo personaggio"],
    ["No","No"],
    ["No characters here yet","Qui non ci sono ancora personaggi"],
    ["No entry has changed this figure.","Nessuna voce ha cambiato questo valore."],
    ["Nothing","Niente"],
    ["Now","Adesso"],
    ["Retired ({count})","Ritirati ({count})"],
    ["Sheets","Schede"],
    ["Show older ones ({count})","Mostra le precedenti ({count})"],
    ["Start of session {session}","Inizio della sessione {session}"],
    ["The entries behind it, newest first","Le voci che lo spiegano, dalla più recente"],
    ["The sheets are the same at both moments.","Le schede sono uguali nei due momenti."],
    ["What is different","Che cosa è cambiato"],
    ["Yes","Sì"],
    ["as of entry {seq}","alla voce {seq}"],
    ["was","era"],
    ["{figure}: why {value}?","{figure}: perché {value}?"],
  ],
});
