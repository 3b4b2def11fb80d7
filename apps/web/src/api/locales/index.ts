// Compiled from the .po files beside it by `npm run messages`. Do not edit.
import { messagesOf } from '#i18n';

export const msg = messagesOf({
  it: [
    ["The ledger cannot be reached. Check that it is running and that this device is on its network, then try again.","Il registro non risponde. Controlla che sia acceso e che questo dispositivo sia sulla sua rete, poi riprova."],
    ["The server gave an unexpected answer ({status}). Try again.","Il server ha dato una risposta inattesa ({status}). Riprova."],
  ],
  es: [
    ["The ledger cannot be reached. Check that it is running and that this device is on its network, then try again.","No hay conexión con el registro. Comprueba que está en marcha y que este dispositivo está en su red, y vuelve a intentarlo."],
    ["The server gave an unexpected answer ({status}). Try again.","El servidor ha dado una respuesta inesperada ({status}). Vuelve a intentarlo."],
  ],
});
