import { CharacterId, Flag, Int, listed, OneCharacter, OneOf } from '#ruleset';
import { actor, living } from '../characters/conditions.js';
import { event, type Hero, type Playing, rule } from '../game.js';
import { msg } from '../locales/index.js';
import {
  BY_THE_GM,
  checkSides,
  opposedBy,
  type Outcome,
  OUTCOMES,
  resolveTest,
  type Test,
  testResolved,
} from '../tests/test.js';
import { combatAction } from '../turns/actions.js';
import { fighterOf } from '../turns/fighters.js';

class Ambush extends OneCharacter {
  @CharacterId({ list: { min: 1 } }) targets!: string[];
  @CharacterId({ list: true, optional: true, description: 'The others who lie in wait.' }) group?: string[];
}

class AmbushResult extends Ambush {
  @Flag({ optional: false }) surprised!: boolean;
}

export const surpriseResolved = event({
  type: 'SurpriseResolved',
  data: AmbushResult,
  evolve(state, { character, group = [] }) {
    for (const fighter of [character, ...group].map((id) => fighterOf(state, id))) if (fighter) fighter.seen = true;
  },
  words({ character, targets, surprised }, { name }) {
    const [who, whom] = [name(character), listed(targets.map(name))];
    return surprised
      ? msg('{who} surprises {whom}: a free attack with Advantage.', { who, whom })
      : msg('{who} fails to surprise {whom}.', { who, whom });
  },
});

class RollSurprise extends Ambush {
  @Int({ default: 0, description: 'For whoever rolls.' }) modifier?: number;
  @OneOf(OUTCOMES, BY_THE_GM) outcome?: Outcome;
}

/** Discreet against Vigilant. When NPCs lie in wait, it is the player characters who roll to notice them. */
function testOf(play: Playing, leader: Hero, group: Hero[], targets: Hero[], { outcome }: RollSurprise): Test {
  const watcher = leader.kind === 'npc' && !outcome ? targets.find(({ kind }) => kind === 'pc') : undefined;
  if (!watcher)
    return { hero: leader, group, attribute: 'discreet', obstacle: opposedBy(play, targets, 'vigilant'), outcome };
  const [others, obstacle] = [
    targets.filter((each) => each !== watcher),
    opposedBy(play, [leader, ...group], 'discreet'),
  ];
  return { hero: watcher, group: others, attribute: 'vigilant', obstacle };
}

export const rollSurprise = rule({
  type: 'RollSurprise',
  label: msg('Try to surprise'),
  data: RollSurprise,
  rolls: ['test'],
  player: ({ character, group = [], outcome }) => !outcome && [character, ...group],
  decide(play, data) {
    const [leader, group] = [actor(play, data.character), (data.group ?? []).map((id) => actor(play, id))];
    const targets = data.targets.map((id) => living(play, id));
    checkSides([leader], group, targets);
    const spent = [leader, ...group].flatMap((hero) => {
      play.limit(
        !fighterOf(play.state, hero.id)?.seen,
        'already-seen',
        [],
        msg('Surprise is only for those still unseen, and {hero} has shown up in this fight.', { hero: hero.name }),
      );
      return combatAction(play, hero);
    });
    const test = testOf(play, leader, group, targets, data);
    const tested = resolveTest(play, { ...test, modifiers: [[play.label('modifier'), data.modifier ?? 0]] });
    const surprised = (tested.outcome === 'success') === (test.hero === leader);
    const ambush = { character: leader.id, group: data.group, targets: data.targets };
    return [...spent, testResolved(tested), surpriseResolved({ ...ambush, surprised })];
  },
});
