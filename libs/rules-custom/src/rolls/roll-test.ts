import { chancesOf } from '#dice';
import {
  type About,
  CharacterId,
  damageAvoided,
  didYouMean,
  findNamed,
  FromSheet,
  type GameEvent,
  Int,
  Name,
  OneCharacter,
  OneOf,
  ownCharacter,
  refuse,
  refuseSelfTarget,
  TestResult,
  weaponInHand,
  type Words,
} from '#ruleset';
import { byId, Figures, oneOf, trackOf } from '../characters/figures.js';
import { harm } from '../characters/tracks.js';
import { Key } from '../definition/fields.js';
import { diceOf, formulaOf, namesOf } from '../definition/formulas.js';
import { noSuchStat } from '../definition/problems.js';
import type { GameRoll, Harm, Named, Outcome } from '../definition/shapes.js';
import { event, type Person, type Playing, rule, type Skill, type Weapon } from '../game.js';
import { msg } from '../locales/index.js';
import { Attempt, type Circumstances, EDGES, type Rolled } from './attempt.js';
import { choicesIn, isOfTarget, type Needs, needsOf } from './needs.js';

class RollTest extends OneCharacter {
  @Key() roll!: string;
  @Key({ optional: true, description: 'A stat or a derived figure, for @stat.' }) stat?: string;
  @FromSheet('skills', { optional: true }) skill?: string;
  @Int({ optional: true }) difficulty?: number;
  @Int({ optional: true }) modifier?: number;
  @OneOf(EDGES, { optional: true }) edge?: Circumstances['edge'];
  @FromSheet('items', { optional: true, having: 'weapon' }) weapon?: string;
  @CharacterId({ optional: true }) target?: string;
}

/** It holds the names that things had at the time, so that a change of the game leaves its words alone. */
class TestResolved extends TestResult {
  @Key() roll!: string;
  @Name() rollName!: string;
  @Name({ optional: true }) skillName?: string;
  @Name({ optional: true }) outcomeName?: string;
  @OneOf(EDGES, { optional: true }) edge?: Circumstances['edge'];
  @CharacterId({ optional: true }) target?: string;
}

export const testResolved = event({
  type: 'TestResolved',
  data: TestResolved,
  words({ character, rollName, skillName, outcomeName, edge, target, result = 0 }, { name }) {
    return msg(
      '{character} rolls {roll}{edge, select, advantage { with advantage} disadvantage { with disadvantage} other {}}{aimed, select, true { against {target}} other {}} and gets {result}.',
      {
        character: name(character),
        roll: skillName ? `${rollName} (${skillName})` : rollName,
        edge: edge ?? 'none',
        aimed: target !== undefined,
        target: target === undefined ? '' : name(target),
        result: outcomeName ? `${result}: ${outcomeName}` : result,
      },
    );
  },
});

const noSuchRoll = (id: string, hint: Words): Words => msg('The game has no roll {id}{hint}', { id, hint });

/** Refuses what a roll cannot do without, and what it would drop without a word. */
function checkGiven({ name: roll, ...rest }: GameRoll, needs: Needs, data: RollTest, stat: Named | undefined): void {
  const demand = (holds: unknown, field: keyof RollTest, code: string, words: Words): void => {
    if (!holds) refuse(code, [], words, { field: `data.${field}` });
  };
  const hasDifficulty = (data.difficulty ?? rest.difficulty) !== undefined;
  const hasWeapon = (data.weapon ?? rest.unarmed) !== undefined;
  demand(stat ?? !needs.stat, 'stat', 'stat-needed', msg('{roll} needs a stat. Choose one.', { roll }));
  demand(data.target ?? !needs.target, 'target', 'target-needed', msg('{roll} needs a target. Choose one.', { roll }));
  demand(
    hasWeapon || !needs.weaponDice,
    'weapon',
    'weapon-needed',
    msg('{roll} needs a weapon. Choose one.', { roll }),
  );
  demand(
    hasDifficulty || !needs.difficultyInDice,
    'difficulty',
    'difficulty-needed',
    msg('{roll} needs a difficulty.', { roll }),
  );
  const unused = (name: string): Words =>
    msg('{roll} has no @{name} in its formulas, so this would count for nothing.', { roll, name });
  demand(needs.modifier || !data.modifier, 'modifier', 'not-in-this-roll', unused('modifier'));
  demand(needs.skill || !data.skill, 'skill', 'not-in-this-roll', unused('skill'));
  demand(needs.weapon || !data.weapon, 'weapon', 'not-in-this-roll', unused('weapon'));
  demand(
    rest.advantage ?? !data.edge,
    'edge',
    'not-in-this-roll',
    msg('The game gives {roll} no advantage or disadvantage.', { roll }),
  );
}

