import { Distribution } from '#dice';
import {
  CharacterId,
  DAY,
  excerpt,
  Flag,
  type GameEvent,
  HOUR,
  Int,
  Name,
  Nested,
  OneCharacter,
  OneOf,
  sumOf,
  type Term,
  Text,
  totalOfTerms,
} from '#ruleset';
import { type Characteristic, CHARACTERISTICS } from '../characters/figures.js';
import { MEANWHILE, MONTH, timeTaken, WEEK, YEAR } from '../clock.js';
import { harm, land } from '../damage/harm.js';
import { DAMAGE_KINDS, type DamageKind } from '../damage/severity.js';
import { divide, event, type Person, type Play, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { sameNameKey } from '../names.js';
import { needSetting, playerOf, refuseSameCharacter } from '../refusals.js';
import { Attempt } from '../rolls/attempt.js';
import { type Effort, prepare } from '../rolls/effort.js';
import { outcomeOf } from '../rolls/resolved.js';
import { runTest } from '../rolls/test.js';
import { warnOfDead } from '../scenes/strike.js';
import { resistanceRolled } from './resistance.js';

/** In minutes. Each step takes 1 more off the difficulty. */
const TIMES = {
  round: 0,
  threeRounds: 0,
  tenRounds: 1,
  tenMinutes: 10,
  hour: HOUR,
  day: DAY,
  week: WEEK,
  month: MONTH,
  fourMonths: 4 * MONTH,
  year: YEAR,
};
const EPIC = 5;
const EASIER_ON_A_TIE = 2;

class CastSpell {
  @Nested(Attempt) caster!: Attempt;
  @Text({ optional: true }) effect?: string;
  @Name({ optional: true }) duration?: string;
  @Int({ min: 1, max: 10 }) power!: number;
  @Int({ min: 0, max: 1000, default: 0 }) reinforcement?: number;
  @OneOf(Object.keys(TIMES), { default: 'round' }) time?: keyof typeof TIMES;
  @CharacterId({ list: true, optional: true }) targets?: string[];
  @OneOf(CHARACTERISTICS, { optional: true, description: 'Left out, nobody resists.' }) resistWith?: Characteristic;
  @CharacterId({ list: true, optional: true, description: 'The targets who do not resist.' }) willing?: string[];
  @OneOf(DAMAGE_KINDS, { optional: true }) damage?: DamageKind;
  @Name({ optional: true, description: 'What some talents are weak to, such as fire.' }) source?: string;
  @Nested(Attempt, { list: true, optional: true, description: 'They make it a ritual.' }) helpers?: Attempt[];
  @Flag(MEANWHILE) meanwhile?: boolean;
}

class TraceLine extends OneCharacter {
  @Text({ optional: true }) effect?: string;
  @Name({ optional: true }) duration?: string;
  @Flag({ description: 'A tie halves the effect and its duration.' }) halved?: boolean;
}

export const spellWorked = event({
  type: 'SpellWorked',
  data: TraceLine,
  words({ effect, duration: lasting, halved }) {
    const what = `${effect ? `: ${excerpt(effect)}` : ''}${lasting ? ` (${lasting})` : ''}`;
    return halved
      ? msg('The spell works at half strength and for half as long{what}.', { what })
      : msg('The spell works{what}.', { what });
  },
});

function checkSpell(
  play: Play,
  { caster, power, time = 'round', helpers = [], targets = [], willing = [] }: CastSpell,
): void {
  needSetting(play, 'magic');
  play.limit(power <= EPIC, 'spell-power', [], msg('Power is from 1 to {epic}.', { epic: EPIC }));
  refuseSameCharacter(targets);
  for (const id of [...targets, ...willing]) play.character(id);
  if (helpers.length === 0) return;
  play.limit(
    TIMES[time] >= HOUR,
    'ritual-time',
    [],
    msg('A spell with helpers is a ritual, which takes at least an hour.'),
  );
  const school = ({ profession = '' }: Attempt): string => sameNameKey(profession, play.version);
  play.limit(
    helpers.every((helper) => school(helper) === school(caster)),
    'ritual-profession',
    [],
    msg('All who cast a ritual use the same profession.'),
  );
}

function difficultyOf(play: Play, { power, reinforcement = 0, time = 'round' }: CastSpell): number {
  const { spellDifficulty } = play.settings;
  const terms: Term[] = [
    [msg('({spellDifficulty} × power {power})', { spellDifficulty, power }), spellDifficulty * power],
    [msg('reinforcement'), reinforcement],
    [msg('time'), -Object.keys(TIMES).indexOf(time)],
  ];
  const [difficulty, sum] = [Math.max(1, totalOfTerms(terms)), sumOf(terms)];
  play.explain([], msg('Difficulty {difficulty} = {sum}', { difficulty, sum }));
  return difficulty;
}

function damageOf(play: Play, { power, targets = [] }: CastSpell, caster: Person, halved: boolean): number {
  const factor = power + (targets.length === 1 ? play.settings.spellDamageOnOne : play.settings.spellDamageOnSeveral);
  const { ego } = caster.characteristics;
  const amount = divide(ego * factor, halved ? 2 : 1);
  const sum = `${amount} = EGO ${ego} × ${factor}${halved ? ' / 2' : ''}`;
  play.explain([caster], msg('Damage {sum}', { sum }));
  return amount;
}

/** One target's resistance, and the damage that gets through it. Neither penalties nor armour count. */
function affect(play: Play, spell: CastSpell, caster: Person, target: Person, halved: boolean): GameEvent[] {
  const { power, reinforcement = 0, resistWith, damage: kind, source } = spell;
  const events: GameEvent[] = [];
  let outcome = 'failure';
  if (resistWith && !spell.willing?.includes(target.id)) {
    const dice = target.characteristics[resistWith] + (halved ? EASIER_ON_A_TIE : 0);
    const difficulty = power + reinforcement;
    play.odds([target], () => Distribution.oddDice(dice).against(difficulty), `resist:${target.id}`);
    const result = play.dice.odd(`resist:${target.id}`, dice, target).total;
    const resistance = { character: target.id, result, difficulty, outcome: outcomeOf(result, difficulty) };
    events.push(resistanceRolled(resistance));
    outcome = resistance.outcome;
  }
  if (!kind || outcome === 'success') return events;
  const amount = damageOf(play, spell, caster, halved);
  const blow = { attacker: caster.id, kind, source, amount, graze: outcome === 'tie', suffix: `:${target.id}` };
  return [...events, ...land(play, target, blow)];
}

export const castSpell = rule({
  type: 'CastSpell',
  label: msg('Cast a spell'),
  data: CastSpell,
  rolls: ['test', 'helper', 'stress', 'resist', 'graze', 'split'],
  player: ({ caster, helpers = [] }, state) =>
    playerOf(state, ...[caster, ...helpers].map(({ character }) => character)),
  decide(play, spell) {
    checkSpell(play, spell);
    const { power, effect, duration, time = 'round', targets = [] } = spell;
    const effortOf = (attempt: Attempt): Effort => prepare(play, attempt, { characteristic: 'men', armoured: true });
    const team: [Effort, ...Effort[]] = [effortOf(spell.caster), ...(spell.helpers ?? []).map(effortOf)];
    const caster = team[0].who;
    if (spell.damage)
      warnOfDead(
        play,
        targets.map((id) => play.character(id)),
      );
    const { events, outcome } = runTest(play, team, { difficulty: difficultyOf(play, spell), purpose: 'spell' });
    const halved = outcome === 'tie';
    if (outcome !== 'failure' && (halved || effect))
      events.push(spellWorked({ character: caster.id, effect, duration, halved }));
    const stress = team.flatMap(({ who }) =>
      harm(play, who.id, 'madness', play.dice.odd(`stress:${who.id}`, power, who).total, { stress: true }),
    );
    const strained = play.from(stress);
    const effects =
      outcome === 'failure' ? [] : targets.flatMap((id) => affect(strained, spell, caster, play.character(id), halved));
    return [...events, ...stress, ...effects, ...timeTaken(TIMES[time], spell)];
  },
});
