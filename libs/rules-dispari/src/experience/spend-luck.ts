import { characterOn, type Earlier, type GameEvent, OneCharacter, OneOf, refuse } from '#ruleset';
import { bearable, damageTaken, DEADLY_TRACKS, sparing } from '../damage/harm.js';
import { type Dispari, type Person, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { resistanceRolled } from '../magic/resistance.js';
import { playerOf } from '../refusals.js';
import { testResolved } from '../rolls/resolved.js';
import { attackResolved } from '../scenes/strike.js';
import { payLuck } from './luck.js';

const USES = ['reroll', 'forceReroll', 'survive'] as const;

class SpendLuck extends OneCharacter {
  @OneOf(USES) use!: (typeof USES)[number];
}

/** The names that the rolls of each side of a test may have. */
interface Sides {
  own: string[];
  other: string[];
}

const ACTOR = ['test', 'pursuer'];
const OPPONENT = ['opponent', 'quarry'];

/** The test that a character failed in these events. A tie is no failure, and an open test cannot be failed. */
function failedTest(events: readonly GameEvent[], id: string): Sides | undefined {
  const [test] = testResolved.in(events);
  if (test?.outcome === 'failure' && test.character === id) return { own: ACTOR, other: OPPONENT };
  if (test?.outcome === 'failure' && test.helpers?.includes(id)) return { own: [`helper:${id}`], other: [] };
  if (test?.outcome === 'success' && test.opponent === id) return { own: OPPONENT, other: ACTOR };
  const attacks = attackResolved.in(events);
  const [first] = attacks;
  if (first?.attacker === id && attacks.every(({ outcome }) => outcome === 'miss'))
    return { own: ['attack'], other: ['defence', ...attacks.map(({ target }) => `dodge:${target}`)] };
  if (first?.target === id && first.outcome === 'hit' && first.opposition !== undefined)
    return { own: ['defence'], other: ['attack'] };
  const succumbed = resistanceRolled.in(events).some((each) => each.character === id && each.outcome === 'failure');
  return succumbed ? { own: [`resist:${id}`], other: [] } : undefined;
}

function rollsToRepeat({ seq, events, rolls, state }: Earlier<Dispari>, who: Person, ownDice: boolean): string[] {
  const sides =
    failedTest(events, who.id) ??
    refuse(
      'no-failed-test',
      [who],
      msg(
        'Luck buys a new roll only after a failed test, and {who} failed none in entry {seq}. A tie is not a failure.',
        { who: who.name, seq },
      ),
    );
  const again = rolls.filter(({ name, character }) =>
    ownDice ? sides.own.includes(name) : sides.other.includes(name) && characterOn(state, character)?.kind === 'npc',
  );
  if (again.length > 0) return again.map(({ name }) => name);
  refuse(
    'no-dice-to-reroll',
    [who],
    ownDice
      ? msg('{who} rolled no dice in entry {seq}.', { who: who.name, seq })
      : msg(
          'The GM rolled no dice against {who} in entry {seq}, and another player character’s are never rolled again.',
          { who: who.name, seq },
        ),
  );
}

function trackToSpare({ seq, events, state }: Earlier<Dispari>, who: Person): string {
  const before = characterOn(state, who.id);
  const blows = damageTaken.in(events).filter(({ character }) => character === who.id);
  const taken = (track: string): number =>
    blows.reduce((sum, each) => sum + (each.track === track ? each.amount : 0), 0);
  const track = DEADLY_TRACKS.find((each) => before && taken(each) > bearable(before, each));
  if (track) return sparing(track, who.id);
  refuse(
    'nothing-to-survive',
    [who],
    msg('Luck softens only damage that kills or drives insane, and entry {seq} did neither to {who}.', {
      seq,
      who: who.name,
    }),
  );
}

export const spendLuck = rule({
  type: 'SpendLuck',
  label: msg('Spend luck'),
  data: SpendLuck,
  // The blow that hands a character to the GM can still be answered by its player.
  player: ({ character, use }, state) => (use === 'survive' ? [character] : playerOf(state, character)),
  answering: ({ character }) => ({ involving: character }),
  decide(play, { character, use }) {
    const who = play.character(character);
    const price = payLuck(who, use);
    const earlier = play.earlier();
    const then = earlier.state.session?.number;
    play.limit(
      then === undefined || then === play.state.session?.number,
      'session-over',
      [],
      msg('Entry {seq} belongs to a session that has ended, and its awards are made.', { seq: earlier.seq }),
    );
    if (use === 'survive') earlier.redo({ twist: { [trackToSpare(earlier, who)]: true } });
    else earlier.redo({ again: rollsToRepeat(earlier, who, use === 'reroll') });
    return [price];
  },
});
