import { CharacterId, DAY, duration, findNamed, Flag, Int, Name, OneCharacter } from '#ruleset';
import { event, onCharacter, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { onSheet, playerOf } from '../refusals.js';
import { prepare } from '../rolls/effort.js';
import { runTest } from '../rolls/test.js';
import { turnOf } from '../scenes/round.js';

const DIFFICULTY = 2;

class FaceFear {
  @CharacterId() character!: string;
  @Name({ description: 'A trauma or a disadvantage on the sheet.' }) fear!: string;
  @Int({ min: -1000, max: 1000, optional: true }) modifier?: number;
  @Int({ min: 0, max: 1000, optional: true }) actionDice?: number;
  @Name({ list: true, optional: true }) talents?: string[];
  @Flag({ description: 'Buys the highest result.' }) spendLuck?: boolean;
}

class Balking extends OneCharacter {
  @Name() fear!: string;
}

export const fearPrevailed = event({
  type: 'FearPrevailed',
  data: Balking,
  evolve: onCharacter((person, { fear }, { clock }) => {
    const others = person.balked.filter(({ name, until }) => name !== fear && until > clock);
    person.balked = [...others, { name: fear, until: clock + DAY }];
  }),
  words: ({ character, fear }, { name }) =>
    msg('{character} gives in to it for a day: {fear}.', { character: name(character), fear }),
});

export const faceFear = rule({
  type: 'FaceFear',
  label: msg('Act against a phobia or mania'),
  data: FaceFear,
  rolls: ['test'],
  player: ({ character }, state) => playerOf(state, character),
  decide(play, data) {
    const who = play.character(data.character);
    const fears = [
      ...who.traumas.flatMap(({ name, dormant }) => (name ? [{ name, dormant }] : [])),
      ...who.talents.filter(({ cost = 0 }) => cost <= 0).map(({ name }) => ({ name, dormant: false })),
    ];
    const { name: fear, dormant } = onSheet(play, who, fears, data.fear, msg('fear'));
    play.limit(
      !dormant,
      'trauma-dormant',
      [who],
      msg('{fear} takes hold only once this scene is over, so it needs no test yet.', { fear }),
    );
    const wait = Math.max(0, (findNamed(who.balked, fear)?.until ?? 0) - play.state.clock);
    play.limit(
      wait === 0,
      'fear-prevailed',
      [who],
      msg('After a failure it cannot be tried for a day. {who} must wait {duration}.', {
        who: who.name,
        duration: duration(wait),
      }),
    );
    const deed = `fear:${fear}`;
    play.limit(
      !turnOf(play.state, who.id).deeds.includes(deed),
      'fear-next-round',
      [who],
      msg('{who} has tried this round, and may try again in the next.', { who: who.name }),
    );
    const effort = prepare(play, data, { characteristic: 'ego', deed });
    const { events, outcome } = runTest(play, [effort], { difficulty: DIFFICULTY, purpose: 'fear' });
    return outcome === 'failure' ? [...events, fearPrevailed({ character: who.id, fear })] : events;
  },
});
