import type { Weapon } from '../characters/gear.js';
import type { Person } from '../game.js';
import type { DispariSettings } from '../settings.js';

/** The COR behind a weapon: an archer gets no more out of a bow than it was built for. */
export function strengthWith({ builtFor = Infinity }: Weapon, { characteristics }: Person): number {
  return Math.min(characteristics.cor, builtFor);
}

/** In metres; nothing for a weapon that cannot be shot or thrown. */
export function baseRangeOf(weapon: Weapon, wielder: Person, settings: DispariSettings): number | undefined {
  const cor = strengthWith(weapon, wielder);
  const ranges = {
    stone: settings.stoneRange * cor,
    javelin: 2 * cor,
    throwingKnife: 3 * cor,
    sling: 4 * cor,
    pistol: settings.pistolRange,
    crossbow: settings.crossbowRange,
    rifle: settings.rifleRange,
    bow: settings.bowRange * (cor + 1),
  };
  const row = weapon.range ?? (weapon.builtFor ? 'bow' : undefined);
  return weapon.baseRange ?? (row && ranges[row]);
}
