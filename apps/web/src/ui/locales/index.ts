// Compiled from the .po files beside it by `npm run messages`. Do not edit.
import { messagesOf } from '#i18n';

export const msg = messagesOf({
  it: [
    ["Cancel","Lascia stare"],
    ["Close","Chiudi"],
    ["Copied.","Copiato."],
    ["Copy","Copia"],
    ["GM","Master"],
    ["Messages","Avvisi"],
    ["Player","Giocatore"],
    ["Reading the ledger…","Leggo il registro…"],
    ["The text is selected: copy it by hand.","Il testo è selezionato: copialo a mano."],
    ["Try again","Riprova"],
    ["Viewer","Spettatore"],
  ],
  es: [
    ["Cancel","Cancelar"],
    ["Close","Cerrar"],
    ["Copied.","Copiado."],
    ["Copy","Copiar"],
    ["GM","Máster"],
    ["Messages","Avisos"],
    ["Player","Jugador"],
    ["Reading the ledger…","Leyendo el registro…"],
    ["The text is selected: copy it by hand.","El texto está seleccionado: cópialo a mano."],
    ["Try again","Reintentar"],
    ["Viewer","Espectador"],
  ],
});
