import type { Finding } from '#api';
import type { Head } from '#ledger';
import { counted, inEach, listed, type RuleSet, type Words } from '#ruleset';
import type { Fault, WarningKind } from './findings.js';

/** The entry from which the state is unknown. */
export interface Stop {
  seq: number;
  why: 'secret' | 'damage';
}

interface Tally {
  entries: number;
  unchecked: number;
  stop?: Stop;
  problems: number;
  listed: readonly Finding[];
  warnings: number;
  receipts: readonly Head[];
}

/** It leads with what it could not check, so that nobody takes a partial audit for a whole one. */
export function summaryOf(tally: Tally): Words {
  const { unchecked, problems, warnings, stop } = tally;
  const verdict = problems > 0 ? [failed(tally)] : [passed(tally), ...receiptsMet(tally)];
  const limits = unchecked > 0 ? [notDecided(tally)] : [];
  const sentences = stop?.why === 'damage' ? [...verdict, ...limits] : [...limits, ...verdict];
  if (warnings > 0)
    sentences.push({
      en: `There ${warnings === 1 ? 'is 1 warning' : `are ${warnings} warnings`}.`,
      it: warnings === 1 ? 'C’è 1 avviso.' : `Ci sono ${warnings} avvisi.`,
    });
  return inEach((language) => sentences.map((words) => words[language]).join(' '));
}

function notDecided({ entries, unchecked, stop }: Tally): Words {
  const why = stop
    ? {
        en: `entry ${stop.seq} is ${stop.why === 'secret' ? 'secret' : 'not sound'}, and what follows may depend on it`,
        it: `la voce ${stop.seq} ${stop.why === 'secret' ? 'è segreta' : 'non è integra'}, e ciò che segue può dipenderne`,
      }
    : { en: 'they were played under another version of the rules', it: 'allora valeva un’altra versione delle regole' };
  return {
    en: `${unchecked} of ${counted(entries, 'entry', 'entries')} could not be decided again: ${why.en}.`,
    it: `${unchecked === 1 ? `1 voce su ${entries} non è stata decisa` : `${unchecked} voci su ${entries} non sono state decise`} di nuovo: ${why.it}.`,
  };
}

function passed({ entries, unchecked }: Tally): Words {
  if (unchecked > 0) {
    return {
      en: 'No problem was found: the chain is whole, the ledger’s visible dice are the sealed ones, and the other entries follow the rules.',
      it: 'Non risulta alcun problema: la catena è intera, i dadi visibili del registro sono quelli sigillati e le altre voci seguono le regole.',
    };
  }
  return {
    en: `No problem was found in ${counted(entries, 'entry', 'entries')}: the chain is whole, the ledger’s dice are the sealed ones, and every entry follows the rules.`,
    it: `Non risulta alcun problema in ${counted(entries, 'voce', 'voci')}: la catena è intera, i dadi del registro sono quelli sigillati e ogni voce segue le regole.`,
  };
}

function receiptsMet({ receipts }: Tally): Words[] {
  if (receipts.length === 0) return [];
  const seqs = listed([...new Set(receipts.map(({ seq }) => String(seq)))]);
  return receipts.length === 1
    ? [
        {
          en: `Your receipt matches: nothing up to entry ${seqs.en} has changed.`,
          it: `La tua ricevuta corrisponde: fino alla voce ${seqs.it} non è cambiato nulla.`,
        },
      ]
    : [
        {
          en: `Your receipts for entries ${seqs.en} match.`,
          it: `Le tue ricevute delle voci ${seqs.it} corrispondono.`,
        },
      ];
}

function failed({ problems, listed: shown }: Tally): Words {
  const seq = shown[0]?.seq;
  const isCut = shown.length < problems;
  if (problems === 1)
    return {
      en: `The audit failed: there is a problem at entry ${seq}.`,
      it: `La verifica è fallita: c’è un problema alla voce ${seq}.`,
    };
  return {
    en: `The audit failed: there are ${problems} problems, the first at entry ${seq}${isCut ? `; ${shown.length} are listed` : ''}.`,
    it: `La verifica è fallita: ci sono ${problems} problemi, il primo alla voce ${seq}${isCut ? `; ne sono elencati ${shown.length}` : ''}.`,
  };
}

/** Rules only move forward, so an entry that steps back may be hiding from the ones that would judge it. */
export function rulesWentBack(seq: number, played: number, before: number): Fault<WarningKind> {
  const words = {
    en: `Entry ${seq} says that it was played under version ${played} of the rules, after an entry under version ${before}, and so it was not decided again. Unless the host went back to an older Libro Mastro, distrust it.`,
    it: `La voce ${seq} dice di essere stata giocata con la versione ${played} delle regole, dopo una voce con la versione ${before}, e quindi non è stata decisa di nuovo. Se chi ospita non è tornato a un Libro Mastro più vecchio, non fidartene.`,
  };
  return { kind: 'rules-changed', words };
}

export function rulesChanged(seq: number, played: number, { name, version }: RuleSet): Fault<WarningKind> {
  const words =
    played < version
      ? {
          en: `The rules have changed since entry ${seq}: from there, entries played under version ${played} of ${name} stand as they are, since this Libro Mastro has version ${version}. That is no sign of forgery.`,
          it: `Le regole sono cambiate dopo la voce ${seq}: da lì, le voci giocate con la versione ${played} di ${name} restano come sono, perché questo Libro Mastro ha la versione ${version}. Non è un segno di falsificazione.`,
        }
      : {
          en: `Entry ${seq} says that it was played under version ${played} of ${name}, and this Libro Mastro has only version ${version}. Upgrade it to check such entries; if no such version exists, distrust them.`,
          it: `La voce ${seq} dice di essere stata giocata con la versione ${played} di ${name}, e questo Libro Mastro ha solo la ${version}. Aggiornalo per verificare queste voci; se quella versione non esiste, non fidartene.`,
        };
  return { kind: 'rules-changed', words };
}
