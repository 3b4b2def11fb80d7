// Compiled from the .po files beside it by `npm run messages`. Do not edit.
import { messagesOf } from '#i18n';

export const msg = messagesOf({
  it: [
    ["Add","Aggiungi"],
    ["Add to {list}","Aggiungi a {list}"],
    ["Also show {count} off stage","Mostra anche {count} dietro le quinte"],
    ["Another, by name","Un altro valore, per nome"],
    ["Choose…","Scegli…"],
    ["Lower {field}","Diminuisci {field}"],
    ["Nobody","Nessuno"],
    ["None","Niente"],
    ["Not stated","Non indicato"],
    ["Raise {field}","Aumenta {field}"],
    ["Remove row {n} of {list}","Togli la riga {n} di {list}"],
    ["The rules act on this name.","Le regole usano questo nome."],
    ["There is nothing to choose from yet.","Non c’è ancora nulla da scegliere."],
    ["This is needed.","Questo serve."],
    ["“{field}”","“{field}”"],
  ],
  es: [
    ["Add","Añadir"],
    ["Add to {list}","Añadir a {list}"],
    ["Also show {count} off stage","Mostrar también {count} entre bastidores"],
    ["Another, by name","Otro valor, por su nombre"],
    ["Choose…","Elige…"],
    ["Lower {field}","Bajar {field}"],
    ["Nobody","Nadie"],
    ["None","Nada"],
    ["Not stated","Sin indicar"],
    ["Raise {field}","Subir {field}"],
    ["Remove row {n} of {list}","Quitar la fila {n} de {list}"],
    ["The rules act on this name.","Las reglas usan este nombre."],
    ["There is nothing to choose from yet.","Aún no hay nada entre lo que elegir."],
    ["This is needed.","Esto es necesario."],
    ["“{field}”","“{field}”"],
  ],
});
