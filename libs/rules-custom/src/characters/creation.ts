import {
  AnyObject,
  characterCreatedEvent,
  CharacterId,
  characterOn,
  copy,
  createCharacterRule,
  CreatedCharacter,
  type GameEvent,
  idFromName,
  Int,
  MAX_NAME,
  Money,
  Name,
  Nested,
  NewCharacter,
  own,
  refuse,
} from '#ruleset';
import { StatValues, type TrackValue, TrackValues } from '../definition/fields.js';
import { type Custom, Gear, rule, type Scores, Skill } from '../game.js';
import { msg } from '../locales/index.js';
import { Figures, statOf, trackOf } from './figures.js';
import { setTracks, valueIn } from './sheet.js';

class NewPerson extends NewCharacter {
  @StatValues({ optional: true, description: 'Those left out are at their start.' }) stats?: Record<string, number>;
  @Nested(Skill, { list: true, optional: true }) skills?: Skill[];
  @Nested(Gear, { list: true, optional: true }) items?: Gear[];
  @Money({ optional: true }) money?: number;
  @TrackValues({ optional: true, description: 'For someone who has already been played.' })
  tracks?: Record<string, TrackValue>;
  @Name({ list: { unique: true }, optional: true }) conditions?: string[];
}

class CreatedPerson extends CreatedCharacter {
  @StatValues() stats!: Record<string, number>;
  @AnyObject({ description: 'How far each track is from where it starts.' }) marks!: Record<string, number>;
  @Nested(Skill, { list: true }) skills!: Skill[];
  @Nested(Gear, { list: { max: Number.MAX_SAFE_INTEGER } }) items!: Gear[];
  @Int({ min: 0, max: Number.MAX_SAFE_INTEGER }) money!: number;
  @Name({ list: true }) conditions!: string[];
}

export const characterCreated = characterCreatedEvent<Custom, CreatedPerson>({
  data: CreatedPerson,
  character: ({ character: id, ...sheet }) => ({ id, ...copy(sheet) }),
});

export const createCharacter = createCharacterRule<Custom, NewPerson>({
  data: NewPerson,
  decide(play, data) {
    const { game } = play.settings;
    const { name, kind = 'pc', stats = {}, tracks = {}, skills = [], items = [], money = 0, conditions = [] } = data;
    for (const id of Object.keys(stats)) statOf(game, id);
    const scores: Scores = {
      stats: Object.fromEntries((game.stats ?? []).map(({ id, start = 0 }) => [id, own(stats, id) ?? start])),
      marks: {},
    };
    setTracks(game, scores, tracks);
    const figures = new Figures(game, scores);
    for (const [id, given] of Object.entries(tracks)) {
      const track = trackOf(game, id);
      const max = figures.maxOf(track);
      if (valueIn(given) >= 0 && valueIn(given) <= max) continue;
      const words = msg('{track} runs from 0 to {max} for this character.', { track: track.name, max });
      refuse('off-the-track', [], words, { field: `data.tracks.${id}` });
    }
    const character = play.newCharacterId(data);
    return [characterCreated({ character, name, kind, ...scores, skills, items, money, conditions })];
  },
});

class CreateNpcs {
  @CharacterId({ description: 'Whose sheet they copy. A retired NPC serves too.' }) template!: string;
  @Int({ min: 1, max: 50, default: 6 }) count?: number;
  @Name({ optional: true, description: 'Each gets it with a number. By default, the template’s.' }) name?: string;
}

const ROOM_FOR_A_NUMBER = 8;

/** A template is a character and not part of the game, because the whole table can read the game. */
export const createNpcs = rule({
  type: 'CreateNpcs',
  label: msg('NPCs from a template'),
  data: CreateNpcs,
  decide(play, { template, count = 6, name: given }) {
    const { name: like, stats, skills, items, money } = characterOn(play.state, template) ?? play.character(template);
    const base = (given ?? like.replace(/(?<=\S) \d+$/, ''))
      .slice(0, MAX_NAME - ROOM_FOR_A_NUMBER)
      .replace(/\p{Cs}$/u, '');
    const stem = idFromName(base, 'npc').slice(0, 64 - ROOM_FOR_A_NUMBER);
    const starts = (play.settings.game.stats ?? []).map(({ id, start = 0 }) => [id, own(stats, id) ?? start] as const);
    const sheet = { stats: Object.fromEntries(starts), marks: {}, skills, items, money, conditions: [] };
    const events: GameEvent[] = [];
    for (let number = 1; events.length < count; number++) {
      const character = `${stem}-${number}`;
      if (!characterOn(play.state, character))
        events.push(characterCreated({ character, name: `${base} ${number}`, kind: 'npc', ...copy(sheet) }));
    }
    return events;
  },
});
