import { parseNotation } from '#dice';
import {
  CharacterId,
  DiceNotation,
  Flag,
  FromSheet,
  type GameEvent,
  Name,
  Nested,
  OneCharacter,
  OneOf,
  ownCharacter,
} from '#ruleset';
import { actor, living } from '../characters/conditions.js';
import { event, type Hero, type Playing, rule } from '../game.js';
import { isArms } from '../gear/remedies.js';
import { consume } from '../gear/supplies.js';
import { corrupt } from '../harm/corruption.js';
import { treat } from '../harm/first-aid.js';
import { healing } from '../harm/toughness.js';
import { msg } from '../locales/index.js';
import { effectDie } from '../tests/d20.js';
import { abilityOf, prepareTest, TestTerms } from '../tests/roll-test.js';
import { resolveTest, testResolved } from '../tests/test.js';
import { combatAction } from './actions.js';
import { provoke } from './free-attacks.js';

const TIMINGS = ['active', 'free', 'reaction'] as const;

class Use extends OneCharacter {
  @Name() ability!: string;
}

export const abilityUsed = event({
  type: 'AbilityUsed',
  data: Use,
  words: ({ character, ability }, { name, called }) =>
    msg('{character} uses {ability}.', { character: name(character), ability: called(ability) }),
});

class Cure {
  @CharacterId() patient!: string;
  @DiceNotation() dice!: string;
}

function cure(play: Playing, healer: Hero, { patient, dice }: Cure): GameEvent[] {
  const { dice: terms = [], modifier = 0 } = parseNotation(dice) ?? {};
  const amount =
    healer.kind === 'pc'
      ? play.dice.notation('healing', dice, healer).total
      : terms.reduce((sum, { sign, count, sides }) => sum + sign * count * Math.floor(sides / 2), modifier);
  return amount > 0 ? [healing(play, play.character(patient), amount)] : [];
}

class UseAbility extends OneCharacter {
  @FromSheet('abilities') ability!: string;
  @OneOf(TIMINGS, { default: 'active' }) timing?: (typeof TIMINGS)[number];
  @Flag({ description: 'It provokes.' }) ignoringEnemies?: boolean;
  @Nested(TestTerms, { optional: true }) test?: TestTerms;
  @Nested(Cure, { optional: true, description: 'It counts as the day’s first aid.' }) heals?: Cure;
}

export const useAbility = rule({
  type: 'UseAbility',
  label: msg('Use an ability, trait or power'),
  data: UseAbility,
  rolls: ['temporary', 'corruption', 'test', 'healing'],
  player: ({ character, test }) => !test?.outcome && [character],
  decide(play, { timing = 'active', heals, ...data }) {
    const hero = actor(play, data.character);
    const { name, kind } = abilityOf(play, hero, data.ability);
    const test = data.test && prepareTest(play, hero, data.test);
    const spent = timing === 'active' ? combatAction(play, hero) : [];
    const treated = heals ? [treat(play, hero, living(play, heals.patient))] : [];

    const tested = test && resolveTest(play, test);
    return [
      ...spent,
      abilityUsed({ character: hero.id, ability: name }),
      ...(tested ? [testResolved(tested)] : []),
      ...(heals && tested?.outcome !== 'failure' ? [...treated, ...cure(play, hero, heals)] : []),
      ...(kind === 'power' ? corrupt(play, hero, { temporary: effectDie(play, 'temporary', 4, hero) }) : []),
      ...(data.ignoringEnemies && timing === 'active' ? provoke(play, hero, 'ability') : []),
    ];
  },
});

class Dose extends OneCharacter {
  @CharacterId() patient!: string;
  @FromSheet('items') item!: string;
}

export const elixirGiven = event({
  type: 'ElixirGiven',
  data: Dose,
  words: ({ character, patient }, { name }) =>
    msg('{character} gives {patient} an elixir.', { character: name(character), patient: name(patient) }),
});

export const giveElixir = rule({
  type: 'GiveElixir',
  label: msg('Give an elixir'),
  data: Dose,
  player: ownCharacter,
  decide(play, dose) {
    const hero = actor(play, dose.character);
    living(play, dose.patient);
    const item = play.item(hero, dose.item);
    play.limit(
      play.version < 2 || !isArms(item),
      'not-an-elixir',
      [hero],
      msg('{item} is not an elixir.', { item: item.name }),
    );
    const used = consume(play, hero, dose.item);
    return [...combatAction(play, hero), elixirGiven(dose), used, ...provoke(play, hero, 'elixir')];
  },
});
