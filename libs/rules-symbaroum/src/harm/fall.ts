import { Flag, Int, OneCharacter, OneOf, sumOf, type Term, totalOfTerms } from '#ruleset';
import { canAct } from '../characters/conditions.js';
import { rule } from '../game.js';
import { msg } from '../locales/index.js';
import { BY_THE_GM, type Outcome, OUTCOMES, resolveTest, testResolved } from '../tests/test.js';
import { hurt, rollArmour } from './toughness.js';

class Fall extends OneCharacter {
  @Int({ min: 1 }) metres!: number;
  @Flag() softLanding?: boolean;
  @OneOf(OUTCOMES, BY_THE_GM) outcome?: Outcome;
}

/** 1 a metre, less 3 for a Quick test, 5 for a soft landing, and armour. */
export const fall = rule({
  type: 'Fall',
  label: msg('Fall'),
  data: Fall,
  rolls: ['test', 'armour'],
  decide(play, { character, metres, softLanding, outcome }) {
    const hero = play.character(character);
    const mayTest = outcome !== undefined || (hero.kind === 'pc' && canAct(hero));
    const tested = mayTest ? resolveTest(play, { hero, attribute: 'quick', outcome }) : undefined;
    const terms: Term[] = [
      [play.label('metres'), metres],
      [play.label('quick'), tested?.outcome === 'success' ? -3 : 0],
      [play.label('softLanding'), softLanding ? -5 : 0],
    ];
    if (totalOfTerms(terms) > 0) terms.push([play.label('armour'), -rollArmour(play, hero)]);
    play.explain([hero], sumOf(terms));
    return [...(tested ? [testResolved(tested)] : []), hurt(hero, totalOfTerms(terms))];
  },
});
