import {
  characterCreatedEvent,
  copy,
  createCharacterRule,
  CreatedCharacter,
  findNamed,
  type GameEvent,
  Nested,
  refuse,
} from '#ruleset';
import { type Playing, rule, type Symbaroum } from '../game.js';
import { checkLoad } from '../gear/load.js';
import { msg } from '../locales/index.js';
import { BOON_COST, costUpTo } from './advancement.js';
import { type Attributes, ATTRIBUTES, Background, NewHero } from './shapes.js';

export const ATTRIBUTE_POINTS = 80;
const STARTING_EXPERIENCE = 50;

class CreatedHero extends CreatedCharacter {
  @Nested(NewHero) sheet!: NewHero;
}

export const characterCreated = characterCreatedEvent<Symbaroum, CreatedHero>({
  data: CreatedHero,
  character({ character: id, name, kind, sheet }) {
    const { corruption, ...typed } = copy(sheet);
    return {
      ...{ items: [], abilities: [], boons: [], burdens: [], experience: 0, body: 'biped', defenceBonus: 0 },
      ...{ money: 0, harm: 0, deathFailures: 0, slain: false, prone: false, blighted: false, shot: {} },
      ...{ ...typed, id, name, kind, corruption: { temporary: 0, permanent: 0, ...corruption } },
    };
  },
  words: ({ name }) => msg('{name} enters the tale.', { name }),
});

function checkAttributes(play: Playing, attributes: Attributes): void {
  for (const name of ATTRIBUTES) {
    const [value, label] = [attributes[name], play.label(name)];
    play.limit(
      value >= 5 && value <= 15,
      'attribute-range',
      [],
      msg('A new player character’s attributes are 5 to 15, and {label} is {value}.', { label, value }),
    );
  }
  const points = ATTRIBUTES.reduce((sum, name) => sum + attributes[name], 0);
  play.limit(
    play.settings.rolledAttributes || points === ATTRIBUTE_POINTS,
    'attribute-points',
    [],
    msg('A new player character spreads {attributePoints} points over the attributes, not {points}.', {
      attributePoints: ATTRIBUTE_POINTS,
      points,
    }),
  );
}

function checkBackground(play: Playing, background: Background): void {
  const { kind, abilities = [], boons = [], burdens = [], defence, damage, armour } = background;
  const repeated = abilities.find(({ name }, index) => findNamed(abilities.slice(0, index), name));
  if (repeated) {
    refuse(
      'listed-twice',
      [],
      msg('{repeated} is there twice. List each ability once, at its level.', { repeated: repeated.name }),
    );
  }
  if (kind === 'npc') return;
  if ((defence ?? damage ?? armour) !== undefined) {
    refuse(
      'final-figures',
      [],
      msg('Only an NPC has a final defence, damage or armour. Give a player character items.'),
    );
  }
  const cost = abilities.reduce((sum, { level }) => sum + costUpTo(level), BOON_COST * (boons.length - burdens.length));
  play.limit(
    cost <= STARTING_EXPERIENCE,
    'starting-experience',
    [],
    msg('A new player character has {startingExperience} experience for abilities and boons, and these cost {cost}.', {
      startingExperience: STARTING_EXPERIENCE,
      cost,
    }),
  );
}

function created(character: string, sheet: NewHero): GameEvent[] {
  return [characterCreated({ character, name: sheet.name, kind: sheet.kind ?? 'pc', sheet })];
}

const newPlayerCharacter = ({ kind }: Background): string[] | false => kind !== 'npc' && [];

export const createCharacter = createCharacterRule<Symbaroum, NewHero>({
  data: NewHero,
  player: newPlayerCharacter,
  decide(play, sheet) {
    const { name, kind = 'pc', attributes, items = [] } = sheet;
    checkBackground(play, sheet);
    if (kind === 'pc') {
      checkAttributes(play, attributes);
      checkLoad(play, { name, kind, attributes, items });
    }
    return created(play.newCharacterId(sheet), sheet);
  },
});

export const rollCharacter = rule({
  type: 'RollCharacter',
  label: msg('Roll up a character'),
  data: Background,
  rolls: ['attribute'],
  player: newPlayerCharacter,
  decide(play, background) {
    play.limit(
      play.settings.rolledAttributes,
      'attributes-not-rolled',
      [],
      msg('This table spreads {attributePoints} points. The GM can turn on rolled attributes in the settings.', {
        attributePoints: ATTRIBUTE_POINTS,
      }),
    );
    checkBackground(play, background);
    const id = play.newCharacterId(background);
    const attributes = {} as Attributes;
    for (const name of ATTRIBUTES) attributes[name] = play.dice.notation(`attribute:${name}`, '2d6+3', undefined).total;
    return created(id, { ...background, attributes });
  },
});
