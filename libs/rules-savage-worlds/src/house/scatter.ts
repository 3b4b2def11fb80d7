import { CharacterId, Decimal, Id, Int, OneCharacter, refuse, takeItem, weaponInHand } from '#ruleset';
import { living } from '../characters/figures.js';
import { aimTerms, land } from '../fights/attack.js';
import { ArmedAttack, rangePenalty, RANGES } from '../fights/ranged.js';
import { event, onCharacter, rule, tell } from '../game.js';
import { msg } from '../locales/index.js';
import { act } from '../traits/action.js';
import { TARGET, TraitRoll } from '../traits/roll.js';
import { test } from '../traits/test.js';

class Throw extends ArmedAttack {
  @Decimal({ min: 0.5, description: 'In inches.' }) distance!: number;
  @CharacterId({ list: { unique: true }, optional: true, description: 'Those under the template if it hits.' })
  targets?: string[];
}

class Landing extends OneCharacter {
  @Id() weapon!: string;
  @Decimal({ min: 0, optional: true, description: 'How far it scattered.' }) inches?: number;
  @Int({ min: 1, max: 12, optional: true, description: 'On a clock face.' }) direction?: number;
}

export const throwLanded = event({
  type: 'ThrowLanded',
  data: Landing,
  evolve: onCharacter((hero, { weapon }) => takeItem(hero, weapon, 1)),
  words: tell((who, { inches, direction }) =>
    inches === undefined
      ? msg('{who}’s throw lands on the mark.', { who })
      : msg('{who}’s throw scatters {inches, number} inches toward {direction} o’clock.', { who, inches, direction }),
  ),
});

export const throwAreaWeapon = rule({
  type: 'ThrowAreaWeapon',
  label: msg('Throw an area weapon'),
  data: Throw,
  rolls: ['attack', 'wild', 'damage', 'raise', 'hours', 'direction', 'deviation'],
  player: ({ attacker }) => [attacker.character],
  decide(play, data) {
    const { distance } = data;
    const targets = (data.targets ?? []).map((id) => living(play, id));
    const action = act(play, data.attacker.character, data, targets);
    const { hero } = action;
    const weapon = weaponInHand(play, hero, data.weapon);
    const short =
      weapon.shortRange ?? refuse('no-range', [hero], msg('Give the weapon a short range, in inches, to throw it.'));
    play.limit(
      distance <= 4 * short,
      'out-of-range',
      [hero],
      msg('Long range ends at {longest} inches, four times the short range.', { longest: 4 * short }),
    );
    const band = distance <= short ? 0 : distance <= 2 * short ? 1 : 2;
    const rolled = test(
      new TraitRoll(play, hero, 'attack', 'throwing', [
        ...action.onTrait,
        ...aimTerms(play, data),
        [play.label('range'), rangePenalty(RANGES[band])],
      ]),
    );
    const thrown = { character: hero.id, weapon: data.weapon };
    if (rolled.outcome === 'success') {
      const strike = { skill: 'throwing', difficulty: TARGET, weapon };
      const hits = targets.flatMap((target) =>
        land(play, action, target, rolled, { ...strike, suffix: `:${target.id}` }),
      );
      // The attacks carry the roll, so that reports count it once.
      return [...(hits.length > 0 ? [] : [rolled.event]), ...action.events, throwLanded(thrown), ...hits];
    }
    const direction = play.dice.sum('direction', 1, 12, hero).total;
    const inches = play.settings.scatter
      ? Math.min((Math.max(1, TARGET - rolled.result) * short) / 4, distance / 2)
      : play.dice.sum('deviation', 1, 6, hero).total * (band + 1);
    return [rolled.event, ...action.events, throwLanded({ ...thrown, inches, direction })];
  },
});
