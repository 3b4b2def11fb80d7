import { Distribution } from '#dice';
import { Int, OneCharacter, OneOf, ownCharacter, refuse, type Words } from '#ruleset';
import { DEADLY_FAILURES, isDying } from '../characters/conditions.js';
import { event, onCharacter, rule } from '../game.js';
import { fighterOf } from '../turns/fighters.js';
import { healed } from './toughness.js';

const FATES = {
  wakes: { en: 'wakes', it: 'si risveglia' },
  lingers: { en: 'hangs on', it: 'resiste' },
  weakens: { en: 'slips closer to death', it: 'si avvicina alla morte' },
  succumbs: { en: 'fails for the third time and dies', it: 'fallisce per la terza volta e muore' },
  dies: { en: 'dies', it: 'muore' },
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
  words: ({ character, result, outcome }, { name }) => ({
    en: `${name(character)} rolls ${result} on a death test and ${FATES[outcome].en}.`,
    it: `${name(character)} fa ${result} alla prova di morte e ${FATES[outcome].it}.`,
  }),
});

export const rollDeathTest = rule({
  type: 'RollDeathTest',
  label: { en: 'Make a death test', it: 'Fai una prova di morte' },
  data: OneCharacter,
  rolls: ['death', 'recovery'],
  player: ownCharacter,
  decide(play, { character }) {
    const hero = play.character(character);
    if (!isDying(hero)) {
      refuse('not-dying', [hero], {
        en: `Only a dying player character makes death tests, and ${hero.name} is not one.`,
        it: `Solo un personaggio giocante morente fa prove di morte, e ${hero.name} non lo è.`,
      });
    }
    play.limit(!fighterOf(play.state, character)?.deathTested, 'one-death-test', [], {
      en: 'There is one death test in each turn. Go to the next turn.',
      it: 'Si fa una sola prova di morte per turno. Passa al prossimo turno.',
    });
    play.odds([hero], () =>
      Distribution.die(20).odds((die) => (die === 1 ? 'success' : die <= 10 ? 'tie' : 'failure')),
    );
    const result = play.dice.sum('death', 1, 20, hero).total;
    const rolled = deathTestRolled({ character, result, outcome: fateOf(result, hero.deathFailures) });
    if (result !== 1) return [rolled];
    return [rolled, healed({ character, amount: play.dice.sum('recovery', 1, 4, hero).total })];
  },
});
