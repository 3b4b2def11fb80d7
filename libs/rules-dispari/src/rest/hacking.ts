import {
  copy,
  DAY,
  excerpt,
  findNamed,
  Flag,
  HOUR,
  Int,
  malformed,
  Name,
  nameKey,
  Nested,
  OneCharacter,
  OneOf,
  refuse,
  Text,
} from '#ruleset';
import { MEANWHILE, MONTH, timeTaken, WEEK, YEAR } from '../clock.js';
import { checkHarm, dealHarm } from '../damage/apply-damage.js';
import { event, type Play, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { playerOf } from '../refusals.js';
import { Attempt } from '../rolls/attempt.js';
import { prepare } from '../rolls/effort.js';
import { runTest } from '../rolls/test.js';
import { ComputerSystem, SystemResponse } from '../state.js';

const INTRUSIONS = { minor: 0, serious: 1, worst: 2 };

/** In minutes. Each step takes 1 more off the difficulty. */
const TIMES = { hour: HOUR, day: DAY, week: WEEK, month: MONTH, fourMonths: 4 * MONTH, year: YEAR };

/** A system's description is the GM's secret, as an NPC's sheet is. */
const GM_ONLY = { kind: 'npc' } as const;

class Hack {
  @Nested(Attempt) hacker!: Attempt;
  @Int({ min: 0, optional: true, description: 'The system’s own, when left out.' }) security?: number;
  @Name({ optional: true, description: 'One that the GM has described.' }) system?: string;
  @OneOf(Object.keys(INTRUSIONS)) intrusion!: keyof typeof INTRUSIONS;
  @OneOf(Object.keys(TIMES), { default: 'hour' }) time?: keyof typeof TIMES;
  @Nested(SystemResponse, { optional: true, description: 'The system’s own, when left out.' })
  response?: SystemResponse;
  @Flag(MEANWHILE) meanwhile?: boolean;
}

class Alarm extends OneCharacter {
  @OneOf(Object.keys(INTRUSIONS)) intrusion!: string;
  @Text({ optional: true }) text?: string;
}

export const systemDescribed = event({
  type: 'SystemDescribed',
  data: ComputerSystem,
  evolve({ game }, system) {
    game.systems = [...game.systems.filter(({ name }) => nameKey(name) !== nameKey(system.name)), copy(system)];
  },
  words: ({ name, security }) => msg('The system {name} has security {security}.', { name, security }),
});

export const describeSystem = rule({
  type: 'DescribeSystem',
  label: msg('Describe a computer system'),
  data: ComputerSystem,
  secret: () => true,
  decide(_play, system) {
    for (const level of ['minor', 'serious', 'worst'] as const) {
      const damage = system.responses?.[level]?.damage;
      if (damage) checkHarm(damage, `data.responses.${level}.damage`);
    }
    return [systemDescribed(system)];
  },
});

export const systemResponded = event({
  type: 'SystemResponded',
  data: Alarm,
  words({ text }) {
    const how = text ? `: ${excerpt(text, 200)}` : '.';
    return msg('The system responds{how}', { how });
  },
});

function systemCalled({ state }: Play, name: string): ComputerSystem {
  return (
    findNamed(state.game.systems, name) ??
    refuse('no-such-system', [], msg('The GM has described no system called {name}.', { name }))
  );
}

export const hack = rule({
  type: 'Hack',
  label: msg('Hack'),
  data: Hack,
  rolls: ['test', 'damage'],
  // What the GM has said of a system is not a player's to replace.
  player: ({ hacker, system, security, response }, state) =>
    !response && (system === undefined || security === undefined) && playerOf(state, hacker.character),
  decide(play, data) {
    const { intrusion, time = 'hour' } = data;
    const system = data.system === undefined ? undefined : systemCalled(play, data.system);
    const security =
      data.security ?? system?.security ?? malformed('data.security', msg('Give the security, or name a system.'));
    const response = data.response ?? system?.responses?.[intrusion];
    if (response?.damage) checkHarm(response.damage, 'data.response.damage');
    const effort = prepare(play, data.hacker, { characteristic: 'men' });
    const [depth, patience] = [INTRUSIONS[intrusion], Object.keys(TIMES).indexOf(time)];
    const difficulty = Math.max(0, security + depth - patience);
    const setBy = data.security === undefined ? GM_ONLY : undefined;
    play.explain(
      setBy ? [setBy] : [],
      msg('Difficulty {difficulty} = security {security} + intrusion {depth} - time {patience}', {
        difficulty,
        security,
        depth,
        patience,
      }),
    );
    const { events, outcome } = runTest(play, [effort], { difficulty, purpose: 'hack', setBy });
    if (outcome === 'failure') {
      const character = effort.who.id;
      events.push(systemResponded({ character, intrusion, text: response?.text }));
      if (response?.damage) events.push(...dealHarm(play, character, response.damage));
    }
    return [...events, ...timeTaken(TIMES[time], data)];
  },
});
