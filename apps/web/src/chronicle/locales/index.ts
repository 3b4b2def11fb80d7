// Compiled from the .po files beside it by `npm run messages`. Do not edit.
import { messagesOf } from '#i18n';

export const msg = messagesOf({
  it: [
    ["Chronicle","Libro"],
    ["Download as Markdown","Scarica in Markdown"],
    ["Download the book","Scarica il libro"],
    ["From","Da"],
    ["Include secrets: not for the players","Includi i segreti: non è per chi gioca"],
    ["Session {number}","Sessione {number}"],
    ["Tell every roll, with its dice","Racconta ogni tiro, con i suoi dadi"],
    ["The beginning","L’inizio"],
    ["The book is one file that opens in any browser, with no connection. Print it from there for paper or a PDF.","Il libro è un solo file che si apre in qualsiasi browser, senza connessione. Stampalo da lì per averlo su carta o in PDF."],
    ["The campaign as a book to keep: a chapter for each session, the cast, and the final sheets.","La campagna come un libro da conservare: un capitolo per sessione, i personaggi e le schede finali."],
    ["To","A"],
    ["Today","Oggi"],
  ],
  es: [
    ["Chronicle","Libro"],
    ["Download as Markdown","Descargar en Markdown"],
    ["Download the book","Descargar el libro"],
    ["From","Desde"],
    ["Include secrets: not for the players","Incluir los secretos: no es para quienes juegan"],
    ["Session {number}","Sesión {number}"],
    ["Tell every roll, with its dice","Contar cada tirada, con sus dados"],
    ["The beginning","El principio"],
    ["The book is one file that opens in any browser, with no connection. Print it from there for paper or a PDF.","El libro es un solo archivo que se abre en cualquier navegador, sin conexión. Imprímelo desde ahí para tenerlo en papel o en PDF."],
    ["The campaign as a book to keep: a chapter for each session, the cast, and the final sheets.","La campaña como un libro para guardar: un capítulo por sesión, el reparto y las fichas finales."],
    ["To","Hasta"],
    ["Today","Hoy"],
  ],
});
