import { type Action, actionOf, type Layout, LET_THEM_DEFEND } from '#ruleset';
import { applyDamage, heal } from './characters/damage.js';
import { declareAttack } from './declared.js';
import { meleeAttack } from './melee/exchange.js';
import { endFight, startFight } from './melee/fight.js';
import { NAMES } from './names.js';
import { judgeTest, rollTest } from './rolls/test.js';
import { rangedAttack } from './shooting/shot.js';

export const layout: Layout = {
  tracks: [
    { field: 'woundPoints', max: 'maxWoundPoints', counts: 'reserve' },
    { field: 'lifePoints', max: 'maxLifePoints', counts: 'reserve' },
  ],
  counters: ['lostTurns'],
  sections: [
    { kind: 'figures', label: 'characteristics', fields: ['characteristics'], format: 'signed' },
    { kind: 'figures', label: 'pools', fields: ['maxWoundPoints', 'maxLifePoints'] },
    { kind: 'list', label: 'skills', field: 'skills', columns: ['name', 'value'], format: 'signed' },
    { kind: 'figures', label: 'effects', fields: ['lostTurns', 'nextRollPenalty', 'eyesPenalty', 'reactionPenalty'] },
    { kind: 'list', label: 'items', field: 'items', columns: ['name', 'quantity', 'weapon.damage'] },
  ],
  budgets: [],
  names: NAMES,
  newCharacter: { characteristics: { strength: 1, agility: 1, constitution: 1 }, skills: [] },
};

const [actor, attacker] = ['character', 'attacker.character'];

export const actions: Action[] = [
  actionOf(meleeAttack, 'attack', { actor: attacker, target: 'defender.character', ask: ['strike'] }),
  actionOf(rangedAttack, 'attack', {
    actor: attacker,
    target: 'target',
    each: { list: 'items', having: 'weapon', path: 'weapon' },
    ask: ['shot'],
  }),
  actionOf(declareAttack, 'attack', {
    label: LET_THEM_DEFEND,
    actor: attacker,
    target: 'target',
    ask: ['strike', 'weapon', 'shot'],
  }),
  actionOf(rollTest, 'test', {
    actor,
    preset: { kind: 'everyday', characteristic: 'strength' },
    ask: ['kind', 'characteristic', 'skill', 'difficulty'],
  }),
  actionOf(judgeTest, 'test', { actor, preset: { verdict: 'success' }, ask: ['verdict'], gmOnly: true }),
  actionOf(applyDamage, 'harm', { actor, preset: { amount: 1 }, ask: ['amount'] }),
  actionOf(heal, 'care', { actor, preset: { amount: 1 }, ask: ['amount'] }),
  actionOf(startFight, 'startScene', { target: 'characters' }),
  actionOf(endFight, 'endScene'),
];
