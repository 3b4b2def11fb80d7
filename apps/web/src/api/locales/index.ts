// Compiled from the .po files beside it by `npm run messages`. Do not edit.
import { messagesOf } from '#i18n';

export const msg = messagesOf({
  it: [
    ["That member has been removed.","Quel membro è stato rimosso."],
    ["The file was saved again or moved after it was chosen.","Il file è stato salvato di nuovo o spostato dopo che l’hai scelto."],
    ["The ledger cannot be reached. Check that it is running and that this device is on its network, then try again.","Il registro non risponde. Controlla che sia acceso e che questo dispositivo sia sulla sua rete, poi riprova."],
    ["The server gave an unexpected answer ({status}). Try again.","Il server ha dato una risposta inattesa ({status}). Riprova."],
    ["This campaign is not in the ledger.","Questa campagna non è nel registro."],
    ["What you sent before the connection dropped was saved after all. Send this too only if it is something new.","Ciò che hai inviato prima che cadesse la connessione è stato salvato. Invia anche questo solo se è qualcosa di nuovo."],
    ["Your link no longer works. Ask the GM for a new one.","Il tuo link non funziona più. Chiedine uno nuovo al master."],
  ],
  es: [
    ["That member has been removed.","Ese miembro ha sido eliminado."],
    ["The file was saved again or moved after it was chosen.","El archivo se guardó de nuevo o se movió después de elegirlo."],
    ["The ledger cannot be reached. Check that it is running and that this device is on its network, then try again.","No hay conexión con el registro. Comprueba que está en marcha y que este dispositivo está en su red, y vuelve a intentarlo."],
    ["The server gave an unexpected answer ({status}). Try again.","El servidor ha dado una respuesta inesperada ({status}). Vuelve a intentarlo."],
    ["This campaign is not in the ledger.","Esta campaña no está en el registro."],
    ["What you sent before the connection dropped was saved after all. Send this too only if it is something new.","Lo que enviaste antes de que se cortara la conexión sí se guardó. Envía también esto solo si es algo nuevo."],
    ["Your link no longer works. Ask the GM for a new one.","Tu enlace ya no funciona. Pide uno nuevo al máster."],
  ],
});
