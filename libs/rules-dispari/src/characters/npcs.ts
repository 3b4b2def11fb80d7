import {
  cast,
  characterOn,
  excerpt,
  findNamed,
  Flag,
  type GameEvent,
  Id,
  idFromName,
  Int,
  MAX_NAME,
  Name,
  OneOf,
  PARTY,
} from '#ruleset';
import { type Play, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { NAME_LANGUAGES, type NameLanguage, readyMadeName } from '../names.js';
import { sceneJoined } from '../scenes/scene.js';
import { fromArmoury, READY_GEAR, type ReadyGear } from './armoury.js';
import { characterCreated } from './created.js';
import { type Characteristic, CHARACTERISTICS, type Trait } from './figures.js';

interface Template {
  figures: [cor: number, des: number, men: number, ego: number];
  level: number;
  /** A beast's own weapon, with its offence. Beasts have Instinct for a profession. */
  natural?: [name: string, offence: number];
  hide?: number;
  traits?: Trait[];
}

// The book gives the people whole, COR and DES for the horse and tiger, DES for the cat and sparrow, and the
// zombie's COR and traits. The other figures are rulings.
const TEMPLATES = {
  ordinary: { figures: [4, 4, 4, 4], level: 4 },
  skilled: { figures: [4, 4, 4, 4], level: 6 },
  horse: { figures: [7, 3, 1, 2], level: 3, natural: ['hooves', 1] },
  tiger: { figures: [7, 5, 2, 4], level: 5, natural: ['claws', 2], hide: 1 },
  cat: { figures: [1, 6, 2, 3], level: 4, natural: ['claws', 1] },
  sparrow: { figures: [1, 4, 1, 1], level: 3, natural: ['bite', 1] },
  zombie: { figures: [5, 2, 1, 4], level: 2, natural: ['bite', 1], traits: ['noStun', 'noPain'] },
} satisfies Record<string, Template>;

const KEY_CHARACTERISTIC = 5;
const ROOM_FOR_A_NUMBER = 6;

class AddNpcs {
  @OneOf(Object.keys(TEMPLATES), { default: 'ordinary' }) template?: keyof typeof TEMPLATES;
  @Name({ optional: true, description: 'Several are numbered: Thug 1, Thug 2.' }) name?: string;
  @Id({ optional: true, description: 'Made from the name when left out, and numbered like it.' }) id?: string;
  @Int({ min: 1, max: 100, default: 1 }) count?: number;
  @Name({ optional: true, description: 'The name, when left out.' }) profession?: string;
  @OneOf(CHARACTERISTICS, { default: 'des', description: 'For a skilled NPC.' }) keyCharacteristic?: Characteristic;
  @OneOf(READY_GEAR, { list: { unique: true }, optional: true }) gear?: ReadyGear[];
  @Flag({ description: 'The table sees the names of those in a scene.' }) inScene?: boolean;
  @OneOf(NAME_LANGUAGES, {
    optional: true,
    description: 'Of the name, when that is left out. By default the setting’s.',
  })
  language?: NameLanguage;
}

/** The numbers that are still free after an id; a lone NPC needs none if the id itself is free. */
function numbersFor({ state }: Play, id: string, count: number): (number | undefined)[] {
  if (count === 1 && id !== PARTY && !characterOn(state, id)) return [undefined];
  const numbers: number[] = [];
  for (let next = 1; numbers.length < count; next++) if (!characterOn(state, `${id}-${next}`)) numbers.push(next);
  return numbers;
}

export const addNpcs = rule({
  type: 'AddNpcs',
  label: msg('Add ready-made NPCs'),
  data: AddNpcs,
  decide(play, data) {
    const { template = 'ordinary', count = 1, keyCharacteristic = 'des', gear = [] } = data;
    const { figures, level, natural, hide, traits }: Template = TEMPLATES[template];
    const called = (key: string): string => readyMadeName(key, play.settings.readyMadeNames);
    const [cor, des, men, ego] = figures;
    const characteristics = { cor, des, men, ego };
    if (template === 'skilled') characteristics[keyCharacteristic] = KEY_CHARACTERISTIC;
    const profession = data.profession ?? (natural ? called('instinct') : (data.name ?? called('trade')));
    const own = natural ? [{ id: natural[0], name: called(natural[0]), weapon: { offence: natural[1] } }] : [];
    const sheet = {
      kind: 'npc' as const,
      characteristics,
      professions: [{ name: profession, level }],
      luck: 0,
      items: [...own, ...fromArmoury(play, gear, characteristics.cor)],
      talents: hide ? [{ name: called('hide'), armour: hide }] : [],
      traits,
      // Whoever comes armed fights with their profession, so an attack needs no more than a target.
      stance: natural || gear.length > 0 ? { meleeProfession: profession, rangedProfession: profession } : undefined,
    };
    const name = excerpt(
      data.name ?? readyMadeName(template, data.language ?? play.settings.readyMadeNames),
      MAX_NAME - ROOM_FOR_A_NUMBER,
    );
    const id = (data.id ?? idFromName(name, template)).slice(0, 64 - ROOM_FOR_A_NUMBER);
    // Names that differ can give one id, as all those in another alphabet do. Only the id then needs a number.
    const isOnlyOne = play.version >= 2 && count === 1 && !findNamed(cast(play.state), name);
    const created: GameEvent[] = numbersFor(play, id, count).map((number) =>
      characterCreated({
        character: number ? `${id}-${number}` : id,
        name: number && !isOnlyOne ? `${name} ${number}` : name,
        ...sheet,
      }),
    );
    if (!data.inScene || !play.state.game.scene) return created;
    return [...created, sceneJoined({ combatants: characterCreated.in(created).map(({ character }) => character) })];
  },
});
