import { CharacterId, type GameEvent, malformed } from '#ruleset';
import { type Play, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { harm, orUnharmed } from './harm.js';
import { Harm, SEVERITIES } from './severity.js';

class ApplyDamage extends Harm {
  @CharacterId() character!: string;
}

export function checkHarm({ amount, severity, fixedSeverity, oddDice }: Harm, path: string): void {
  if ([amount, severity, fixedSeverity, oddDice].filter((measure) => measure !== undefined).length === 1) return;
  malformed(
    `${path}.amount`,
    msg('Damage needs exactly one of data.amount, data.severity, data.fixedSeverity and data.oddDice.'),
  );
}

/** The GM's damage, which no armour stops. */
export function dealHarm(play: Play, character: string, dealt: Harm): GameEvent[] {
  const { track, amount, severity, fixedSeverity, oddDice = 0, source } = dealt;
  const fixed = fixedSeverity ? SEVERITIES[fixedSeverity] : amount;
  const total = fixed ?? play.dice.odd('damage', severity ? 2 * SEVERITIES[severity] : oddDice, undefined).total;
  return orUnharmed(character, harm(play, character, track, total, { source }));
}

export const applyDamage = rule({
  type: 'ApplyDamage',
  label: msg('Deal damage'),
  data: ApplyDamage,
  rolls: ['damage'],
  decide(play, data) {
    checkHarm(data, 'data');
    return dealHarm(play, play.character(data.character).id, data);
  },
});