function skillOf(actor: Person, skill: string): Skill {
  const hint = didYouMean(
    skill,
    actor.skills.map(({ name }) => name),
  );
  return (
    findNamed(actor.skills, skill) ??
    refuse('no-such-skill', [actor], msg('{who} has no skill {skill}{hint}', { who: actor.name, skill, hint }))
  );
}

/** The one named, or else the weapon's, or else the roll's usual one. */
function statFor({ settings }: Playing, roll: GameRoll, named?: string, weapon?: Weapon): Named | undefined {
  const choices = choicesIn(settings.game);
  if (named !== undefined) return oneOf(choices, named, 'no-such-stat', noSuchStat);
  return byId(choices, weapon?.stat ?? '') ?? byId(choices, roll.stats?.[0] ?? '');
}

function explainOutcomes(play: Playing, about: About, attempt: Attempt, rolled: Rolled, reached?: Outcome): void {
  for (const outcome of attempt.outcomes) {
    const { name, when } = outcome;
    if (when !== undefined) {
      play.explain(about, () =>
        msg('{name}, if {condition}: {holds, select, true {yes} other {no}}.', {
          name,
          condition: attempt.spelled(when, formulaOf(when), rolled),
          holds: outcome === reached,
        }),
      );
    }
    if (outcome === reached) return;
  }
}

interface Blow {
  attempt: Attempt;
  rolled: Rolled;
  actor: Person;
  target?: Person;
  /** Whose sheets decided that there is a blow at all. */
  about: About;
}

function deal(play: Playing, damage: Harm, { attempt, rolled, actor, target = actor, about }: Blow): GameEvent {
  const written = diceOf(damage.amount);
  const { total } = play.dice.expression('damage', attempt.damageOf(damage), actor, attempt.names(rolled));
  play.explain(namesOf(written).some(isOfTarget) ? [actor, target] : about, () =>
    msg('Damage: {sum} = {total}.', { sum: attempt.spelled(damage.amount, written, rolled), total }),
  );
  const [victim, attacker] = damage.to === 'self' ? [actor] : [target, actor];
  if (total <= 0) return damageAvoided({ character: victim.id });
  return harm(victim, trackOf(play.settings.game, damage.track), total, attacker);
}

export const rollTest = rule({
  type: 'RollTest',
  label: msg('Make a roll'),
  data: RollTest,
  rolls: ['roll', 'damage'],
  player: ownCharacter,
  decide(play, data) {
    const { game } = play.settings;
    const actor = play.character(data.character);
    const roll = oneOf(game.rolls, data.roll, 'no-such-roll', noSuchRoll);
    const needs = needsOf(game, roll);
    const target = data.target === undefined ? undefined : play.character(data.target);
    if (target && needs.harmsTarget) refuseSelfTarget(actor, target);
    const weapon = data.weapon === undefined ? undefined : weaponInHand(play, actor, data.weapon);
    const skill = data.skill === undefined ? undefined : skillOf(actor, data.skill);
    const stat = statFor(play, roll, data.stat, weapon);
    checkGiven(roll, needs, data, stat);

    const { difficulty = roll.difficulty, modifier, edge } = data;
    const sheets = { actor: new Figures(game, actor), target: target && new Figures(game, target) };
    const attempt = new Attempt(roll, { ...sheets, stat, skill, weapon, difficulty, modifier, edge });
    const about = target && needs.readsTarget ? [actor, target] : [actor];
    const written = diceOf(roll.dice);
    play.explain(namesOf(written).some(isOfTarget) ? about : [actor], () =>
      msg('{roll}: {sum}.', { roll: roll.name, sum: attempt.spelled(roll.dice, written) }),
    );
    if (attempt.outcomes.length > 0) play.odds(about, () => attempt.odds(), 'roll');
    else play.totals(about, () => chancesOf(attempt.dice, attempt.names()));

    const { total, terms } = play.dice.expression('roll', attempt.dice, actor, attempt.names());
    const rolled = { total, natural: terms[0] ?? 0 };
    const outcome = attempt.outcomeOf(rolled);
    explainOutcomes(play, about, attempt, rolled, outcome);
    const resolved = testResolved({
      character: actor.id,
      roll: roll.id,
      rollName: roll.name,
      skill: skill?.name ?? stat?.id ?? roll.id,
      skillName: (skill ?? stat)?.name,
      result: total,
      difficulty,
      edge,
      target: target?.id,
      outcome: outcome?.result,
      outcomeName: outcome?.name,
    });
    return outcome?.damage
      ? [resolved, deal(play, outcome.damage, { attempt, rolled, actor, target, about })]
      : [resolved];
  },
});
