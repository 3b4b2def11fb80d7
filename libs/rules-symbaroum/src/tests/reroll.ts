import { type Earlier, Flag, OneCharacter, OneOf, ownCharacter, refuse } from '#ruleset';
import { attackResolved } from '../attacks/resolve.js';
import { checkExperience, spendExperience } from '../characters/advancement.js';
import { event, type Hero, onCharacter, rule, type Symbaroum } from '../game.js';
import { thresholdToll } from '../harm/corruption.js';
import { msg } from '../locales/index.js';

const PRICES = ['experience', 'corruption'] as const;
const TESTS = ['test', 'attack', 'defence', 'endurance'];

class Reroll extends OneCharacter {
  @OneOf(PRICES) pay!: (typeof PRICES)[number];
}

class Bought extends Reroll {
  @Flag({ description: 'The GM allowed it with no experience to pay.' }) unpaid?: boolean;
}

export const rerollBought = event({
  type: 'RerollBought',
  data: Bought,
  evolve: onCharacter((hero, { pay, unpaid }) => {
    if (unpaid) return;
    if (pay === 'experience') spendExperience(hero, 1);
    else hero.corruption.permanent += 1;
  }),
  words: ({ character, pay, unpaid }, { name }) =>
    unpaid
      ? msg('{character} rolls again, for nothing.', { character: name(character) })
      : pay === 'experience'
        ? msg('{character} rolls again, for 1 experience.', { character: name(character) })
        : msg('{character} rolls again, for 1 permanent corruption.', { character: name(character) }),
});

/** The name of the d20 that may be rolled again. */
function d20Of(earlier: Earlier<Symbaroum>, hero: Hero): string {
  const roll = earlier.rolls.findLast(({ name, character }) => TESTS.includes(name) && character === hero.id);
  if (!roll) {
    refuse(
      'nothing-to-reroll',
      [],
      msg('The latest rules entry has no test, attack or defence of {hero}. Death tests cannot be rerolled.', {
        hero: hero.name,
      }),
    );
  }
  if (earlier.twist.rerolled) {
    refuse('already-rerolled', [], msg('An action is rerolled once, and the new die stands.'));
  }
  return roll.name;
}

export const reroll = rule({
  type: 'Reroll',
  label: msg('Reroll'),
  data: Reroll,
  rolls: ['corruption'],
  player: ownCharacter,
  answering: () => ({}),
  decide(play, data) {
    const [hero, earlier] = [play.character(data.character), play.earlier()];
    const d20 = d20Of(earlier, hero);
    play.limit(
      d20 !== 'defence' || attackResolved.in(earlier.events)[0]?.result !== 20,
      'fumbled-defence',
      [],
      msg('A fumbled defence cannot be rerolled.'),
    );
    if (data.pay === 'experience') checkExperience(play, hero, 1);
    const toll = data.pay === 'corruption' ? thresholdToll(play, hero, 1) : [];
    earlier.redo({ again: [d20], twist: { rerolled: true } });
    const unpaid = (play.version >= 2 && data.pay === 'experience' && hero.experience < 1) || undefined;
    return [rerollBought({ ...data, unpaid }), ...toll];
  },
});
