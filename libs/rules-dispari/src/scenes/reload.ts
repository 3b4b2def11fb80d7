import { FromSheet, type GameEvent, Id, Nested, OneCharacter, refuse } from '#ruleset';
import { event, onCharacter, type Person, type Play, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { called } from '../names.js';
import { playerOf } from '../refusals.js';
import { Attempt } from '../rolls/attempt.js';
import { prepare } from '../rolls/effort.js';
import { runTest } from '../rolls/test.js';
import { type Arm, weaponOf } from './strike.js';

class HeldWeapon extends OneCharacter {
  @Id() weapon!: string;
}

class Reload {
  @Nested(Attempt) actor!: Attempt;
  @FromSheet('items', { of: 'actor.character', having: 'unloaded' }) weapon!: string;
}

export const weaponUnloaded = event({
  type: 'WeaponUnloaded',
  data: HeldWeapon,
  evolve: onCharacter((person, { weapon }) => {
    for (const item of person.items) if (item.id === weapon) item.unloaded = true;
  }),
  words: ({ character }, { name }) => msg('{character} must reload.', { character: name(character) }),
  minor: true,
});

export const weaponReloaded = event({
  type: 'WeaponReloaded',
  data: HeldWeapon,
  evolve: onCharacter((person, { weapon }) => {
    for (const item of person.items) if (item.id === weapon) delete item.unloaded;
  }),
  words: () => msg('The weapon is loaded.'),
});

export function checkLoaded(play: Play, who: Person, arm: Arm): void {
  play.limit(!arm.unloaded, 'unloaded', [who], msg('{arm} is not loaded. Reload it first.', { arm: called(arm.name) }));
}

export function discharge(who: Person, { id, weapon }: Arm): GameEvent[] {
  return weapon.range === 'crossbow' && !weapon.selfLoading ? [weaponUnloaded({ character: who.id, weapon: id })] : [];
}

export const reload = rule({
  type: 'Reload',
  label: msg('Reload'),
  data: Reload,
  rolls: ['test'],
  player: ({ actor }, state) => playerOf(state, actor.character),
  decide(play, { actor, weapon }) {
    const who = play.character(actor.character);
    const { name, unloaded } = weaponOf(play, who, weapon);
    if (!unloaded) refuse('loaded', [who], msg('{name} needs no reloading.', { name: called(name) }));
    const effort = prepare(play, actor, { characteristic: 'cor' });
    const { events, outcome } = runTest(play, [effort], {
      difficulty: play.settings.reloadDifficulty,
      purpose: 'reload',
    });
    return outcome === 'success' ? [...events, weaponReloaded({ character: who.id, weapon })] : events;
  },
});
