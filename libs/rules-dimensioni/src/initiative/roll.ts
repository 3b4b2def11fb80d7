import {
  characterOn,
  checkAttacksAnswered,
  Flag,
  FromSheet,
  type GameEvent,
  MAX_LIST,
  Nested,
  Nothing,
  OneCharacter,
  refuse,
  type Term,
  weaponInHand,
} from '#ruleset';
import { hindrance } from '../characters/armour.js';
import { rollTotal } from '../checks/total.js';
import { type Hero, type Playing, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { canAct, checkAlive } from '../wounds/thresholds.js';
import { initiativeRolled, refuseNoFight, roundStarted } from './round.js';

class Combatant extends OneCharacter {
  @FromSheet('items', { optional: true, having: 'weapon' }) weapon?: string;
  @Flag({ description: '-5, in the first round only.' }) surprised?: boolean;
  @Flag({ description: '-10.' }) aiming?: boolean;
}

class RollInitiative {
  @Nested(Combatant, { list: { min: 1 } }) combatants!: Combatant[];
  @Flag() underwater?: boolean;
}

function initiativeTerms(play: Playing, hero: Hero, { weapon, surprised, aiming }: Combatant, wet: boolean): Term[] {
  const halved = wet && !hero.aquatic ? Math.floor(hero.initiative / 2) : hero.initiative;
  return [
    [play.label('initiative'), hero.initiative],
    [play.label('underwater'), halved - hero.initiative],
    [play.label('armour'), hindrance(hero, 'agility')],
    [play.label('delay'), weapon === undefined ? 0 : (weaponInHand(play, hero, weapon).delay ?? 0)],
    [play.label('surprised'), surprised ? -5 : 0],
    [play.label('aiming'), aiming ? -10 : 0],
  ];
}

/** Everyone in the fight who has not retired, whether or not they could act in this round. */
function fighters({ state }: Playing): { hero: Hero; weapon?: string }[] {
  const { order, sidelined = [] } = state.game;
  return [...order, ...sidelined].flatMap(({ character, weapon }) => {
    const hero = characterOn(state, character);
    return hero && !hero.retired ? [{ hero, weapon }] : [];
  });
}

/** Those who keep their place in the fight while they cannot act. Version 1 forgot them. */
function sidelinedBy(play: Playing, combatants: Combatant[]): Combatant[] | undefined {
  const out = fighters(play)
    .filter(({ hero }) => !canAct(hero) && !hero.dead && !combatants.some(({ character }) => character === hero.id))
    .map(({ hero, weapon }) => ({ character: hero.id, weapon }));
  return play.version < 2 || out.length === 0 ? undefined : out.slice(0, MAX_LIST);
}

function startRound(play: Playing, { combatants, underwater = false }: RollInitiative): GameEvent[] {
  checkAttacksAnswered(play);
  const ready = combatants.map((combatant, index) => {
    const hero = play.character(combatant.character);
    checkAlive(play, hero);
    if (combatants.findIndex(({ character }) => character === hero.id) < index) {
      refuse('listed-twice', [], msg('{hero} is listed twice. Each combatant rolls once.', { hero: hero.name }));
    }
    return { hero, weapon: combatant.weapon, terms: initiativeTerms(play, hero, combatant, underwater) };
  });
  const turns = ready
    .map((each) => ({ ...each, result: rollTotal(play, `initiative:${each.hero.id}`, each.hero, each.terms) }))
    .sort((a, b) => b.result - a.result || b.hero.initiative - a.hero.initiative);
  return [
    roundStarted({
      round: play.state.game.round + 1,
      order: turns.map(({ hero }) => hero.id),
      underwater,
      sidelined: sidelinedBy(play, combatants),
    }),
    ...turns.map(({ hero, result, weapon }, index) => {
      const ahead = turns[index - 1];
      const simultaneous = (ahead?.result === result && ahead.hero.initiative === hero.initiative) || undefined;
      return initiativeRolled({ character: hero.id, result, weapon, simultaneous });
    }),
  ];
}

export const rollInitiative = rule({
  type: 'RollInitiative',
  label: msg('Roll initiative'),
  data: RollInitiative,
  rolls: ['initiative'],
  decide: startRound,
});

export const nextRound = rule({
  type: 'NextRound',
  label: msg('Next round'),
  data: Nothing,
  rolls: ['initiative'],
  decide(play) {
    const { round, underwater } = play.state.game;
    if (round === 0) refuseNoFight();
    const combatants = fighters(play).flatMap(({ hero, weapon }) => {
      if (!canAct(hero)) return [];
      const held = hero.items.find((item) => item.id === weapon && item.weapon && item.equipped !== false);
      return [{ character: hero.id, weapon: held?.id }];
    });
    if (combatants.length === 0) {
      refuse('nobody-left', [], msg('Nobody in the fight can act. End it, or roll initiative for others.'));
    }
    return startRound(play, { combatants, underwater });
  },
});
