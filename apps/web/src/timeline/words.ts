import { defineWords } from '../i18n/index.js';

export const words = defineWords({
  title: ['Timeline', 'Cronaca'],
  size: (entries: string, sessions: number) => [
    `${entries} ${entries === '1' ? 'entry' : 'entries'}, ${sessions} ${sessions === 1 ? 'session' : 'sessions'}`,
    `${entries} ${entries === '1' ? 'voce' : 'voci'}, ${sessions} ${sessions === 1 ? 'sessione' : 'sessioni'}`,
  ],
  sessions: ['Sessions', 'Sessioni'],
  latest: ['The latest entries', 'Le ultime voci'],
  running: ['Under way', 'In corso'],
  search: ['Search', 'Cerca'],
  searchHint: ['Words, or an entry’s number', 'Parole, o il numero di una voce'],
  goTo: (seq: number) => [`Go to entry ${seq}`, `Vai alla voce ${seq}`],
  kind: ['Show', 'Mostra'],
  everything: ['Everything', 'Tutto'],
  order: ['Order', 'Ordine'],
  asc: ['Oldest first', 'Dalla più vecchia'],
  desc: ['Newest first', 'Dalla più recente'],
  earlier: ['Earlier entries', 'Voci precedenti'],
  later: ['Later entries', 'Voci successive'],
  replay: ['Replay', 'Moviola'],
  recap: ['Recap', 'Riassunto'],
  nothing: ['No entry matches', 'Nessuna voce corrisponde'],
  nothingHint: ['Try other words, or fewer filters.', 'Prova con altre parole, o con meno filtri.'],
  clear: ['Clear the filters', 'Togli i filtri'],
  blank: ['The first page is still blank', 'La prima pagina è ancora bianca'],
  blankHint: [
    'Make the characters and start a session: all that happens is written here.',
    'Crea i personaggi e inizia una sessione: tutto ciò che accade viene scritto qui.',
  ],
  newCharacter: ['New character', 'Nuovo personaggio'],
});

/** The events worth filtering by, where the game has them. */
export const eventWords = defineWords({
  NoteAdded: ['Notes', 'Note'],
  TestResolved: ['Tests', 'Prove'],
  AttackResolved: ['Attacks', 'Attacchi'],
  DamageTaken: ['Damage', 'Danni'],
  DiceRolled: ['Free rolls', 'Tiri liberi'],
  CharacterCreated: ['New characters', 'Nuovi personaggi'],
  SheetAdjusted: ['Sheets adjusted by hand', 'Schede ritoccate a mano'],
  MoneyTransferred: ['Money changing hands', 'Passaggi di denaro'],
  ItemTransferred: ['Items changing hands', 'Passaggi di oggetti'],
  TimeAdvanced: ['Time passing', 'Tempo che passa'],
  RuleWaived: ['Waived rules', 'Eccezioni alle regole'],
  EntriesVoided: ['Voids', 'Annullamenti'],
  EntryAmended: ['Amendments', 'Rettifiche'],
  DisputeOpened: ['Disputes', 'Contestazioni'],
  DisputeRuled: ['Rulings', 'Verdetti'],
  SettingsChanged: ['Changes of settings', 'Cambi di impostazioni'],
});
