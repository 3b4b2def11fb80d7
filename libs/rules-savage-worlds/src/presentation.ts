import { type Action, actionOf, type Layout } from '#ruleset';
import { SANITY_LEVELS } from './characters/figures.js';
import { ATTRIBUTES } from './characters/shapes.js';
import { SKILL_POINTS } from './characters/skill-points.js';
import { meleeAttack } from './fights/attack.js';
import { rangedAttack } from './fights/ranged.js';
import { endFight, nextRound, recover, startFight } from './fights/rounds.js';
import { rollBleeding, rollIncapacitation } from './harm/dying.js';
import { applyDamage } from './harm/hazards.js';
import { heal } from './harm/healing.js';
import { rollFear } from './house/fear.js';
import { labels } from './labels.js';
import { msg } from './locales/index.js';
import { NAMES } from './names.js';
import { awardBenny, spendBenny } from './traits/bennies.js';
import { rollTest } from './traits/test.js';

export const layout: Layout = {
  tracks: [
    { field: 'wounds', max: 'maxWounds', counts: 'harm' },
    { field: 'sanity', max: SANITY_LEVELS, counts: 'harm' },
  ],
  counters: ['bennies', 'parry', 'toughness'],
  sections: [
    { kind: 'figures', label: 'attributes', fields: ['attributes'], format: 'die' },
    { kind: 'list', label: 'skills', field: 'skills', columns: ['name', 'die'], format: 'die' },
    {
      kind: 'figures',
      label: 'figures',
      fields: ['pace', 'parry', 'toughness', 'bennies', 'experience', 'rank', 'advancesDue'],
    },
    { kind: 'list', label: 'edges', field: 'edges', columns: ['name'] },
    { kind: 'list', label: 'hindrances', field: 'hindrances', columns: ['name'] },
    { kind: 'list', label: 'powers', field: 'powers', columns: ['name'] },
    { kind: 'list', label: 'injuries', field: 'injuries', columns: ['injury', 'lasts'] },
    { kind: 'list', label: 'neuroses', field: 'neuroses', columns: ['name', 'severity', 'permanent'] },
    {
      kind: 'list',
      label: 'items',
      field: 'items',
      columns: [
        'name',
        'quantity',
        'weapon.damage',
        'weapon.shortRange',
        'weapon.firearm',
        'weapon.thrown',
        'weapon.blade',
        'weapon.soft',
        'weapon.empty',
        'armour',
      ],
    },
  ],
  budgets: [{ label: 'attributes', sum: 'attributes.*', total: 5, from: 4, step: 2 }, SKILL_POINTS],
  names: NAMES,
  newCharacter: {
    attributes: { agility: 6, smarts: 6, spirit: 6, strength: 6, vigor: 6 },
    skills: [{ name: 'fighting', die: 6 }],
  },
};

const [actor, attacker] = ['character', 'attacker.character'];
const weapons = { list: 'items', path: 'weapon' };
const RANGED = ['weapon.firearm', 'weapon.thrown', 'weapon.shortRange'];
const melee = {
  actor: attacker,
  target: 'defender.character',
  ask: ['modifier', 'calledShot', 'gangingUp', 'nonlethal'],
};

function benny(use: string, more?: Partial<Action>): Action {
  return actionOf(spendBenny, 'luck', { id: use, label: labels[use], actor, preset: { use }, ...more });
}

export const actions: Action[] = [
  actionOf(meleeAttack, 'attack', { ...melee, each: { ...weapons, having: 'weapon', lacking: RANGED } }),
  actionOf(meleeAttack, 'attack', { ...melee, id: 'unarmed', label: msg('Unarmed') }),
  actionOf(rangedAttack, 'attack', {
    actor: attacker,
    target: 'target',
    each: { ...weapons, having: RANGED },
    ask: ['range', 'cover', 'calledShot', 'modifier'],
  }),
  ...ATTRIBUTES.map((trait) =>
    actionOf(rollTest, 'test', { id: trait, label: labels[trait], actor, preset: { trait }, ask: ['modifier'] }),
  ),
  actionOf(rollTest, 'test', { actor, each: { list: 'skills', path: 'trait' }, ask: ['modifier'] }),
  actionOf(rollTest, 'test', {
    id: 'untrained',
    label: msg('Another skill'),
    actor,
    preset: { trait: 'athletics' },
    ask: ['trait', 'modifier'],
  }),
  actionOf(rollFear, 'test', { actor, ask: ['modifier', 'unknowable'] }),
  actionOf(recover, 'care', { actor, whenCondition: ['shaken'] }),
  actionOf(rollIncapacitation, 'test', { actor, whenCondition: ['incapacitated'] }),
  actionOf(rollBleeding, 'test', { actor, whenCondition: ['bleeding'] }),
  actionOf(applyDamage, 'harm', { actor, preset: { damage: 6 }, ask: ['damage'] }),
  actionOf(heal, 'care', { actor: 'healer', target: 'character', ask: ['supplies'] }),
  benny('reroll'),
  benny('soak', { whenCondition: ['shaken'] }),
  benny('unshake', { whenCondition: ['shaken'] }),
  actionOf(awardBenny, 'luck', { actor }),
  actionOf(startFight, 'startScene', { target: 'characters' }),
  actionOf(nextRound, 'nextRound'),
  actionOf(endFight, 'endScene'),
];
