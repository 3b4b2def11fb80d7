// Compiled from the .po files beside it by `npm run messages`. Do not edit.
import { messagesOf } from '#i18n';

export const msg = messagesOf({
  it: [
    ["The entry would be larger than 1 MiB. Split the command into smaller ones.","La voce supererebbe 1 MiB. Dividi il comando in comandi più piccoli."],
    ["The latest entry is {seq}, not {ifMatch}. Look at what has happened, and send the command again if it still holds.","L’ultima voce è la {seq}, non la {ifMatch}. Guarda che cosa è successo, e invia di nuovo il comando se vale ancora."],
    ["There is already a campaign {id}. Choose another id.","Esiste già una campagna {id}. Scegli un altro id."],
    ["There is no campaign {id}.","La campagna {id} non esiste."],
    ["This Idempotency-Key was used for another command, entry {seq}. Use a new key for a new command.","Questa Idempotency-Key è stata usata per un altro comando, la voce {seq}. Per un comando nuovo serve una chiave nuova."],
  ],
  es: [
    ["The entry would be larger than 1 MiB. Split the command into smaller ones.","La entrada superaría 1 MiB. Divide el comando en otros más pequeños."],
    ["The latest entry is {seq}, not {ifMatch}. Look at what has happened, and send the command again if it still holds.","La última entrada es la {seq}, no la {ifMatch}. Mira lo que ha pasado y vuelve a enviar el comando si aún vale."],
    ["There is already a campaign {id}. Choose another id.","Ya existe una campaña {id}. Elige otro id."],
    ["There is no campaign {id}.","No existe la campaña {id}."],
    ["This Idempotency-Key was used for another command, entry {seq}. Use a new key for a new command.","Esta Idempotency-Key se usó para otro comando, la entrada {seq}. Usa una clave nueva para un comando nuevo."],
  ],
});
