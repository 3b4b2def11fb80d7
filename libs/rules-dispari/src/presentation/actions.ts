import type { Action } from '#ruleset';
import { say } from '../game.js';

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
    label: say('Strike', 'Colpisci'),
    each: { list: 'items', having: 'weapon', lacking: 'reach', path: 'weapon' },
  },
  {
    ...SHOT,
    id: 'shoot',
    label: say('Shoot', 'Tira'),
    command: 'RangedAttack',
    target: 'target',
    each: { list: 'items', having: 'reach', lacking: 'area', path: 'weapon' },
    ask: ['distance', 'attacker.profession', 'attacker.actionDice', 'cover', 'aim', 'attacker.spendLuck'],
  },
  {
    ...SHOT,
    id: 'blast',
    label: say('Area attack', 'Attacco ad area'),
    command: 'AreaAttack',
    target: 'targets',
    each: { list: 'items', having: 'area', path: 'weapon' },
    ask: ['distance', 'attacker.profession', 'attacker.actionDice'],
  },
  { ...MELEE, id: 'punch', label: say('Bare hands', 'Mani nude') },
  {
    ...MELEE,
    id: 'seize',
    label: say('Grapple', 'Afferra'),
    preset: { grapple: true },
    ask: ['attacker.profession', 'attacker.actionDice'],
  },
  { ...DECLARED, id: 'declare', label: say('Declare, and let them defend', 'Dichiara e attendi la difesa') },
  {
    id: 'wrestle',
    label: say('Grapple round', 'Round di lotta'),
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
    label: say('Test', 'Prova'),
    command: 'RollTest',
    kind: 'test',
    actor: 'character',
    preset: { characteristic: 'des' },
    ask: ['characteristic', 'profession', 'difficulty', 'modifier', 'actionDice', 'spendLuck'],
  },
  {
    id: 'opposed',
    label: say('Opposed test', 'Prova contrapposta'),
    command: 'RollOpposedTest',
    kind: 'test',
    actor: 'actor.character',
    target: 'opponent.character',
    preset: { actor: { characteristic: 'des' }, opponent: { characteristic: 'des' } },
    ask: ['actor.characteristic', 'actor.profession', 'opponent.characteristic', 'opponent.profession'],
  },
  {
    id: 'reload',
    label: say('Reload', 'Ricarica'),
    command: 'Reload',
    kind: 'test',
    actor: 'actor.character',
    each: { list: 'items', having: 'unloaded', path: 'weapon' },
  },
  {
    id: 'luck-test',
    label: say('Luck test', 'Prova di fortuna'),
    command: 'RollLuck',
    kind: 'test',
    actor: 'character',
  },
  {
    id: 'spell',
    label: say('Cast a spell', 'Lancia un incantesimo'),
    command: 'CastSpell',
    kind: 'test',
    actor: 'caster.character',
    preset: { power: 1 },
    ask: ['caster.profession', 'effect', 'power', 'time', 'targets', 'resistWith', 'damage'],
  },
  {
    id: 'stance',
    label: say('Stance', 'Assetto'),
    command: 'SetStance',
    kind: 'test',
    actor: 'character',
    ask: ['attackDice', 'defenceDice', 'meleeProfession', 'rangedProfession'],
  },
];

const HEALTH: Action[] = [
  {
    id: 'damage',
    label: say('Damage', 'Danno'),
    command: 'ApplyDamage',
    kind: 'harm',
    actor: 'character',
    preset: { track: 'wounds', amount: 1 },
    ask: ['track', 'amount'],
  },
  {
    id: 'hazard',
    label: say('Rolled damage', 'Danno con i dadi'),
    command: 'ApplyDamage',
    kind: 'harm',
    actor: 'character',
    preset: { track: 'wounds', severity: 'moderate' },
    ask: ['track', 'severity'],
  },
  {
    id: 'first-aid',
    label: say('First aid', 'Pronto soccorso'),
    command: 'GiveFirstAid',
    kind: 'care',
    actor: 'healer.character',
    target: 'patient',
    ask: ['healer.profession', 'makeshift'],
  },
  {
    id: 'recover',
    label: say('Rest', 'Riposa'),
    command: 'Recover',
    kind: 'care',
    actor: 'character',
    preset: { track: 'wounds' },
    ask: ['track', 'periods', 'care', 'meanwhile'],
  },
  {
    id: 'wake',
    label: say('Wake', 'Fai rinvenire'),
    command: 'WakeCharacter',
    kind: 'care',
    actor: 'character',
    whenCondition: ['unconscious'],
    gmOnly: true,
  },
  { ...LUCK, id: 'reroll', label: say('Roll again', 'Ritira i dadi'), preset: { use: 'reroll' } },
  {
    ...LUCK,
    id: 'force-reroll',
    label: say('Make the GM roll again', 'Fai ritirare il master'),
    preset: { use: 'forceReroll' },
  },
  {
    ...LUCK,
    id: 'survive',
    label: say('Survive', 'Sopravvivi'),
    preset: { use: 'survive' },
    whenCondition: ['dead', 'insane'],
  },
];

const SCENE: Action[] = [
  {
    id: 'start-scene',
    label: say('Start a fight', 'Inizia uno scontro'),
    command: 'StartScene',
    kind: 'startScene',
    target: 'combatants',
  },
  { id: 'next-round', label: say('Next round', 'Round successivo'), command: 'NextRound', kind: 'nextRound' },
  { id: 'end-scene', label: say('End the fight', 'Chiudi lo scontro'), command: 'EndScene', kind: 'endScene' },
  {
    id: 'join',
    label: say('Bring into the fight', 'Fai entrare nello scontro'),
    command: 'JoinScene',
    kind: 'scene',
    target: 'combatants',
  },
  { id: 'initiative', label: say('Roll initiative', 'Tira l’iniziativa'), command: 'RollInitiative', kind: 'scene' },
  {
    id: 'add-npcs',
    label: say('Add NPCs', 'Aggiungi PNG'),
    command: 'AddNpcs',
    kind: 'addNpcs',
    preset: { template: 'ordinary', count: 1, inScene: true },
    ask: ['template', 'name', 'count', 'profession', 'gear', 'inScene'],
  },
];

export const ACTIONS = [...ATTACKS, ...TESTS, ...HEALTH, ...SCENE];
