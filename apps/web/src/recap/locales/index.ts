// Compiled from the .po files beside it by `npm run messages`. Do not edit.
import { messagesOf } from '#i18n';

export const msg = messagesOf({
  it: [
    ["How the sheets changed","Come sono cambiate le schede"],
    ["Include secrets and NPCs’ sheets","Includi i segreti e le schede dei PNG"],
    ["No session has been played yet","Non si è ancora giocata nessuna sessione"],
    ["Nothing worth telling has happened yet.","Non è ancora successo nulla da raccontare."],
    ["Only this one","Solo questa"],
    ["Recap","Riassunto"],
    ["The recap begins when the GM starts one.","Il riassunto comincia quando il master ne inizia una."],
    ["To paste into a chat","Da incollare in una chat"],
    ["Up to","Fino a"],
  ],
  es: [
    ["How the sheets changed","Cómo cambiaron las fichas"],
    ["Include secrets and NPCs’ sheets","Incluir los secretos y las fichas de los PNJ"],
    ["No session has been played yet","Aún no se ha jugado ninguna sesión"],
    ["Nothing worth telling has happened yet.","Aún no ha pasado nada digno de contar."],
    ["Only this one","Solo esta"],
    ["Recap","Resumen"],
    ["The recap begins when the GM starts one.","El resumen empieza cuando el máster inicia una."],
    ["To paste into a chat","Para pegar en un chat"],
    ["Up to","Hasta"],
  ],
});
