import type { Misfit, RollRequest } from '#dice';
import { counted, type Words } from '#ruleset';

/** "4 odd dice", "2d6", "1 card". */
export function diceWords({ kind, count, sides }: RollRequest): Words {
  if (kind === 'odd')
    return { en: counted(count, 'odd die', 'odd dice'), it: counted(count, 'dado dispari', 'dadi dispari') };
  if (kind === 'cards') return { en: counted(count, 'card', 'cards'), it: counted(count, 'carta', 'carte') };
  const dice = `${count}d${sides}`;
  return kind === 'sum' ? { en: dice, it: dice } : { en: `${dice}, exploding`, it: `${dice} a risultato aperto` };
}

function howToGive({ kind, count, sides }: RollRequest): Words {
  const faces = {
    en: `a list of ${counted(count, 'face', 'faces')} from 1 to ${sides}`,
    it: `una lista di ${counted(count, 'faccia', 'facce')} da 1 a ${sides}`,
  };
  switch (kind) {
    case 'sum':
      return faces;
    case 'odd':
      return {
        en: `${faces.en}, or how many came up odd, from 0 to ${count}`,
        it: `${faces.it}, oppure quanti sono usciti dispari, da 0 a ${count}`,
      };
    case 'exploding':
      return {
        en: `${faces.en}, each ${sides} followed by the face that was rolled after it`,
        it: `${faces.it}, con ogni ${sides} seguito dalla faccia ritirata`,
      };
    case 'cards':
      return {
        en: `a list of ${count} that are still in the deck, such as 7C, 10H, AS or red-joker`,
        it: `una lista di ${count} tra quelle ancora nel mazzo, come 7C, 10H, AS o red-joker`,
      };
  }
}

export function neededWords(request: RollRequest): Words {
  const [dice, how] = [diceWords(request), howToGive(request)];
  return {
    en: `The roll ${request.name} is ${dice.en}: give ${how.en}.`,
    it: `Il tiro ${request.name} è di ${dice.it}: indica ${how.it}.`,
  };
}

const MISFITS: Record<Misfit, Words> = {
  notFaces: { en: 'That is a number, not a list of faces.', it: 'È un numero, non una lista di facce.' },
  count: { en: 'That is the wrong number of faces.', it: 'Il numero di facce è sbagliato.' },
  value: { en: 'That result is not possible.', it: 'Quel risultato non è possibile.' },
};

export function misfitWords(request: RollRequest, misfit: Misfit): Words {
  const needed = neededWords(request);
  return { en: `${MISFITS[misfit].en} ${needed.en}`, it: `${MISFITS[misfit].it} ${needed.it}` };
}
