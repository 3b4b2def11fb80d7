import { defineEvent, type EventType, type GameEvent } from './event.js';
import { CharacterId } from './fields/decorators.js';
import type { Shape } from './fields/field.js';
import { msg } from './locales/index.js';
import type { Play } from './play.js';
import type { Rule } from './rule.js';
import { isNpc } from './shorthand.js';
import { characterOn, type Game } from './state.js';
import { listed } from './words.js';

/** Who gets an award of experience. Each game adds the field that says how much. */
export class Awarded {
  @CharacterId({ list: { min: 1, unique: true } }) characters!: string[];
}

interface Award<G extends Game, D> {
  data: Shape<D>;
  points(this: void, data: D): number;
  /** Changes a draft character, under the same terms as an `evolve`. */
  gain(this: void, character: G['character'], points: number): void;
  /** The game's own limits on an award. */
  check?(this: void, play: Play<G>, points: number): void;
}

/** `AwardExperience` and its event, for a game that says how a character keeps experience. */
export function experienceAward<G extends Game, D extends Awarded>({
  data,
  points,
  gain,
  check,
}: Award<G, D>): { rule: Rule<G, D>; event: EventType<G, D> } {
  const event = defineEvent<G, D>({
    type: 'ExperienceAwarded',
    data,
    evolve(state, award) {
      for (const character of award.characters.flatMap((id) => characterOn(state, id) ?? []))
        gain(character, points(award));
    },
    words(award, { name }) {
      const names = listed(award.characters.map(name));
      return msg('{award} experience for {names}.', { award: points(award), names });
    },
  });
  const rule: Rule<G, D> = {
    type: 'AwardExperience',
    label: msg('Award experience'),
    data,
    secret: ({ characters }, state) => characters.some((character) => isNpc({ character }, state)),
    decide(play, award): GameEvent[] {
      for (const id of award.characters) play.character(id);
      check?.(play, points(award));
      return [event(award)];
    },
  };
  return { rule, event };
}
