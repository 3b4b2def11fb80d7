import { type Action, actionOf, type Layout, LET_THEM_DEFEND } from '#ruleset';
import { rollTest } from './checks/check.js';
import { declareAttack } from './combat/declared.js';
import { meleeAttack } from './combat/melee.js';
import { rangedAttack } from './combat/ranged.js';
import { nextRound, rollInitiative } from './initiative/roll.js';
import { endFight } from './initiative/round.js';
import { msg } from './locales/index.js';
import { NAMES } from './names.js';
import { applyDamage } from './wounds/damage.js';
import { confirmDeath, heal, wakeUp } from './wounds/recovery.js';

export const layout: Layout = {
  tracks: [{ field: 'vitality', max: 'maxVitality', counts: 'reserve' }],
  counters: ['penalty'],
  sections: [
    { kind: 'figures', label: 'characteristics', fields: ['characteristics'] },
    {
      kind: 'figures',
      label: 'combat',
      fields: ['defence', 'bareDefence', 'armour', 'initiative', 'movement', 'shock', 'grenadeRange'],
    },
    { kind: 'list', label: 'skills', field: 'skills', columns: ['name', 'value', 'uses'] },
    {
      kind: 'list',
      label: 'items',
      field: 'items',
      columns: [
        'name',
        'quantity',
        'weapon.skill',
        'weapon.damage',
        'weapon.delay',
        'weapon.ranged',
        'weapon.twoHanded',
        'weapon.grenade',
        'armour',
        'penalties',
      ],
    },
    { kind: 'figures', label: 'magic', fields: ['magicEnergy', 'magicResistance'] },
    { kind: 'figures', label: 'experience', fields: ['experience', 'uses'] },
  ],
  budgets: [],
  names: NAMES,
  newCharacter: {
    characteristics: { strength: 10, dexterity: 10, knowledge: 10, will: 10, perception: 10 },
    vitality: 20,
    defence: 12,
    initiative: 10,
    skills: [
      { name: 'dodge', value: 10 },
      { name: 'sword', value: 10 },
    ],
    items: [{ id: 'sword', name: 'Sword', weapon: { skill: 'sword', damage: '1d8' } }],
  },
};

const actor = 'character';
const attacking = 'attacker.character';
const weapons = { list: 'items', path: 'weapon' };
const inMelee = { ...weapons, having: 'weapon', lacking: 'weapon.ranged' };
const atRange = { ...weapons, having: 'weapon.ranged' };
const declared = { label: LET_THEM_DEFEND, actor: attacking, target: 'target' };

export const actions: Action[] = [
  // The defence is the target's choice, so only the Narrator is offered an attack in one step.
  actionOf(meleeAttack, 'attack', {
    gmOnly: true,
    actor: attacking,
    each: inMelee,
    target: 'defender.character',
    ask: ['defender.defence', 'intent'],
  }),
  actionOf(rangedAttack, 'attack', {
    gmOnly: true,
    actor: attacking,
    each: atRange,
    target: 'target',
    ask: ['defence', 'fast', 'situation.cover'],
  }),
  actionOf(declareAttack, 'attack', { ...declared, each: inMelee, ask: ['intent'] }),
  actionOf(declareAttack, 'attack', {
    ...declared,
    id: 'declare-shot',
    each: atRange,
    ask: ['fast', 'situation.cover'],
  }),
  actionOf(rollTest, 'test', {
    actor,
    each: { list: 'skills', path: 'skill' },
    preset: { difficulty: 18 },
    ask: ['difficulty', 'modifier'],
  }),
  actionOf(rollTest, 'test', {
    id: 'characteristic-check',
    label: msg('Check a characteristic'),
    actor,
    preset: { characteristic: 'strength', difficulty: 18 },
    ask: ['characteristic', 'difficulty', 'modifier'],
  }),
  actionOf(applyDamage, 'harm', { actor, preset: { track: 'vitality', amount: 1 }, ask: ['amount'] }),
  actionOf(confirmDeath, 'harm', { actor, whenCondition: ['down'] }),
  actionOf(heal, 'care', { actor, preset: { amount: 1 }, ask: ['amount'] }),
  actionOf(wakeUp, 'care', { actor, whenCondition: ['unconscious'] }),
  actionOf(rollInitiative, 'startScene', {
    target: 'combatants',
    unticked: ['down', 'unconscious'],
    targetItem: { having: 'weapon', path: 'weapon' },
    ask: ['underwater'],
  }),
  actionOf(nextRound, 'nextRound'),
  actionOf(endFight, 'endScene'),
];
