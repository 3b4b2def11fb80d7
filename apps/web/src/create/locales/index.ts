// Compiled from the .po files beside it by `npm run messages`. Do not edit.
import { messagesOf } from '#i18n';

export const msg = messagesOf({
  it: [
    ["A new campaign","Una nuova campagna"],
    ["A new character","Un nuovo personaggio"],
    ["Create all {count}","Creali tutti e {count}"],
    ["Create the campaign","Crea la campagna"],
    ["Create the character","Crea il personaggio"],
    ["For the dates of sessions that are entered later.","Serve per le date delle sessioni inserite in seguito."],
    ["Game","Gioco"],
    ["How many","Quanti"],
    ["It starts as a character that the rules allow. Give it a name, and move the rest to taste.","Parte come un personaggio valido per le regole. Dagli un nome e cambia il resto a piacere."],
    ["Name it and choose the game. The game is for good; its settings can be changed whenever you like.","Dalle un nome e scegli il gioco. Il gioco resta quello; le impostazioni si cambiano quando vuoi."],
    ["Name of the campaign","Nome della campagna"],
    ["Only the owner starts campaigns","Solo il proprietario può creare una campagna"],
    ["Open the link that the ledger printed when it started.","Apri il link che il registro ha stampato all’avvio."],
    ["Points to spend","Punti da spendere"],
    ["Settings for {game}","Impostazioni di {game}"],
    ["The players never see an NPC’s sheet.","I giocatori non vedono mai la scheda di un PNG."],
    ["Time zone","Fuso orario"],
    ["all {total} spent","spesi tutti e {total}"],
    ["{points} of {total} left","{points, plural, one {ne resta} other {ne restano}} {points} su {total}"],
    ["{points} too many","{points} di troppo"],
  ],
});
