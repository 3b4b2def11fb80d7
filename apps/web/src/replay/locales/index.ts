// Compiled from the .po files beside it by `npm run messages`. Do not edit.
import { messagesOf } from '#i18n';

export const msg = messagesOf({
  it: [
    ["Compare with the start","Confronta con l’inizio"],
    ["Moment","Momento"],
    ["No character had been made yet.","Non c’era ancora nessun personaggio."],
    ["One entry back","Indietro di una voce"],
    ["One entry on","Avanti di una voce"],
    ["Pause","Pausa"],
    ["Play","Avvia"],
    ["Replay","Moviola"],
    ["Space plays and pauses; ← and → step; Home and End jump.","Spazio avvia e ferma; ← e → spostano di una voce; Inizio e Fine saltano."],
    ["Speed","Velocità"],
    ["The story","La storia"],
    ["To the end","Alla fine"],
    ["To the start","All’inizio"],
    ["Whole sheets","Schede intere"],
    ["{step} of {steps}","{step} di {steps}"],
  ],
  es: [
    ["Compare with the start","Comparar con el principio"],
    ["Moment","Momento"],
    ["No character had been made yet.","Aún no se había creado ningún personaje."],
    ["One entry back","Una entrada atrás"],
    ["One entry on","Una entrada adelante"],
    ["Pause","Pausa"],
    ["Play","Reproducir"],
    ["Replay","Repetición"],
    ["Space plays and pauses; ← and → step; Home and End jump.","Espacio reproduce y pausa; ← y → van paso a paso; Inicio y Fin saltan."],
    ["Speed","Velocidad"],
    ["The story","La historia"],
    ["To the end","Al final"],
    ["To the start","Al principio"],
    ["Whole sheets","Fichas completas"],
    ["{step} of {steps}","{step} de {steps}"],
  ],
});
