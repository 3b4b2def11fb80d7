import { characterOn, didYouMean, nameKey, refuse, type Words } from '#ruleset';
import { isPlayedByGm } from './damage/conditions.js';
import type { DispariState, Person, Play } from './game.js';
import { msg } from './locales/index.js';
import { called, findCalled } from './names.js';

/** For a rule's `player`: these characters' player may send it, unless madness has handed one of them to the GM. */
export function playerOf(state: DispariState, ...ids: string[]): string[] | false {
  const isLost = (id: string): boolean => {
    const person = characterOn(state, id);
    return person !== undefined && isPlayedByGm(person);
  };
  return !ids.some(isLost) && ids;
}

export function needSetting(play: Play, setting: 'magic' | 'loot' | 'reactions' | 'persuasion'): void {
  if (play.settings[setting]) return;
  const label = play.label(`settings.${setting}`);
  refuse(
    'rule-switched-off',
    [],
    msg('“{label}” is off in this campaign. The GM can turn on settings.{setting}.', { label, setting }),
  );
}

export function refuseTwice(names: readonly string[]): void {
  const keys = names.map(nameKey);
  const twice = names.find((name, index) => keys.indexOf(nameKey(name)) < index);
  if (twice === undefined) return;
  refuse('listed-twice', [], msg('{twice} is named twice here, and may be only once.', { twice }));
}

/** It names nobody, since a player may not know an NPC's name. */
export function refuseSameCharacter(ids: readonly string[]): void {
  if (new Set(ids).size < ids.length)
    refuse('listed-twice', [], msg('The same character is chosen twice. Choose each only once.'));
}

/** One of the named things on a sheet, or a refusal that suggests the near miss. */
export function onSheet<T extends { name: string }>(
  play: Play,
  who: Person,
  things: readonly T[],
  name: string,
  what: Words,
): T {
  const found = findCalled(things, name, play.version);
  if (found) return found;
  const hint = didYouMean(
    name,
    things.map((each) => each.name),
  );
  refuse(
    `no-such-${what.en}`,
    [who],
    msg('{who} has no {what} {name}{hint}', { who: who.name, what, name: called(name), hint }),
  );
}
