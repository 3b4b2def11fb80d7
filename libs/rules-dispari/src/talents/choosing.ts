import { didYouMean, findNamed, type Kind, listed, refuse } from '#ruleset';
import { CHARACTERISTICS, type Characteristics, FIGURE } from '../characters/figures.js';
import type { Play } from '../game.js';
import { refuseTwice } from '../refusals.js';
import { type People, STYLE_CAPS, type Talent } from './talent.js';

const OTHER_COSTS = [1, 2, 3, 5, 10, 15];
const COST_OF_A_POINT = 5;

const namesOf = (things: readonly { name: string }[]): string[] => things.map(({ name }) => name);

function costOf({ bonus, versatility = 0, change, cost = 0 }: Talent): number {
  if (bonus === undefined && change === undefined) return cost;
  return (bonus ?? 0) * versatility + (change ?? 0) * COST_OF_A_POINT;
}

function checkPrice(play: Play, talent: Talent): void {
  const { name, bonus, versatility = 0, change, cost } = talent;
  if (bonus !== undefined) {
    play.limit(versatility >= 1 && versatility <= 5, 'talent-versatility', [], {
      en: `${name} gives dice, so it needs a versatility from 1 to 5.`,
      it: `${name} dà dei dadi, quindi richiede una versatilità da 1 a 5.`,
    });
  } else if (change === undefined) {
    play.limit(OTHER_COSTS.includes(Math.abs(cost ?? 0)), 'talent-cost', [], {
      en: `${name} needs a bonus and a versatility, or a cost among ${OTHER_COSTS.join(', ')} (negative for a disadvantage).`,
      it: `${name} richiede bonus e versatilità, oppure un costo tra ${OTHER_COSTS.join(', ')} (negativo per uno svantaggio).`,
    });
  }
  if (cost === undefined || cost === costOf(talent)) return;
  refuse('talent-cost', [], {
    en: `${name} costs ${costOf(talent)}, not ${cost}. Leave the cost out.`,
    it: `${name} costa ${costOf(talent)}, non ${cost}. Ometti il costo.`,
  });
}

function peopleCalled({ settings }: Play, name: string): People {
  const people = findNamed(settings.peoples, name);
  if (people) return people;
  const hint = didYouMean(name, namesOf(settings.peoples));
  refuse('no-such-people', [], {
    en: `The campaign’s settings list no people called ${name}${hint.en}`,
    it: `Nelle impostazioni della campagna non c’è il popolo ${name}${hint.it}`,
  });
}

/** Once the GM keeps a list, a player character takes talents from it, on its terms. */
function fromOffer(play: Play, kind: Kind, wanted: Talent): Talent {
  const offers = play.settings.talentsOnOffer;
  const offered = findNamed(offers, wanted.name);
  if (kind === 'npc') return Object.keys(wanted).length === 1 ? (offered ?? wanted) : wanted;
  const names = listed(namesOf(offers));
  play.limit(offers.length === 0 || offered !== undefined, 'talent-not-on-offer', [], {
    en: `${wanted.name} is not on offer. The GM’s list has ${names.en}.`,
    it: `${wanted.name} non è disponibile. Nella lista del master ci sono ${names.it}.`,
  });
  if (!offered) checkPrice(play, wanted);
  return offered ?? wanted;
}

/** A new character's talents, those of their people first, each with its cost. */
export function chooseTalents(
  play: Play,
  kind: Kind,
  wanted: { talents?: Talent[]; people?: string },
): { talents: Talent[]; people?: string } {
  const people = wanted.people === undefined ? undefined : peopleCalled(play, wanted.people);
  const talents = [...(people?.talents ?? []), ...(wanted.talents ?? []).map((each) => fromOffer(play, kind, each))];
  refuseTwice(namesOf(talents));
  return { talents: talents.map((talent) => ({ ...talent, cost: costOf(talent) })), people: people?.name };
}

export function withTalents(bought: Characteristics, talents: readonly Talent[]): Characteristics {
  const figures = { ...bought };
  for (const { name, characteristic, change } of talents) {
    if (characteristic && change !== undefined) figures[characteristic] += change;
    else if (characteristic || change !== undefined) {
      refuse('talent-incomplete', [], {
        en: `To change a characteristic, ${name} needs both characteristic and change.`,
        it: `Per cambiare una caratteristica, ${name} richiede sia characteristic sia change.`,
      });
    }
  }
  const broken = CHARACTERISTICS.find((key) => figures[key] < FIGURE.min || figures[key] > FIGURE.max);
  if (!broken) return figures;
  refuse('characteristic-range', [], {
    en: `Talents would leave ${broken.toUpperCase()} at ${figures[broken]}. It must end from 1 to ${FIGURE.max}.`,
    it: `I talenti porterebbero ${broken.toUpperCase()} a ${figures[broken]}. Deve restare tra 1 e ${FIGURE.max}.`,
  });
}

/** Checks the cap and the balance, and gives what is left to pay in profession points. */
export function settleTalents(play: Play, talents: readonly Talent[], cyberpsychosis = 0): number {
  const { talents: style, talentsFromProfessions } = play.settings;
  const costs = talents.map(costOf);
  const positive = costs.reduce((sum, cost) => sum + Math.max(0, cost), 0);
  const balance = costs.reduce((sum, cost) => sum + cost, 0) - cyberpsychosis;
  const [cap, called] = [STYLE_CAPS[style], play.label(style)];
  play.limit(positive <= cap, 'talent-cap', [], {
    en: `These talents cost ${positive}, and the style “${called.en}” allows ${cap}.`,
    it: `Questi talenti costano ${positive}, e lo stile «${called.it}» ne permette ${cap}.`,
  });
  if (talentsFromProfessions) return balance;
  play.limit(balance === 0, 'talent-balance', [], {
    en: `Talents, disadvantages and cyberpsychosis must sum to 0, and these come to ${balance}.`,
    it: `Talenti, svantaggi e cyberpsicosi devono dare somma 0, e questi danno ${balance}.`,
  });
  return 0;
}
