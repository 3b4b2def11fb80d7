import type { Action } from '#ruleset';
import { msg } from '../locales/index.js';

const MELEE = {
  command: 'MeleeAttack',
  kind: 'attack',
  actor: 'attacker.character',
  target: 'defender.character',
  ask: [
    'attacker.profession',
    'attacker.actionDice',
    'powerDice',
    'defender.profession',
    'defender.actionDice',
    'attacker.spendLuck',
  ],
} satisfies Partial<Action>;

const DECLARED = {
  command: 'DeclareAttack',
  kind: 'attack',
  actor: 'attacker.character',
  target: 'target',
  ask: ['weapon', 'attacker.profession', 'attacker.actionDice', 'powerDice'],
} satisfies Partial<Action>;

const SHOT = { kind: 'attack', actor: 'attacker.character', preset: { distance: 10 } } satisfies Partial<Action>;
const LUCK = { command: 'SpendLuck', kind: 'luck', actor: 'character' } satisfies Partial<Action>;

const ATTACKS: Action[] = [
  {
    ...MELEE,
    id: 'melee',
    label: msg('Strike'),
    each: { list: 'items', having: 'weapon', lacking: 'reach', path: 'weapon' },
  },
  {
    ...SHOT,
    id: 'shoot',
    label: msg('Shoot'),
    command: 'RangedAttack',
    target: 'target',
    each: { list: 'items', having: 'reach', lacking: 'area', path: 'weapon' },
    ask: ['distance', 'attacker.profession', 'attacker.actionDice', 'cover', 'aim', 'attacker.spendLuck'],
  },
  {
    ...SHOT,
    id: 'blast',
    label: msg('Area attack'),
    command: 'AreaAttack',
    target: 'targets',
    each: { list: 'items', having: 'area', path: 'weapon' },
    ask: ['distance', 'attacker.profession', 'attacker.actionDice'],
  },
  { ...MELEE, id: 'punch', label: msg('Bare hands') },
  {
    ...MELEE,
    id: 'seize',
    label: msg('Grapple'),
    preset: { grapple: true },
    ask: ['attacker.profession', 'attacker.actionDice'],
  },
  { ...DECLARED, id: 'declare', label: msg('Declare, and let them defend') },
  {
    id: 'wrestle',
    label: msg('Grapple round'),
    command: 'RunGrapple',
    kind: 'attack',
    actor: 'actor.character',
    target: 'opponent.character',
    ask: ['actor.goal', 'actor.profession', 'opponent.profession'],
    whenCondition: ['grappling'],
  },
];

const TESTS: Action[] = [
  {
    id: 'test',
    label: msg('Test'),
    command: 'RollTest',
    kind: 'test',
    actor: 'character',
    preset: { characteristic: 'des' },
    ask: ['characteristic', 'profession', 'difficulty', 'modifier', 'actionDice', 'spendLuck'],
  },
  {
    id: 'opposed',
    label: msg('Opposed test'),
    command: 'RollOpposedTest',
    kind: 'test',
    actor: 'actor.character',
    target: 'opponent.character',
    preset: { actor: { characteristic: 'des' }, opponent: { characteristic: 'des' } },
    ask: ['actor.characteristic', 'actor.profession', 'opponent.characteristic', 'opponent.profession'],
  },
  {
    id: 'reload',
    label: msg('Reload'),
    command: 'Reload',
    kind: 'test',
    actor: 'actor.character',
    each: { list: 'items', having: 'unloaded', path: 'weapon' },
  },
  {
    id: 'luck-test',
    label: msg('Luck test'),
    command: 'RollLuck',
    kind: 'test',
    actor: 'character',
  },
  {
    id: 'spell',
    label: msg('Cast a spell'),
    command: 'CastSpell',
    kind: 'test',
    actor: 'caster.character',
    preset: { power: 1 },
    ask: ['caster.profession', 'effect', 'power', 'time', 'targets', 'resistWith', 'damage'],
  },
  {
    id: 'stance',
    label: msg('Stance'),
    command: 'SetStance',
    kind: 'test',
    actor: 'character',
    ask: ['attackDice', 'defenceDice', 'meleeProfession', 'rangedProfession'],
  },
];

const HEALTH: Action[] = [
  {
    id: 'damage',
    label: msg('Damage'),
    command: 'ApplyDamage',
    kind: 'harm',
    actor: 'character',
    preset: { track: 'wounds', amount: 1 },
    ask: ['track', 'amount'],
  },
  {
    id: 'hazard',
    label: msg('Rolled damage'),
    command: 'ApplyDamage',
    kind: 'harm',
    actor: 'character',
    preset: { track: 'wounds', severity: 'moderate' },
    ask: ['track', 'severity'],
  },
  {
    id: 'first-aid',
    label: msg('First aid'),
    command: 'GiveFirstAid',
    kind: 'care',
    actor: 'healer.character',
    target: 'patient',
    ask: ['healer.profession', 'makeshift'],
  },
  {
    id: 'recover',
    label: msg('Rest'),
    command: 'Recover',
    kind: 'care',
    actor: 'character',
    preset: { track: 'wounds' },
    ask: ['track', 'periods', 'care', 'meanwhile'],
  },
  {
    id: 'wake',
    label: msg('Wake'),
    command: 'WakeCharacter',
    kind: 'care',
    actor: 'character',
    whenCondition: ['unconscious'],
    gmOnly: true,
  },
  { ...LUCK, id: 'reroll', label: msg('Roll again'), preset: { use: 'reroll' } },
  {
    ...LUCK,
    id: 'force-reroll',
    label: msg('Make the GM roll again'),
    preset: { use: 'forceReroll' },
  },
  {
    ...LUCK,
    id: 'survive',
    label: msg('Survive'),
    preset: { use: 'survive' },
    whenCondition: ['dead', 'insane'],
  },
];

const SCENE: Action[] = [
  {
    id: 'start-scene',
    label: msg('Start a fight'),
    command: 'StartScene',
    kind: 'startScene',
    target: 'combatants',
  },
  { id: 'next-round', label: msg('Next round'), command: 'NextRound', kind: 'nextRound' },
  { id: 'end-scene', label: msg('End the fight'), command: 'EndScene', kind: 'endScene' },
  {
    id: 'join',
    label: msg('Bring into the fight'),
    command: 'JoinScene',
    kind: 'scene',
    target: 'combatants',
  },
  { id: 'initiative', label: msg('Roll initiative'), command: 'RollInitiative', kind: 'scene' },
  { id: 'appraise-loot', label: msg('Appraise secret loot'), command: 'AppraiseLoot', kind: 'scene' },
  {
    id: 'add-npcs',
    label: msg('Add NPCs'),
    command: 'AddNpcs',
    kind: 'addNpcs',
    language: 'language',
    preset: { template: 'ordinary', count: 1, inScene: true },
    ask: ['template', 'name', 'count', 'profession', 'gear', 'inScene'],
  },
];

export const ACTIONS = [...ATTACKS, ...TESTS, ...HEALTH, ...SCENE];
