import {
  CharacterId,
  Flag,
  type GameEvent,
  Int,
  lowerCase,
  Name,
  ownCharacter,
  refuseSelfTarget,
  TestResult,
  type Words,
} from '#ruleset';
import { living, standing } from '../characters/figures.js';
import { event, type Hero, rule, type SavagePlay, tell } from '../game.js';
import { msg } from '../locales/index.js';
import { act, Acting, MODIFIER } from './action.js';
import { RAISE, type Rolled, successes, TARGET, TraitRoll } from './roll.js';

class Tested extends TestResult {
  @Int({ min: 0 }) raises!: number;
  @CharacterId({ optional: true }) opponent?: string;
}

export function raisesWords(raises: number): Words {
  return msg('{raises, plural, =0 {} one { with a raise} other { with # raises}}', { raises });
}

export const testResolved = event({
  type: 'TestResolved',
  data: Tested,
  words: tell((who, { skill = '', result, outcome = '', raises, opponent, difficulty }, { label, name }) => {
    const [trait, end, more] = [label(skill), lowerCase(label(outcome)), raisesWords(raises)];
    return opponent
      ? msg('{who} rolls {result} on {trait} against {opponent}’s {difficulty}: {end}{raises}.', {
          who,
          result,
          trait,
          opponent: name(opponent),
          difficulty,
          end,
          raises: more,
        })
      : msg('{who} rolls {result} on {trait}: {end}{raises}.', { who, result, trait, end, raises: more });
  }),
  turningPoint: ({ outcome }) => outcome === 'criticalFailure',
});

/** A trait roll against 4, with its event. */
export function test(roll: TraitRoll): Rolled & { event: GameEvent } {
  const rolled = roll.roll();
  return {
    ...rolled,
    event: testResolved({ character: roll.hero.id, skill: roll.key, difficulty: TARGET, ...rolled }),
  };
}

export class TraitAction extends Acting {
  @CharacterId() character!: string;
  @Name({ description: 'An attribute or a skill.' }) trait!: string;
}

class Test extends TraitAction {
  @Flag({ description: 'Not an action, as when the GM calls for the roll.' }) free?: boolean;
  @CharacterId({ optional: true, description: 'Whom the action is against.' }) target?: string;
}

export const rollTest = rule({
  type: 'RollTest',
  label: msg('Roll a trait'),
  data: Test,
  rolls: ['test', 'wild'],
  player: ownCharacter,
  decide(play, data) {
    const { character, trait, modifier = 0, target } = data;
    const victims = target ? [play.character(target)] : [];
    if (data.free)
      return [
        test(new TraitRoll(play, standing(play, character), 'test', trait, [[play.label('modifier'), modifier]])).event,
      ];
    const { hero, onTrait, events } = act(play, character, data, victims);
    return [test(new TraitRoll(play, hero, 'test', trait, onTrait)).event, ...events];
  },
});

/** The actor needs 4 and the higher total; raises count from the loser's. */
function beats(mine: Rolled, theirs: number): Rolled {
  if (mine.outcome !== 'success') return mine;
  if (mine.result <= theirs) return { ...mine, outcome: 'failure', raises: 0 };
  return { ...mine, raises: Math.floor((mine.result - theirs) / RAISE) };
}

/** One roll against each of several. */
export function oppose(
  play: SavagePlay,
  actor: TraitRoll,
  resisting: TraitRoll[],
): (Rolled & { event: GameEvent; victim: Hero })[] {
  for (const roll of resisting) {
    const wins = (mine: number, theirs: number): number =>
      Math.sign(successes(beats(actor.read(mine), roll.read(theirs).result)));
    play.odds([actor.hero, roll.hero], (kept) =>
      actor
        .spread(kept)
        .combine(roll.spread(kept), wins)
        .odds((won) => (won ? 'success' : 'failure')),
    );
  }
  const mine = actor.read(actor.throw());
  return resisting.map((roll) => {
    const difficulty = roll.read(roll.throw()).result;
    const rolled = beats(mine, difficulty);
    const sides = { character: actor.hero.id, opponent: roll.hero.id };
    return {
      ...rolled,
      victim: roll.hero,
      event: testResolved({ ...sides, skill: actor.key, difficulty, ...rolled }),
    };
  });
}

export class Contest extends TraitAction {
  @CharacterId() target!: string;
  @Name({ optional: true, description: 'The target’s trait.' }) against?: string;
  @Int(MODIFIER) targetModifier?: number;
}

export function contest(play: SavagePlay, data: Contest, against: string): Rolled & { events: GameEvent[] } {
  const victim = living(play, data.target);
  const { hero, onTrait, events } = act(play, data.character, data, [victim]);
  refuseSelfTarget(hero, victim);
  const resisting = new TraitRoll(play, victim, 'resist', against, [
    [play.label('modifier'), data.targetModifier ?? 0],
  ]);
  const rolled = oppose(play, new TraitRoll(play, hero, 'test', data.trait, onTrait), [resisting])[0]!;
  return { ...rolled, events: [rolled.event, ...events] };
}

export const rollOpposed = rule({
  type: 'RollOpposed',
  label: msg('Opposed roll'),
  data: Contest,
  rolls: ['test', 'resist', 'wild'],
  player: ({ character, targetModifier }) => !targetModifier && [character],
  decide: (play, data) => contest(play, data, data.against ?? data.trait).events,
});
