import { Flag, type GameEvent, OneCharacter, OneOf } from '#ruleset';
import { wornArmour } from '../characters/armour.js';
import { harm, orUnharmed } from '../damage/harm.js';
import { type Person, type Play, rule } from '../game.js';
import { msg } from '../locales/index.js';

const LEVELS = { moderate: 1, medium: 2, enormous: 4 };

class ApplyFatigue extends OneCharacter {
  @OneOf(Object.keys(LEVELS)) level!: keyof typeof LEVELS;
  @Flag() withArmour?: boolean;
}

export function tire(
  play: Play,
  who: Person,
  roll: string,
  { level, withArmour }: Omit<ApplyFatigue, 'character'>,
): GameEvent[] {
  const [cor, armour] = [who.characteristics.cor, withArmour ? wornArmour(who) : 0];
  const dice = LEVELS[level] * (cor + armour);
  play.explain(
    [who],
    msg('Fatigue for {who}: {dice} odd dice = {level} × (COR {cor} + armour {armour})', {
      who: who.name,
      dice,
      level: LEVELS[level],
      cor,
      armour,
    }),
  );
  return harm(play, who.id, 'stun', play.dice.odd(roll, dice, who).total);
}

export const applyFatigue = rule({
  type: 'ApplyFatigue',
  label: msg('Fatigue'),
  data: ApplyFatigue,
  rolls: ['fatigue'],
  decide: (play, data) => orUnharmed(data.character, tire(play, play.character(data.character), 'fatigue', data)),
});
