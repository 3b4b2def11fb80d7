import { defineWords } from '../i18n/index.js';

export const words = defineWords({
  title: ['Backups', 'Backup'],
  lead: [
    'Made by themselves when a session ends, every day on which there is new play, and before an upgrade.',
    'Si fanno da soli alla fine di una sessione, ogni giorno in cui si è giocato e prima di un aggiornamento.',
  ],
  open: ['Bring back a campaign', 'Recupera una campagna'],
  campaigns: ['Campaigns', 'Campagne'],
  last: (when: string) => [`Last backup: ${when}, in`, `Ultimo backup: ${when}, in`],
  noneYet: ['No backup has been made yet. They will be in', 'Non c’è ancora nessun backup. Saranno in'],
  off: [
    'Automatic backups are turned off on this server (MASTRO_BACKUPS).',
    'Su questo server i backup automatici sono disattivati (MASTRO_BACKUPS).',
  ],
  failed: (when: string) => [`A backup failed (${when}).`, `Un backup non è riuscito (${when}).`],
  leftOut: (ids: string) => [
    `Damaged, and so not in the last backup: ${ids}. Earlier backups with a good copy are kept.`,
    `Manca dall’ultimo backup perché ha subito un danno: ${ids}. I backup precedenti con una copia sana sono conservati.`,
  ],
  damagedFile: (file: string) => [`The backup ${file} is damaged.`, `Il backup ${file} è danneggiato.`],
  elsewhere: [
    'A backup on the same disk is lost with it. Copy this folder to another disk now and then. It holds every secret.',
    'Un backup sullo stesso disco si perde con il disco. Ogni tanto copia questa cartella altrove. Contiene ogni segreto.',
  ],
  download: ['Download a backup', 'Scarica un backup'],
  incomplete: ['This backup is incomplete', 'Questo backup è incompleto'],
  notDownloaded: (ids: string) => [
    `Damaged, and so left out: ${ids}. Every other campaign is saved. Keep your earlier backups.`,
    `Manca perché ha subito un danno: ${ids}. Tutte le altre campagne sono salvate. Conserva i backup precedenti.`,
  ],
  now: ['Back up now', 'Fai un backup ora'],
  made: ['The backup is made.', 'Il backup è fatto.'],
  gone: ['Deleted or missing campaigns', 'Campagne eliminate o mancanti'],
  here: ['Earlier copies of your campaigns', 'Copie precedenti delle tue campagne'],
  copies: (count: number) => [count === 1 ? '1 copy' : `${count} copies`, count === 1 ? '1 copia' : `${count} copie`],
  bringBack: ['Bring back', 'Recupera'],
  goBack: ['Go back to a copy', 'Torna a una copia'],
  copy: ['Copy', 'Copia'],
  entries: (count: number) => [count === 1 ? '1 entry' : `${count} entries`, count === 1 ? '1 voce' : `${count} voci`],
  session: ['after a session', 'dopo una sessione'],
  daily: ['daily backup', 'backup giornaliero'],
  upgrade: ['before an upgrade', 'prima di un aggiornamento'],
  manual: ['made on request', 'fatto su richiesta'],
  deleted: ['when it was deleted or replaced', 'quando è stata eliminata o sostituita'],
  linksKept: [
    'Its members come back as they were then, with the links that they had.',
    'I partecipanti tornano com’erano allora, con i link che avevano.',
  ],
  linksLost: ['Its members will need new links.', 'Ai partecipanti serviranno nuovi link.'],
  othersStay: ['No other campaign is touched.', 'Nessun’altra campagna viene toccata.'],
  replaces: (name: string) => [
    `This copy takes the place of ${name} as it stands, with whatever was played since. That is saved first, and listed here as one more copy.`,
    `Questa copia prende il posto di ${name} com’è ora, con tutto ciò che si è giocato dopo. Prima ne viene salvata una copia, che troverai qui.`,
  ],
  agree: ['Replace the campaign that is here', 'Sostituisci la campagna che c’è ora'],
  isBack: (name: string) => [`${name} is back.`, `${name} è di nuovo nel registro.`],
});
