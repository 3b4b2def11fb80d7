import { Awarded, experienceAward, Int, isNpc, nameKey, ownCharacter, refuse } from '#ruleset';
import { Trait } from '../characters/traits.js';
import { type Award, type Dimensioni, event, type Hero, onCharacter, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { gatherUses, onSheet } from './uses.js';

const USUAL_AWARD = 15;
const MOST_ON_ONE = 5;

export function unspent({ awards }: Hero): number {
  return awards.reduce((sum, { left }) => sum + left, 0);
}

const keyOf = ({ skill = '', characteristic }: Trait): string => characteristic ?? `skill:${nameKey(skill)}`;

/** How many more points of one award can go to this skill or characteristic. */
function room({ left, spent }: Award, trait: Trait): number {
  return Math.max(0, Math.min(left, MOST_ON_ONE - (spent[keyOf(trait)] ?? 0)));
}

class Awarding extends Awarded {
  @Int({ min: 1 }) points!: number;
}

export const { rule: awardExperience, event: experienceAwarded } = experienceAward<Dimensioni, Awarding>({
  data: Awarding,
  points: ({ points }) => points,
  gain: (hero, points) => void hero.awards.push({ left: points, spent: {} }),
  check(play, points) {
    play.limit(
      points <= USUAL_AWARD,
      'large-award',
      [],
      msg('An adventure gives up to about {usualAward} points, not {points}.', { usualAward: USUAL_AWARD, points }),
    );
  },
});

class Spending extends Trait {
  @Int({ min: 1 }) points!: number;
}

export const experienceSpent = event({
  type: 'ExperienceSpent',
  data: Spending,
  evolve: onCharacter((hero, data) => {
    let owed = data.points;
    // The oldest award pays first. What a waiver allowed beyond the limit comes from any award.
    for (const most of [(award: Award) => room(award, data), (award: Award) => award.left]) {
      for (const award of hero.awards) {
        const paid = Math.min(owed, most(award));
        award.left -= paid;
        award.spent[keyOf(data)] = (award.spent[keyOf(data)] ?? 0) + paid;
        owed -= paid;
      }
    }
    hero.awards = hero.awards.filter(({ left }) => left > 0);
  }),
  words: ({ character, points }, { name }) =>
    msg('{character} spends {points} experience.', { character: name(character), points }),
});

export const spendExperience = rule({
  type: 'SpendExperience',
  label: msg('Spend experience'),
  data: Spending,
  player: ownCharacter,
  secret: isNpc,
  decide(play, { points, ...named }) {
    const hero = play.character(named.character);
    const trait = onSheet(play, hero, named);
    if (points > unspent(hero)) {
      refuse(
        'not-enough-experience',
        [hero],
        msg('{hero} has {unspent} experience to spend, not {points}.', {
          hero: hero.name,
          unspent: unspent(hero),
          points,
        }),
      );
    }
    const most = hero.awards.reduce((sum, award) => sum + room(award, trait), 0);
    play.limit(
      points <= most,
      'too-much-on-one',
      [hero],
      msg('Each award puts at most {mostOnOne} points on one skill or characteristic: {most} more can go here.', {
        mostOnOne: MOST_ON_ONE,
        most,
      }),
    );
    return [experienceSpent({ ...trait, points }), ...gatherUses(play, hero, trait, points)];
  },
});
