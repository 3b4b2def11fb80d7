import type { Words } from '#ruleset';
import { msg } from './locales/index.js';

export const labels: Record<string, Words> = {
  strength: msg('Strength'),
  agility: msg('Agility'),
  constitution: msg('Constitution'),
  pools: msg('Points'),
  woundPoints: msg('Wound points'),
  lifePoints: msg('Life points'),
  maxWoundPoints: msg('Full wound points'),
  maxLifePoints: msg('Full life points'),
  badlyHurt: msg('Badly hurt'),
  effects: msg('Effects of blows'),
  lostTurns: msg('Turns to lose'),
  nextRollPenalty: msg('Penalty on the next roll'),
  eyesPenalty: msg('Penalty for the eyes'),
  reactionPenalty: msg('Penalty on the reaction'),

  'RollTest.kind': msg('Kind of roll'),
  natural: msg('Natural'),
  everyday: msg('Everyday'),
  circumstantial: msg('Circumstantial'),
  underPressure: msg('Under pressure'),
  leapOfFaith: msg('Leap of faith'),

  strike: msg('Specific strike'),
  stomach: msg('To the stomach'),
  lowBlow: msg('Low blow'),
  eyes: msg('To the eyes'),
  neck: msg('To the neck'),
  ears: msg('To the ears'),
  damageModifier: msg('Damage modifier'),
  reaction: msg('Reaction'),
  resist: msg('Resistance'),
  dodge: msg('Dodge'),
  block: msg('Block'),
  counter: msg('Counter'),

  shot: msg('Shot'),
  normal: msg('Normal'),
  head: msg('To the head'),
  kill: msg('Kill'),
  cover: msg('Cover'),
  returnFire: msg('Return fire'),
  returnCover: msg('Cover from the return fire'),

  pressureDie: msg('Die under pressure'),
  'settings.pressureDie.help': msg('The rules sheet gives a d12 in a heading and a d8 in the text below it.'),
  headShots: msg('Head shots'),
  'settings.headShots.help': msg(
    'As the rules are written, aiming at the head is never worse than a normal shot. Turn this off to forbid it.',
  ),
};
