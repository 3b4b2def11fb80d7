import { defineWords } from '../i18n/index.js';

export const words = defineWords({
  title: ['Disputes', 'Contestazioni'],
  lead: [
    'Every doubt about the record, what was said, and how it was settled.',
    'Ogni dubbio sul registro, che cosa si è detto e com’è andata a finire.',
  ],
  none: ['Nothing is in dispute', 'Nessuna contestazione'],
  noneHint: [
    'If a figure looks wrong, choose it on the sheet to find the entry behind it, and dispute that.',
    'Se un valore sembra sbagliato, sceglilo sulla scheda per trovare la voce che lo spiega, e contestala.',
  ],
  toSheets: ['Go to the sheets', 'Vai alle schede'],
  dispute: ['Dispute', 'Contesta'],
  disputeEntry: (seq: number) => [`Dispute entry ${seq}`, `Contesta la voce ${seq}`],
  whatIsWrong: ['What is wrong with it?', 'Che cosa non va?'],
  openIt: ['Open the dispute', 'Apri la contestazione'],
  about: (seq: number) => [`Dispute over entry ${seq}`, `Contestazione della voce ${seq}`],
  open: ['Open', 'Aperta'],
  upheld: ['Upheld', 'Accolta'],
  rejected: ['Rejected', 'Respinta'],
  comments: (count: number) => [
    `${count} ${count === 1 ? 'comment' : 'comments'}`,
    `${count} ${count === 1 ? 'commento' : 'commenti'}`,
  ],
  theEntry: ['The entry', 'La voce'],
  talk: ['What was said', 'Che cosa si è detto'],
  comment: ['Add a comment', 'Aggiungi un commento'],
  send: ['Send', 'Invia'],
  ruling: ['The ruling', 'Il verdetto'],
  waiting: ['The GM has not ruled yet.', 'Il master non ha ancora deciso.'],
  choose: ['How do you rule?', 'Come decidi?'],
  amend: ['Uphold, and amend the entry', 'Accogli, e rettifica la voce'],
  void: ['Uphold, and void the entry', 'Accogli, e annulla la voce'],
  uphold: ['Uphold, with no correction', 'Accogli, senza correggere'],
  reject: ['Reject: the entry stands', 'Respingi: la voce resta'],
  replaced: [
    'That entry has since been replaced. A correction applies to this one:',
    'Quella voce è stata poi sostituita. Una correzione si applica a questa:',
  ],
  rule: ['Give the ruling', 'Emetti il verdetto'],
  seeRuling: ['See the ruling’s entry', 'Vedi la voce del verdetto'],
});
