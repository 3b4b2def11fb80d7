import { type GameEvent, malformed, OneOf } from '#ruleset';
import { actor, living } from '../characters/conditions.js';
import { type Hero, type Playing, rule } from '../game.js';
import { checkLoad } from '../gear/load.js';
import { consume } from '../gear/supplies.js';
import { msg } from '../locales/index.js';
import { BY_THE_GM, checkSides, type Outcome, OUTCOMES, resolveTest, testResolved } from '../tests/test.js';
import { actionsSpent, spendActions } from './actions.js';
import { enemiesOf, fighterOf, flankersOf } from './fighters.js';
import { openings, reach } from './free-attacks.js';
import { moved, Step } from './moved.js';
import { type Movement, MOVEMENTS } from './movements.js';

const MOST_FLANKERS = 3;

class Move extends Step {
  @OneOf(OUTCOMES, BY_THE_GM) outcome?: Outcome;
}

function checkFooting(play: Playing, hero: Hero, { travels, needs }: Movement): void {
  if (travels) checkLoad(play, hero);
  play.limit(
    !travels || !hero.prone,
    'prone',
    [],
    msg('{hero} is prone, and must stand up first.', { hero: hero.name }),
  );
  play.limit(needs !== 'prone' || hero.prone, 'not-prone', [], msg('{hero} is standing already.', { hero: hero.name }));
}

function checkFlanks(play: Playing, hero: Hero, { position }: Movement, target?: Hero): void {
  if (!fighterOf(play.state, hero.id)) return;
  const isFlanked = flankersOf(play.state, hero.id).length > 0;
  play.limit(
    position !== 'disengage' || !isFlanked,
    'flanked',
    [],
    msg('{hero} is flanked and cannot withdraw. Leave the flank first.', { hero: hero.name }),
  );
  play.limit(position !== 'unflank' || isFlanked, 'not-flanked', [], msg('Nobody flanks {hero}.', { hero: hero.name }));
  if (position !== 'flank' || !target) return;
  const others = (heroes: Hero[]): number => heroes.filter(({ id }) => id !== hero.id).length;
  play.limit(
    others(enemiesOf(play.state, target.id)) > 0,
    'flanking-alone',
    [],
    msg('Flanking needs someone else in melee with {target}.', { target: target.name }),
  );
  play.limit(
    others(flankersOf(play.state, target.id)) < MOST_FLANKERS,
    'too-many-flankers',
    [],
    msg('At most {mostFlankers} can flank {target}.', { mostFlankers: MOST_FLANKERS, target: target.name }),
  );
}

function stepOf({ character, movement, target, item }: Move): Step {
  const { needs, position } = MOVEMENTS[movement];
  if (needs && needs !== 'prone' && { target, item }[needs] === undefined) {
    malformed(`data.${needs}`, msg('This movement needs data.{needs}.', { needs }));
  }
  const hasTarget = needs === 'target' || position === 'engage';
  return { character, movement, target: hasTarget ? target : undefined, item: needs === 'item' ? item : undefined };
}

function provoked(play: Playing, hero: Hero, transition: Step, target?: Hero): GameEvent[] {
  const { provokes, position } = MOVEMENTS[transition.movement];
  const enemies = {
    enemies: enemiesOf(play.state, hero.id),
    flankers: flankersOf(play.state, hero.id),
    target: target ? [target] : [],
  };
  const free = provokes ? openings(enemies[provokes], hero, transition.movement) : [];
  return target && position ? [...free, ...reach(play, hero, target)] : free;
}

/** A failed Quick test takes the whole turn. */
function springUp(play: Playing, hero: Hero, outcome?: Outcome): GameEvent[] {
  const tested = resolveTest(play, { hero, attribute: 'quick', outcome });
  const isSlow = tested.outcome === 'failure' && fighterOf(play.state, hero.id);
  return [testResolved(tested), ...(isSlow ? [actionsSpent({ character: hero.id, actions: 1 })] : [])];
}

export const move = rule({
  type: 'Move',
  label: msg('Make a movement'),
  data: Move,
  rolls: ['test'],
  player: ({ character, outcome }) => !outcome && [character],
  decide(play, data) {
    const [transition, movement] = [stepOf(data), MOVEMENTS[data.movement]];
    const hero = actor(play, transition.character);
    const target = transition.target === undefined ? undefined : living(play, transition.target);
    const item = transition.item === undefined ? undefined : play.item(hero, transition.item);
    checkSides([hero], target ? [target] : []);
    checkFooting(play, hero, movement);
    checkFlanks(play, hero, movement, target);
    const isFree = transition.movement === 'draw' && item?.weapon?.kind === 'short';
    return [
      ...spendActions(play, hero, isFree ? 0 : movement.actions, transition.movement === 'wait'),
      ...(transition.movement === 'standQuickly' ? springUp(play, hero, data.outcome) : []),
      moved(transition),
      ...(item && transition.movement === 'drink' ? [consume(play, hero, item.id)] : []),
      ...provoked(play, hero, transition, target),
    ];
  },
});
