import { Distribution } from '#dice';
import { Int, OneCharacter, OneOf, ownCharacter, refuse, type Words } from '#ruleset';
import { DEADLY_FAILURES, isDying } from '../characters/conditions.js';
import { event, onCharacter, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { fighterOf } from '../turns/fighters.js';
import { healed } from './toughness.js';

const FATES = {
  wakes: msg('wakes'),
  lingers: msg('hangs on'),
  weakens: msg('slips closer to death'),
  succumbs: msg('fails for the third time and dies'),
  dies: msg('dies'),
} satisfies Record<string, Words>;
type Fate = keyof typeof FATES;

function fateOf(die: number, failures: number): Fate {
  if (die === 1) return 'wakes';
  if (die <= 10) return 'lingers';
  if (die === 20) return 'dies';
  return failures + 1 >= DEADLY_FAILURES ? 'succumbs' : 'weakens';
}

class DeathTest extends OneCharacter {
  @Int({ min: 1, max: 20 }) result!: number;
  @OneOf(Object.keys(FATES)) outcome!: Fate;
}

export const deathTestRolled = event({
  type: 'DeathTestRolled',
  data: DeathTest,
  evolve: onCharacter((hero, { outcome }, state) => {
    const fighter = fighterOf(state, hero.id);
    if (fighter) fighter.deathTested = true;
    if (!isDying(hero)) return;
    if (outcome === 'weakens' || outcome === 'succumbs') hero.deathFailures += 1;
    hero.slain = outcome === 'dies';
  }),
  words: ({ character, result, outcome }, { name }) =>
    msg('{character} rolls {result} on a death test and {outcome}.', {
      character: name(character),
      result,
      outcome: FATES[outcome],
    }),
});

export const rollDeathTest = rule({
  type: 'RollDeathTest',
  label: msg('Make a death test'),
  data: OneCharacter,
  rolls: ['death', 'recovery'],
  player: ownCharacter,
  decide(play, { character }) {
    const hero = play.character(character);
    if (!isDying(hero)) {
      refuse(
        'not-dying',
        [hero],
        msg('Only a dying player character makes death tests, and {hero} is not one.', { hero: hero.name }),
      );
    }
    play.limit(
      !fighterOf(play.state, character)?.deathTested,
      'one-death-test',
      [],
      msg('There is one death test in each turn. Go to the next turn.'),
    );
    play.odds([hero], () =>
      Distribution.die(20).odds((die) => (die === 1 ? 'success' : die <= 10 ? 'tie' : 'failure')),
    );
    const result = play.dice.sum('death', 1, 20, hero).total;
    const rolled = deathTestRolled({ character, result, outcome: fateOf(result, hero.deathFailures) });
    if (result !== 1) return [rolled];
    return [rolled, healed({ character, amount: play.dice.sum('recovery', 1, 4, hero).total })];
  },
});
