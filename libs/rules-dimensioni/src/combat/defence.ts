import { Distribution } from '#dice';
import { type GameEvent, Int, OneCharacter, own, type Term } from '#ruleset';
import { bareDefence } from '../characters/armour.js';
import { findSkill } from '../characters/traits.js';
import { ANY_TOTAL } from '../checks/check.js';
import { explainTerms, rollD10, spreadOf, wounds } from '../checks/total.js';
import { event, type Hero, type Playing } from '../game.js';
import { wonInitiative } from '../initiative/round.js';
import { msg } from '../locales/index.js';
import { canAct } from '../wounds/thresholds.js';
import { cappedSkill } from './mounts-and-water.js';
import type { Situation } from './situation.js';

export const DEFENCES = ['none', 'parry', 'dodge', 'fullDodge'] as const;
/** `wrestling` is a parry that tries to seize the weapon. */
export const MELEE_DEFENCES = [...DEFENCES, 'wrestling'] as const;
export type DefenceKind = (typeof MELEE_DEFENCES)[number];

export const parryMade = event({
  type: 'ParryMade',
  data: OneCharacter,
  evolve({ game }, { character }) {
    game.parries[character] = (own(game.parries, character) ?? 0) + 1;
  },
  words: ({ character }, { name }) =>
    msg('Each further parry by {character} in this round is 2 harder.', { character: name(character) }),
  minor: true,
});

class FullDodge extends OneCharacter {
  @Int(ANY_TOTAL) total!: number;
}

export const fullDodgeMade = event({
  type: 'FullDodgeMade',
  data: FullDodge,
  evolve({ game }, { character, total }) {
    game.fullDodges[character] = total;
  },
  words: ({ character, total }, { name }) =>
    msg('{character} does nothing but dodge in this round, at {total}.', { character: name(character), total }),
});

export interface Threat {
  attacker: Hero;
  target: Hero;
  defence?: DefenceKind;
  /** The Narrator's, in place of the bare Defence. */
  difficulty?: number;
  fast?: boolean;
  situation: Situation;
}

/** A defence that the rules have allowed, before any die is rolled. */
export interface Defence {
  kind: DefenceKind;
  spread(): Distribution;
  roll(): { total: number; events: GameEvent[] };
}

function kindAgainst(play: Playing, { attacker, target, defence, fast }: Threat): DefenceKind {
  const wanted = defence ?? (own(play.state.game.fullDodges, target.id) === undefined ? 'none' : 'fullDodge');
  const tooSlow = wanted === 'dodge' || (wanted === 'fullDodge' && !wonInitiative(play, target.id, attacker.id));
  if (wanted === 'none' || (canAct(target) && !(fast && tooSlow))) return wanted;
  const label = play.label(wanted);
  play.explain(
    [target],
    msg('{label} is of no use to {target} here: the bare Defence counts.', { label, target: target.name }),
  );
  return 'none';
}

function skillTerms(play: Playing, { target, situation }: Threat, kind: DefenceKind): Term[] {
  const skill = (name: string): Term[] =>
    cappedSkill(play, target, name, situation.targetMounted, situation.underwater);
  if (kind === 'dodge') return skill('dodge');
  if (kind !== 'fullDodge')
    return [...skill(kind), [play.label('parries'), -2 * (own(play.state.game.parries, target.id) ?? 0)]];
  if (findSkill(play, target, 'dodge')) return [...skill('dodge'), [play.label(kind), 2]];
  return [
    [play.label('defence'), bareDefence(target)],
    [play.label(kind), 4],
  ];
}

function fixed(play: Playing, target: Hero, kind: DefenceKind, label: string, total: number): Defence {
  play.explain([target], msg('{target}: {label} {total}', { target: target.name, label: play.label(label), total }));
  return { kind, spread: () => Distribution.fixed(total), roll: () => ({ total, events: [] }) };
}

export function prepareDefence(play: Playing, threat: Threat): Defence {
  const { target, difficulty, situation } = threat;
  const kind = kindAgainst(play, threat);
  if (kind === 'none')
    return fixed(
      play,
      target,
      kind,
      difficulty === undefined ? 'defence' : 'difficulty',
      difficulty ?? bareDefence(target),
    );
  const standing = own(play.state.game.fullDodges, target.id);
  if (kind === 'fullDodge' && standing !== undefined) return fixed(play, target, kind, kind, standing);

  const darkness: Term = [play.label('darkness'), situation.darkness ?? 0];
  const terms = [...skillTerms(play, threat, kind), darkness, wounds(play, target)];
  explainTerms(play, target, terms);
  return {
    kind,
    spread: () => spreadOf(terms),
    roll() {
      const [character, total] = [target.id, rollD10(play, 'defence', target, terms)];
      if (kind === 'dodge') return { total, events: [] };
      return { total, events: [kind === 'fullDodge' ? fullDodgeMade({ character, total }) : parryMade({ character })] };
    },
  };
}
