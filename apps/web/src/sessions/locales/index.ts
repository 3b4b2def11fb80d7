// Compiled from the .po files beside it by `npm run messages`. Do not edit.
import { messagesOf } from '#i18n';

export const msg = messagesOf({
  it: [
    ["Add a note to session {number}","Aggiungi una nota alla sessione {number}"],
    ["Add the note","Aggiungi la nota"],
    ["Change session {number}","Modifica la sessione {number}"],
    ["It shows at the end of that session, marked as added later.","Compare in fondo a quella sessione, segnata come aggiunta dopo."],
    ["Note","Nota"],
    ["Only the GM sees it","La vede solo il master"],
    ["Only you and the GM read it","Lo leggete solo tu e il master"],
    ["Save","Salva"],
    ["What was awarded at the session’s start and end stays as it is.","Ciò che è stato assegnato a inizio e fine sessione resta com’è."],
  ],
  es: [
    ["Add a note to session {number}","Añadir una nota a la sesión {number}"],
    ["Add the note","Añadir la nota"],
    ["Change session {number}","Modificar la sesión {number}"],
    ["It shows at the end of that session, marked as added later.","Aparece al final de esa sesión, marcada como añadida después."],
    ["Note","Nota"],
    ["Only the GM sees it","Solo la ve el máster"],
    ["Only you and the GM read it","Solo para ti y el máster"],
    ["Save","Guardar"],
    ["What was awarded at the session’s start and end stays as it is.","Lo concedido al inicio y al final de la sesión se queda como está."],
  ],
});
