import { CharacterId, Flag, Int, Nested, OneCharacter, type Term } from '#ruleset';
import { MEANWHILE, timeTaken } from '../clock.js';
import { event, onCharacter, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { playerOf } from '../refusals.js';
import { Attempt } from '../rolls/attempt.js';
import { prepare } from '../rolls/effort.js';
import { runTest } from '../rolls/test.js';
import { harm, pointsOf } from './harm.js';
import { checkAlive } from './recovery.js';
import { changeTracks } from './tracks.js';

const DIFFICULTY = 3;
const AWKWARD: Term = [msg('on oneself or makeshift'), -2];

class GiveFirstAid {
  @Nested(Attempt) healer!: Attempt;
  @CharacterId() patient!: string;
  @Flag() makeshift?: boolean;
  @Flag(MEANWHILE) meanwhile?: boolean;
}

class Relief extends OneCharacter {
  @Int({ min: 1 }) amount!: number;
}

export const woundsDressed = event({
  type: 'WoundsDressed',
  data: Relief,
  evolve: onCharacter((person, { amount }, state) =>
    changeTracks(state, person, () => (person.ignoredWounds = Math.max(person.ignoredWounds, amount))),
  ),
  words({ character, amount }, { name }) {
    const points = pointsOf('wounds', amount);
    return msg('{character} can ignore up to {points}.', { character: name(character), points });
  },
});

export const giveFirstAid = rule({
  type: 'GiveFirstAid',
  label: msg('First aid'),
  data: GiveFirstAid,
  rolls: ['test'],
  player: ({ healer }, state) => playerOf(state, healer.character),
  decide(play, data) {
    const patient = play.character(data.patient);
    checkAlive(patient);
    const isAwkward = data.makeshift || data.healer.character === patient.id;
    const healer = prepare(play, data.healer, { characteristic: 'men', terms: isAwkward ? [AWKWARD] : [] });
    const { events, result, outcome } = runTest(play, [healer], { difficulty: DIFFICULTY, purpose: 'firstAid' });
    if (result === 0) events.push(...harm(play, patient.id, 'wounds', play.settings.firstAidBlunder));
    if (outcome !== 'failure') {
      const amount = outcome === 'success' ? patient.characteristics.cor : 1;
      events.push(woundsDressed({ character: patient.id, amount }));
    }
    return [...events, ...timeTaken(play.settings.firstAidMinutes, data)];
  },
});
