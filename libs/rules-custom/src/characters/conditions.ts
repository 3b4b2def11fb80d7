import { didYouMean, FromSheet, isNpc, MAX_LIST, Name, nameKey, OneCharacter, ownCharacter, refuse } from '#ruleset';
import { event, onCharacter, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { Figures } from './figures.js';

class Condition extends OneCharacter {
  @Name() condition!: string;
}

class HeldCondition extends OneCharacter {
  @FromSheet('conditions') condition!: string;
}

const among = (conditions: readonly string[], name: string): string | undefined =>
  conditions.find((each) => nameKey(each) === nameKey(name));

export const conditionSet = event({
  type: 'ConditionSet',
  data: Condition,
  evolve: onCharacter(({ conditions }, { condition }) => {
    if (!among(conditions, condition) && conditions.length < MAX_LIST) conditions.push(condition);
  }),
  words: ({ character, condition }, { name }) =>
    msg('{character} is now {condition}.', { character: name(character), condition }),
});

export const conditionCleared = event({
  type: 'ConditionCleared',
  data: Condition,
  evolve: onCharacter((person, { condition }) => {
    person.conditions = person.conditions.filter((each) => nameKey(each) !== nameKey(condition));
  }),
  words: ({ character, condition }, { name }) =>
    msg('{character} is no longer {condition}.', { character: name(character), condition }),
});

export const setCondition = rule({
  type: 'SetCondition',
  label: msg('Set a condition'),
  data: Condition,
  player: ownCharacter,
  secret: isNpc,
  decide(play, { character, condition }) {
    const person = play.character(character);
    if (among(person.conditions, condition))
      refuse('nothing-to-change', [person], msg('{who} is already {condition}.', { who: person.name, condition }));
    if (person.conditions.length >= MAX_LIST)
      refuse('too-many', [person], msg('A sheet has room for {most} conditions.', { most: MAX_LIST }));
    return [conditionSet({ character, condition })];
  },
});

export const clearCondition = rule({
  type: 'ClearCondition',
  label: msg('Clear a condition'),
  data: HeldCondition,
  secret: isNpc,
  decide(play, { character, condition }) {
    const person = play.character(character);
    const held = among(person.conditions, condition);
    if (held) return [conditionCleared({ character, condition: held })];
    const hint = didYouMean(condition, person.conditions);
    const words = among(new Figures(play.settings.game, person).conditions(), condition)
      ? msg('“{condition}” comes from a track, and ends when that is healed.', { condition })
      : msg('{who} has no condition “{condition}”{hint}', { who: person.name, condition, hint });
    return refuse('no-such-condition', [person], words);
  },
});
