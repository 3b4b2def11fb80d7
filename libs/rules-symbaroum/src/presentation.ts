import { type Action, actionOf, type Layout, LET_THEM_DEFEND } from '#ruleset';
import { declareAttack } from './attacks/declared.js';
import { meleeAttack } from './attacks/melee.js';
import { choosePain } from './attacks/pain.js';
import { rangedAttack } from './attacks/ranged.js';
import { ATTRIBUTE_POINTS } from './characters/create.js';
import { endScene } from './characters/scenes.js';
import { ATTRIBUTES } from './characters/shapes.js';
import { PROTECTION } from './gear/armour.js';
import { ARMOURS } from './gear/items.js';
import { DICE } from './gear/weapons.js';
import { rollDeathTest } from './harm/death.js';
import { giveFirstAid } from './harm/first-aid.js';
import { applyDamage, heal } from './harm/toughness.js';
import { COINS } from './gear/supplies.js';
import { msg } from './locales/index.js';
import { NAMES } from './names.js';
import { reroll } from './tests/reroll.js';
import { rollTest } from './tests/roll-test.js';
import { useAbility } from './turns/abilities.js';
import { endFight, nextTurn, startFight } from './turns/fight.js';
import { move } from './turns/move.js';

const FINAL_FIGURES = ['defence', 'damage', 'armour'];

export const layout: Layout = {
  tracks: [{ field: 'toughness', max: 'maxToughness', counts: 'reserve' }],
  counters: ['defence', 'experience', 'corruption.temporary', 'corruption.permanent'],
  sections: [
    { kind: 'figures', label: 'attributes', fields: ['attributes'] },
    {
      kind: 'figures',
      label: 'combat',
      fields: ['defence', 'damage', 'armour', 'armourDie', 'painThreshold', 'deathFailures', 'mov', 'load'],
    },
    { kind: 'figures', label: 'corruption', fields: ['corruption', 'corruptionThreshold'] },
    { kind: 'list', label: 'abilities', field: 'abilities', columns: ['name', 'level', 'kind'] },
    {
      kind: 'list',
      label: 'items',
      field: 'items',
      columns: [
        'name',
        'quantity',
        'weapon.die',
        'weapon.kind',
        'weapon.qualities',
        'armour',
        'armourDie',
        'shield',
        'qualities',
        'wearer',
        'projectile',
        'food',
        'remedy',
      ],
      implied: {
        'weapon.die': { by: 'weapon.kind', values: DICE },
        armourDie: { by: 'armour', values: Object.fromEntries(ARMOURS.map((each) => [each, PROTECTION[each].die])) },
      },
    },
    { kind: 'text', label: 'boons', field: 'boons' },
    { kind: 'text', label: 'burdens', field: 'burdens' },
  ],
  npcOnly: {
    CreateCharacter: FINAL_FIGURES,
    AddExistingCharacter: FINAL_FIGURES,
    RollCharacter: FINAL_FIGURES,
    AdjustSheet: ['set.damage', 'set.armour'],
  },
  coins: COINS,
  budgets: [{ label: 'attributes', sum: 'attributes.*', total: ATTRIBUTE_POINTS }],
  names: NAMES,
  newCharacter: { attributes: Object.fromEntries(ATTRIBUTES.map((name) => [name, 10])) },
};

const actor = 'character';
const attacking = { actor: 'attacker.character', target: 'defender.character', ask: ['advantage', 'reaction'] };
const weapons = { list: 'items', path: 'weapon' };

export const actions: Action[] = [
  // An NPC's attack is rolled by the player who defends.
  actionOf(declareAttack, 'attack', {
    label: LET_THEM_DEFEND,
    whenKind: 'npc',
    actor: attacking.actor,
    target: 'target',
    ask: ['weapon', 'ranged', ...attacking.ask],
  }),
  actionOf(meleeAttack, 'attack', { ...attacking, each: { ...weapons, having: 'weapon', lacking: 'weapon.ranged' } }),
  actionOf(meleeAttack, 'attack', {
    ...attacking,
    id: 'plain-attack',
    label: msg('Attack (bare hands, or an NPC’s own)'),
  }),
  actionOf(rangedAttack, 'attack', {
    ...attacking,
    each: { ...weapons, having: 'weapon.ranged' },
    ask: [...attacking.ask, 'ammunition'],
  }),
  actionOf(rollTest, 'test', { actor, preset: { attribute: 'vigilant' }, ask: ['attribute', 'opposing', 'modifier'] }),
  actionOf(useAbility, 'test', { actor, each: { list: 'abilities', path: 'ability' }, ask: ['timing'] }),
  actionOf(move, 'test', { actor, preset: { movement: 'move' }, ask: ['movement', 'target', 'item'] }),
  actionOf(rollDeathTest, 'test', { actor, whenCondition: ['dying'] }),
  actionOf(applyDamage, 'harm', { actor, preset: { track: 'toughness', amount: 1 }, ask: ['amount'] }),
  actionOf(choosePain, 'harm', { actor, preset: { choice: 'prone' }, ask: ['choice'] }),
  actionOf(giveFirstAid, 'care', { actor, target: 'patient', ask: ['herbs'] }),
  actionOf(heal, 'care', { actor, preset: { amount: 1 }, ask: ['amount'] }),
  actionOf(reroll, 'luck', { actor, preset: { pay: 'experience' }, ask: ['pay'] }),
  actionOf(startFight, 'startScene', { target: 'combatants' }),
  actionOf(nextTurn, 'nextRound'),
  actionOf(endFight, 'endScene'),
  actionOf(endScene, 'scene', { ask: ['interlude'] }),
];
