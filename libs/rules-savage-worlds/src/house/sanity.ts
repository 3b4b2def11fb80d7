import {
  type GameEvent,
  HOUR,
  isNpc,
  lowerCase,
  OneCharacter,
  OneOf,
  ownCharacter,
  refuse,
  type Term,
  timeAdvanced,
} from '#ruleset';
import { living, SANITY_LEVELS } from '../characters/figures.js';
import { NEUROSES, type Neurosis, UNCHOSEN } from '../characters/shapes.js';
import { event, type Hero, onCharacter, rule, type SavagePlay, tell } from '../game.js';
import { damageTaken } from '../harm/wounds.js';
import { msg } from '../locales/index.js';
import { needHouseRule } from '../settings.js';
import { isJoker, valueOf } from '../traits/cards.js';
import { successes, TraitRoll } from '../traits/roll.js';
import { test } from '../traits/test.js';

export function sanityTerm(play: SavagePlay, hero: Hero): Term {
  return [play.label('sanity'), play.settings.sanity ? -hero.sanity : 0];
}

function neurosisOf({ neuroses }: Hero, name: string): Neurosis | undefined {
  return neuroses.find((each) => each.name === name);
}

function deepen(hero: Hero, { name, severity, permanent }: Neurosis): void {
  const held = neurosisOf(hero, name);
  if (held) Object.assign(held, { severity: held.severity + severity, permanent: held.permanent || permanent });
  else hero.neuroses.push({ name, severity, permanent });
}

class Afflicted extends OneCharacter {
  @OneOf([...NEUROSES, UNCHOSEN]) neurosis!: string;
}

export const neurosisGained = event({
  type: 'NeurosisGained',
  data: Afflicted,
  evolve: onCharacter((hero, { neurosis }) =>
    deepen(hero, { name: neurosis, severity: 1, permanent: hero.sanity >= SANITY_LEVELS }),
  ),
  words: tell((who, { neurosis }, { label }) =>
    msg('{who} develops a neurosis: {neurosis}.', { who, neurosis: lowerCase(label(neurosis)) }),
  ),
  turningPoint: () => true,
});

/** The ranks pair off from the Ace, which is low here; the King stands alone. */
function neurosisOn(card: string): string {
  const value = valueOf(card) === 14 ? 1 : valueOf(card);
  return isJoker(card) ? UNCHOSEN : NEUROSES[Math.ceil(value / 2) - 1]!;
}

export function loseSanity(play: SavagePlay, hero: Hero): GameEvent[] {
  const neurosis = neurosisOn(play.dice.cards('neurosis', 1, hero)[0]!);
  return [
    damageTaken({ character: hero.id, track: 'sanity', amount: 1 }),
    neurosisGained({ character: hero.id, neurosis }),
  ];
}

class Choice extends OneCharacter {
  @OneOf(NEUROSES) neurosis!: string;
}

export const neurosisNamed = event({
  type: 'NeurosisNamed',
  data: Choice,
  evolve: onCharacter((hero, { neurosis }) => {
    const unchosen = neurosisOf(hero, UNCHOSEN);
    if (!unchosen) return;
    if (!neurosisOf(hero, neurosis)) return void (unchosen.name = neurosis);
    deepen(hero, { ...unchosen, name: neurosis });
    hero.neuroses = hero.neuroses.filter(({ name }) => name !== UNCHOSEN);
  }),
  words: tell((who, { neurosis }, { label }) =>
    msg('{who}’s neurosis turns out to be {neurosis}.', { who, neurosis: lowerCase(label(neurosis)) }),
  ),
});

export const nameNeurosis = rule({
  type: 'NameNeurosis',
  label: msg('Name a Joker’s neurosis'),
  data: Choice,
  player: ownCharacter,
  secret: isNpc,
  decide(play, data) {
    const hero = play.character(data.character);
    if (!neurosisOf(hero, UNCHOSEN))
      refuse('nothing-to-name', [hero], msg('{hero} has no unchosen neurosis.', { hero: hero.name }));
    return [neurosisNamed(data)];
  },
});

class Therapy extends OneCharacter {
  @OneOf([...NEUROSES, UNCHOSEN], { optional: true, description: 'The one that a raise eases; by default the oldest.' })
  neurosis?: string;
}

export const sanityRestored = event({
  type: 'SanityRestored',
  data: Therapy,
  evolve: onCharacter((hero, { neurosis = '' }) => {
    hero.sanity = Math.max(0, hero.sanity - 1);
    const eased = neurosisOf(hero, neurosis);
    if (eased && !eased.permanent) eased.severity--;
    hero.neuroses = hero.neuroses.filter(({ severity }) => severity > 0);
  }),
  words: tell((who, { neurosis }, { label }) =>
    neurosis
      ? msg('Therapy helps {who}, and eases the {neurosis}.', { who, neurosis: lowerCase(label(neurosis)) })
      : msg('Therapy helps {who}.', { who }),
  ),
});

export const rollTherapy = rule({
  type: 'RollTherapy',
  label: msg('An hour of therapy'),
  data: Therapy,
  rolls: ['therapy', 'wild'],
  secret: isNpc,
  decide(play, { character, neurosis }) {
    needHouseRule(play, 'sanity');
    const hero = living(play, character);
    const treated = hero.neuroses.find(({ name, permanent }) => !permanent && name === (neurosis ?? name));
    if (!treated && (neurosis || hero.sanity === 0)) {
      refuse(
        'nothing-to-treat',
        [hero],
        msg('Therapy treats lost sanity, or a neurosis that {hero} has and that is not permanent.', {
          hero: hero.name,
        }),
      );
    }
    const rolled = test(new TraitRoll(play, hero, 'therapy', 'spirit', [sanityTerm(play, hero)]));
    const eased = rolled.raises > 0 ? treated?.name : undefined;
    const helps = successes(rolled) > 0 && (hero.sanity > 0 || eased);
    return [
      rolled.event,
      ...(helps ? [sanityRestored({ character, neurosis: eased })] : []),
      timeAdvanced({ minutes: HOUR }),
    ];
  },
});
