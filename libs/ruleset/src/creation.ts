import { defineEvent, eventMatcher, type EventSpec, type EventType } from './event.js';
import type { Shape } from './fields/field.js';
import { msg } from './locales/index.js';
import type { Rule } from './rule.js';
import type { CreatedCharacter, Game, NewCharacter } from './state.js';

export const anyCharacterCreated = eventMatcher<CreatedCharacter>('CharacterCreated');

interface Creation<G extends Game, D> {
  data: Shape<D>;
  /** The character to store. Like an `evolve`, it keeps no object of `data` without `copy`. */
  character(this: void, data: D): G['character'];
  words?: EventSpec<G, D>['words'];
}

/** `CharacterCreated`, for a game that says what a new character is made of. */
export function characterCreatedEvent<G extends Game, D extends CreatedCharacter>({
  data,
  character,
  words = ({ name }) => msg('{name} joins the story.', { name }),
}: Creation<G, D>): EventType<G, D> {
  return defineEvent<G, D>({
    type: anyCharacterCreated.type,
    data,
    evolve(state, created) {
      state.characters[created.character] = character(created);
    },
    words,
  });
}

/** `CreateCharacter`. A player may make a player character, unless the game has its own `player`. */
export function createCharacterRule<G extends Game, D extends NewCharacter>(
  rule: Omit<Rule<G, D>, 'type' | 'label'>,
): Rule<G, D> {
  return {
    type: 'CreateCharacter',
    label: msg('Create a character'),
    player: ({ kind }) => kind !== 'npc' && [],
    ...rule,
  };
}
