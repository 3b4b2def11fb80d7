import type { Misfit, RollRequest } from '#dice';
import { joined, verbatim, type Words } from '#ruleset';
import { msg } from '../../locales/index.js';

/** "4 odd dice", "2d6", "1 card". */
export function diceWords({ kind, count, sides, scoring }: RollRequest): Words {
  if (kind === 'odd') return msg('{count, plural, one {# odd die} other {# odd dice}}', { count });
  if (kind === 'cards') return msg('{count, plural, one {# card} other {# cards}}', { count });
  const dice = `${count}d${scoring?.fate ? 'F' : sides}`;
  return kind === 'sum' ? verbatim(dice) : msg('{dice}, exploding', { dice });
}

function howToGive({ kind, count, sides, scoring }: RollRequest): Words {
  const faces = msg('a list of {count, plural, one {# face} other {# faces}} from 1 to {sides}', { count, sides });
  if (scoring?.fate) return msg('{faces}: 1 for a minus, 2 for a blank and 3 for a plus', { faces });
  if (scoring?.reroll) return msg('{faces}, each one that is rerolled followed by its new face', { faces });
  switch (kind) {
    case 'sum':
      return faces;
    case 'odd':
      return msg('{faces}, or how many came up odd, from 0 to {count}', { faces, count });
    case 'exploding':
      return msg('{faces}, each {sides} followed by the face that was rolled after it', { faces, sides });
    case 'cards':
      return msg('a list of {count} that are still in the deck, such as 7C, 10H, AS or red-joker', { count });
  }
}

export function neededWords(request: RollRequest): Words {
  const [dice, how] = [diceWords(request), howToGive(request)];
  // A free roll is named just "roll".
  if (request.name === 'roll') return msg('The roll is {dice}: give {how}.', { dice, how });
  return msg('The roll {request} is {dice}: give {how}.', { request: request.name, dice, how });
}

const MISFITS: Record<Misfit, Words> = {
  notFaces: msg('That is a number, not a list of faces.'),
  count: msg('That is the wrong number of faces.'),
  value: msg('That result is not possible.'),
};

export function misfitWords(request: RollRequest, misfit: Misfit): Words {
  const needed = neededWords(request);
  return joined([MISFITS[misfit], needed]);
}
