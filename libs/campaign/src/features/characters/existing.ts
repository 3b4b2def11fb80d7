import {
  type AnyEventType,
  type AnyRule,
  anyCharacterCreated,
  type Character,
  CharacterId,
  eventMatcher,
  field,
  fieldsOf,
  type JsonObject,
  kit,
  Nested,
  NewCharacter,
  type Play,
  refuse,
  type RuleSet,
  type Shape,
} from '#ruleset';
import { msg } from '../../locales/index.js';
import { refuseRepeats } from '../../state/lists.js';
import { applyAdjustment } from './adjust.js';

const { rule, event, onCharacter } = kit();

export const anyExistingCharacterAdded = eventMatcher<{ character: string }>('ExistingCharacterAdded');

/** The fields of a new character, and then whatever else a GM can set on a sheet. */
function shapeOf(creation: Shape, { adjustment, existingCharacter }: RuleSet): { data: Shape; forCreation: string[] } {
  const { adjusted = [], without = [] } = existingCharacter ?? {};
  const fields = new Map([...fieldsOf(creation)].filter(([name]) => !without.includes(name)));
  const forCreation = [...fields.keys()].filter((name) => !adjusted.includes(name));
  for (const [name, each] of fieldsOf(adjustment)) if (!forCreation.includes(name)) fields.set(name, each);
  class AddExistingCharacter {}
  for (const [name, each] of fields) field(each, each)(AddExistingCharacter.prototype, name);
  return { data: AddExistingCharacter, forCreation };
}

/** A sheet would quietly lower a figure that is above its maximum. */
function checkReserves(play: Play, ruleSet: RuleSet, character: Character, given: JsonObject): void {
  const sheet = ruleSet.sheet(character, play.settings);
  for (const { field: name, counts } of ruleSet.layout.tracks) {
    const [wanted, max] = [given[name], sheet[name]];
    if (counts !== 'reserve' || typeof wanted !== 'number' || typeof max !== 'number' || wanted <= max) continue;
    const words = msg('{track} can be at most {max} for this character.', { track: play.label(name), max });
    refuse('off-the-track', [], words, { field: `data.${name}` });
  }
}

/** A character who was played before the ledger: the game's own creation with no limits, and then the rest of the sheet. */
export function addingExisting(ruleSet: RuleSet): { rule: AnyRule; event: AnyEventType } {
  const creation = ruleSet.rules.find(({ type }) => type === 'CreateCharacter');
  const { data, forCreation } = shapeOf(creation?.data ?? NewCharacter, ruleSet);
  class ExistingCharacter {
    @CharacterId() character!: string;
    @Nested(ruleSet.adjustment, { description: 'What a new character’s sheet has no place for.' }) set!: JsonObject;
  }
  const added = event({
    type: anyExistingCharacterAdded.type,
    data: ExistingCharacter,
    evolve: onCharacter((character, { set }, state) => applyAdjustment(ruleSet, character, set, state)),
    words: ({ character }, { name }) =>
      msg('{character} is an existing character, entered with the sheet as it stands.', { character: name(character) }),
  });
  const add = rule({
    type: 'AddExistingCharacter',
    label: msg('An existing character'),
    data: data as Shape<JsonObject>,
    rolls: creation?.rolls,
    decide(play, sheet) {
      if (!creation) refuse('no-characters', [], msg('This game has no way to create a character.'));
      const part = (isForCreation: boolean): JsonObject =>
        Object.fromEntries(Object.entries(sheet).filter(([name]) => forCreation.includes(name) === isForCreation));
      const rest = part(false);
      for (const [name, value] of Object.entries(rest)) if (Array.isArray(value)) refuseRepeats(name, value);
      const events = creation.decide({ ...play, limit: () => undefined }, part(true) as never);
      const { character } = anyCharacterCreated.in(events)[0]!;
      const born = play.from(events);
      events.push(added({ character, set: ruleSet.adjustmentFor?.(born, born.character(character), rest) ?? rest }));
      checkReserves(play, ruleSet, play.from(events).character(character), sheet);
      return events;
    },
  });
  return { rule: add, event: added };
}
