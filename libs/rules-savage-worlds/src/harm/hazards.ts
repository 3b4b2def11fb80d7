import { CharacterId, Decimal, DiceNotation, Flag, Int, OneCharacter } from '#ruleset';
import { isActive, living } from '../characters/figures.js';
import { event, rule, tell } from '../game.js';
import { msg } from '../locales/index.js';
import { explainSum, successes, TraitRoll } from '../traits/roll.js';
import { test } from '../traits/test.js';
import { damageTaken, hasSoaked, rollSoak, soaked, suffer } from './wounds.js';

class Harm extends OneCharacter {
  @Int({ min: 0, description: 'A total, which is set against Toughness.' }) damage!: number;
  @Flag() nonlethal?: boolean;
}

export const applyDamage = rule({
  type: 'ApplyDamage',
  label: msg('Deal damage'),
  data: Harm,
  rolls: ['hours'],
  decide: (play, { character, ...blow }) => suffer(play, play.character(character), blow),
});

export class Wounds extends OneCharacter {
  @Int({ min: 1, max: 20 }) amount!: number;
}

/** Wounds that were counted away from the ledger. The Shaken that came with them is taken to be over. */
export const applyWounds = rule({
  type: 'ApplyWounds',
  label: msg('Deal wounds'),
  data: Wounds,
  decide(play, { character, amount }) {
    const victim = play.character(character);
    const soak = hasSoaked(play.twist, character) ? rollSoak(play, victim, amount) : undefined;
    const left = amount - (soak?.cancelled ?? 0);
    const taken = left > 0 ? [damageTaken({ character, track: 'wounds', amount: left })] : [];
    return soak ? [soaked(soak), ...taken] : taken;
  },
});

class Blast {
  @CharacterId({ list: { min: 1, unique: true } }) targets!: string[];
  @DiceNotation() damage!: string;
}

export const rollDamage = rule({
  type: 'RollDamage',
  label: msg('Roll damage'),
  data: Blast,
  rolls: ['damage'],
  decide(play, { targets, damage: notation }) {
    const victims = targets.map((id) => play.character(id));
    const damage = play.dice.notation('damage', notation, undefined, { exploding: true }).total;
    return victims.flatMap((victim) =>
      suffer(play, victim, { damage, suffix: victims.length > 1 ? `:${victim.id}` : '' }),
    );
  },
});

class Drop extends OneCharacter {
  @Decimal({ min: 1 }) feet!: number;
  @Flag({ description: 'A jump, and not an accident.' }) knowingly?: boolean;
}

class Fallen extends Drop {
  @Int({ min: 0 }) damage!: number;
}

export const fell = event({
  type: 'Fell',
  data: Fallen,
  words: tell((who, { feet, knowingly, damage }) =>
    knowingly
      ? msg('{who} jumps down {feet} feet, for {damage} damage.', { who, feet, damage })
      : msg('{who} falls {feet} feet, for {damage} damage.', { who, feet, damage }),
  ),
});

export const fall = rule({
  type: 'Fall',
  label: msg('Fall or jump'),
  data: Drop,
  rolls: ['damage', 'agility', 'wild'],
  player: ({ character, knowingly }) => knowingly === true && [character],
  decide(play, data) {
    const hero = living(play, data.character);
    const dice = Math.min(10, Math.ceil(data.feet / 10));
    const rolled = play.dice.exploding('damage', dice, 6, hero).total;
    const isControlled = data.knowingly && play.settings.controlledFalls && isActive(hero, play.settings);
    const landing = isControlled ? test(new TraitRoll(play, hero, 'agility', 'agility')) : undefined;
    const total = explainSum(play, [], play.label('damage'), [
      [`${dice}d6`, rolled],
      [play.label('height'), dice],
      [play.label('agility'), landing ? -2 * successes(landing) : 0],
    ]);
    const damage = Math.max(0, total);
    return [...(landing ? [landing.event] : []), fell({ ...data, damage }), ...suffer(play, hero, { damage })];
  },
});
