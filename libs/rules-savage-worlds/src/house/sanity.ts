import {
  type GameEvent,
  HOUR,
  isNpc,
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
  words: tell((who, { neurosis }, { label }) => [
    `${who} develops a neurosis: ${label(neurosis).en.toLowerCase()}.`,
    `${who} sviluppa una nevrosi: ${label(neurosis).it.toLowerCase()}.`,
  ]),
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
  words: tell((who, { neurosis }, { label }) => [
    `${who}’s neurosis turns out to be ${label(neurosis).en.toLowerCase()}.`,
    `La nevrosi di ${who} si rivela: ${label(neurosis).it.toLowerCase()}.`,
  ]),
});

export const nameNeurosis = rule({
  type: 'NameNeurosis',
  label: { en: 'Name a Joker’s neurosis', it: 'Scegli la nevrosi del Jolly' },
  data: Choice,
  player: ownCharacter,
  secret: isNpc,
  decide(play, data) {
    const hero = play.character(data.character);
    if (!neurosisOf(hero, UNCHOSEN))
      refuse('nothing-to-name', [hero], {
        en: `${hero.name} has no unchosen neurosis.`,
        it: `${hero.name} non ha nevrosi da scegliere.`,
      });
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
  words: tell((who, { neurosis }, { label }) => [
    `Therapy helps ${who}${neurosis ? `, and eases the ${label(neurosis).en.toLowerCase()}` : ''}.`,
    `La terapia aiuta ${who}${neurosis ? ` e allevia una nevrosi (${label(neurosis).it.toLowerCase()})` : ''}.`,
  ]),
});

export const rollTherapy = rule({
  type: 'RollTherapy',
  label: { en: 'An hour of therapy', it: 'Un’ora di terapia' },
  data: Therapy,
  rolls: ['therapy', 'wild'],
  secret: isNpc,
  decide(play, { character, neurosis }) {
    needHouseRule(play, 'sanity');
    const hero = living(play, character);
    const treated = hero.neuroses.find(({ name, permanent }) => !permanent && name === (neurosis ?? name));
    if (!treated && (neurosis || hero.sanity === 0)) {
      refuse('nothing-to-treat', [hero], {
        en: `Therapy treats lost sanity, or a neurosis that ${hero.name} has and that is not permanent.`,
        it: `La terapia cura la sanità mentale perduta, o una nevrosi di ${hero.name} che non sia permanente.`,
      });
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
