import { didYouMean, findNamed, type Kind, listed, refuse } from '#ruleset';
import { CHARACTERISTICS, type Characteristics, FIGURE } from '../characters/figures.js';
import type { Play } from '../game.js';
import { msg } from '../locales/index.js';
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
    play.limit(
      versatility >= 1 && versatility <= 5,
      'talent-versatility',
      [],
      msg('{name} gives dice, so it needs a versatility from 1 to 5.', { name }),
    );
  } else if (change === undefined) {
    play.limit(
      OTHER_COSTS.includes(Math.abs(cost ?? 0)),
      'talent-cost',
      [],
      msg('{name} needs a bonus and a versatility, or a cost among {otherCosts} (negative for a disadvantage).', {
        name,
        otherCosts: OTHER_COSTS.join(', '),
      }),
    );
  }
  if (cost === undefined || cost === costOf(talent)) return;
  refuse(
    'talent-cost',
    [],
    msg('{name} costs {talent}, not {cost}. Leave the cost out.', { name, talent: costOf(talent), cost }),
  );
}

function peopleCalled({ settings }: Play, name: string): People {
  const people = findNamed(settings.peoples, name);
  if (people) return people;
  const hint = didYouMean(name, namesOf(settings.peoples));
  refuse('no-such-people', [], msg('The campaign’s settings list no people called {name}{hint}', { name, hint }));
}

/** Once the GM keeps a list, a player character takes talents from it, on its terms. */
function fromOffer(play: Play, kind: Kind, wanted: Talent): Talent {
  const offers = play.settings.talentsOnOffer;
  const offered = findNamed(offers, wanted.name);
  if (kind === 'npc') return Object.keys(wanted).length === 1 ? (offered ?? wanted) : wanted;
  const names = listed(namesOf(offers));
  play.limit(
    offers.length === 0 || offered !== undefined,
    'talent-not-on-offer',
    [],
    msg('{wanted} is not on offer. The GM’s list has {names}.', { wanted: wanted.name, names }),
  );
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
      refuse(
        'talent-incomplete',
        [],
        msg('To change a characteristic, {name} needs both characteristic and change.', { name }),
      );
    }
  }
  const broken = CHARACTERISTICS.find((key) => figures[key] < FIGURE.min || figures[key] > FIGURE.max);
  if (!broken) return figures;
  refuse(
    'characteristic-range',
    [],
    msg('Talents would leave {figure} at {value}. It must end from 1 to {max}.', {
      figure: broken.toUpperCase(),
      value: figures[broken],
      max: FIGURE.max,
    }),
  );
}

/** Checks the cap and the balance, and gives what is left to pay in profession points. */
export function settleTalents(play: Play, talents: readonly Talent[], cyberpsychosis = 0): number {
  const { talents: style, talentsFromProfessions } = play.settings;
  const costs = talents.map(costOf);
  const positive = costs.reduce((sum, cost) => sum + Math.max(0, cost), 0);
  const balance = costs.reduce((sum, cost) => sum + cost, 0) - cyberpsychosis;
  const [cap, called] = [STYLE_CAPS[style], play.label(style)];
  play.limit(
    positive <= cap,
    'talent-cap',
    [],
    msg('These talents cost {positive}, and the style “{called}” allows {cap}.', { positive, called, cap }),
  );
  if (talentsFromProfessions) return balance;
  play.limit(
    balance === 0,
    'talent-balance',
    [],
    msg('Talents, disadvantages and cyberpsychosis must sum to 0, and these come to {balance}.', { balance }),
  );
  return 0;
}
