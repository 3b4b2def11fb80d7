import { defineWords } from '../i18n/index.js';

export const words = defineWords({
  newCampaign: ['A new campaign', 'Una nuova campagna'],
  campaignLead: [
    'Name it and choose the game. The game is for good; its settings can be changed whenever you like.',
    'Dalle un nome e scegli il gioco. Il gioco resta quello; le impostazioni si cambiano quando vuoi.',
  ],
  ownerOnly: ['Only the owner starts campaigns', 'Solo il proprietario può creare una campagna'],
  ownerHint: [
    'Open the link that the ledger printed when it started.',
    'Apri il link che il registro ha stampato all’avvio.',
  ],
  name: ['Name of the campaign', 'Nome della campagna'],
  game: ['Game', 'Gioco'],
  settings: (game: string) => [`Settings for ${game}`, `Impostazioni di ${game}`],
  timeZone: ['Time zone', 'Fuso orario'],
  timeZoneHelp: [
    'For the dates of sessions that are entered later.',
    'Serve per le date delle sessioni inserite in seguito.',
  ],
  createCampaign: ['Create the campaign', 'Crea la campagna'],
  newCharacter: ['A new character', 'Un nuovo personaggio'],
  characterLead: [
    'It starts as a character that the rules allow. Give it a name, and move the rest to taste.',
    'Parte come un personaggio valido per le regole. Dagli un nome e cambia il resto a piacere.',
  ],
  npcLead: ['The players never see an NPC’s sheet.', 'I giocatori non vedono mai la scheda di un PNG.'],
  howMany: ['How many', 'Quanti'],
  create: (count: number) =>
    count > 1 ? [`Create all ${count}`, `Creali tutti e ${count}`] : ['Create the character', 'Crea il personaggio'],

  budgets: ['Points to spend', 'Punti da spendere'],
  left: (points: number, total: number) => [
    `${points} of ${total} left`,
    `${points === 1 ? 'ne resta' : 'ne restano'} ${points} su ${total}`,
  ],
  spent: (total: number) => [`all ${total} spent`, `spesi tutti e ${total}`],
  over: (points: number) => [`${points} too many`, `${points} di troppo`],
});
