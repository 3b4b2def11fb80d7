import { roundedDown } from '#dice';
import {
  cast,
  CharacterId,
  clamp,
  Damage,
  everyoneWho,
  type GameEvent,
  type GameState,
  HOUR,
  Int,
  isNpc,
  isPresent,
  listed,
  Name,
  OneCharacter,
  refuse,
  timeAdvanced,
} from '#ruleset';
import { Key, MOST } from '../definition/fields.js';
import type { GameTrack } from '../definition/shapes.js';
import { type Custom, event, onCharacter, type Person, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { byId, Figures, trackOf } from './figures.js';

class Points extends OneCharacter {
  @Key() track!: string;
  @Int({ min: 1 }) amount!: number;
}

class DamageTaken extends Damage {
  @Name({ description: 'What the track was called at the time.' }) trackName!: string;
}

class Healed extends OneCharacter {
  @Key() track!: string;
  @Name() trackName!: string;
  @Int({ min: 1, max: Number.MAX_SAFE_INTEGER }) amount!: number;
}

function mark(person: Person, id: string, by: number, { settings: { game } }: GameState<Custom>): void {
  const [track, figures] = [byId(game.tracks, id), new Figures(game, person)];
  if (track) person.marks[id] = clamp(figures.marksOn(track) + by, 0, figures.maxOf(track));
}

export const damageTaken = event({
  type: 'DamageTaken',
  data: DamageTaken,
  evolve: onCharacter((person, { track, amount }, state) => mark(person, track, amount, state)),
  words: ({ character, trackName, amount }, { name }) =>
    msg('{character} takes {amount} ({track}).', { character: name(character), amount, track: trackName }),
});

export const healed = event({
  type: 'Healed',
  data: Healed,
  evolve: onCharacter((person, { track, amount }, state) => mark(person, track, -amount, state)),
  words: ({ character, trackName, amount }, { name }) =>
    msg('{character} recovers {amount} ({track}).', { character: name(character), amount, track: trackName }),
});

export function harm(victim: Person, { id, name }: GameTrack, amount: number, attacker?: Person): GameEvent {
  return damageTaken({ character: victim.id, track: id, trackName: name, amount, attacker: attacker?.id });
}

export const applyDamage = rule({
  type: 'ApplyDamage',
  label: msg('Deal damage'),
  data: Points,
  decide: (play, { character, track, amount }) => [
    harm(play.character(character), trackOf(play.settings.game, track), amount),
  ],
});

export const heal = rule({
  type: 'Heal',
  label: msg('Heal'),
  data: Points,
  decide(play, data) {
    play.character(data.character);
    return [healed({ ...data, trackName: trackOf(play.settings.game, data.track).name })];
  },
});

class Rest {
  @CharacterId({
    list: { min: 1, unique: true },
    optional: true,
    description: 'By default, the player characters present.',
  })
  characters?: string[];
  @Int({ min: 0, default: 0, description: 'Moves the game’s clock.' }) hours?: number;
}

class Rested {
  @CharacterId({ list: { min: 1, max: Number.MAX_SAFE_INTEGER } }) characters!: string[];
  @Key({ list: { max: MOST.tracks }, description: 'Those that go back to where they start.' }) tracks!: string[];
}

export const rested = event({
  type: 'Rested',
  data: Rested,
  evolve(state, { characters, tracks }) {
    for (const person of everyoneWho(state, ({ id }) => characters.includes(id)))
      for (const track of tracks) person.marks[track] = 0;
  },
  words: ({ characters }, { name }) => msg('A rest for {names}.', { names: listed(characters.map(name)) }),
});

export const rest = rule({
  type: 'Rest',
  label: msg('Rest'),
  data: Rest,
  secret: ({ characters = [] }, state) => characters.some((character) => isNpc({ character }, state)),
  decide(play, { characters, hours = 0 }) {
    const { state, settings } = play;
    const resting =
      characters?.map((id) => play.character(id)) ??
      cast(state).filter(({ id, kind }) => kind === 'pc' && isPresent(state, id));
    if (resting.length === 0) refuse('nobody-rests', [], msg('No player character is here. Say who rests.'));
    const tracks = settings.game.tracks ?? [];
    const inPart = resting.flatMap((person) => {
      const figures = new Figures(settings.game, person);
      return tracks.flatMap((track) => {
        const amount = Math.min(figures.marksOn(track), roundedDown(figures.of(track.rest ?? 0)));
        return amount > 0 ? healed({ character: person.id, track: track.id, trackName: track.name, amount }) : [];
      });
    });
    const inFull = tracks.filter((track) => track.rest === undefined).map(({ id }) => id);
    return [
      rested({ characters: resting.map(({ id }) => id), tracks: inFull }),
      ...inPart,
      ...(hours > 0 ? [timeAdvanced({ minutes: hours * HOUR })] : []),
    ];
  },
});
