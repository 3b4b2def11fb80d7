import {
  type AnyEventType,
  type AnyRule,
  CharacterId,
  FromSheet,
  isNpc,
  kit,
  Name,
  refuse,
  type Words,
} from '#ruleset';

const { rule, event, onCharacter } = kit();

class HeldItem {
  @CharacterId() character!: string;
  @FromSheet('items') item!: string;
}

class NamedItem extends HeldItem {
  @Name() itemName!: string;
}

interface Handling {
  command: string;
  event: string;
  label: Words;
  does: Words;
  already: Words;
}

function handling(
  equipped: boolean,
  { command, event: type, label, does, already }: Handling,
): { rule: AnyRule; event: AnyEventType } {
  const handled = event({
    type,
    data: NamedItem,
    evolve: onCharacter((character, { item }) => {
      const held = character.items.find(({ id }) => id === item);
      if (held) held.equipped = equipped;
    }),
    words: ({ character, itemName }, { name }) => ({
      en: `${name(character)} ${does.en} ${itemName}.`,
      it: `${name(character)} ${does.it} ${itemName}.`,
    }),
  });
  const handle = rule({
    type: command,
    label,
    data: HeldItem,
    player: ({ character }) => [character],
    secret: isNpc,
    decide(play, data) {
      const holder = play.character(data.character);
      const item = play.item(holder, data.item);
      if ((item.equipped ?? true) === equipped) {
        refuse('nothing-to-change', [holder], { en: `${item.name} ${already.en}.`, it: `${item.name} ${already.it}.` });
      }
      return [handled({ ...data, itemName: item.name })];
    },
  });
  return { rule: handle, event: handled };
}

export const equipping = handling(true, {
  command: 'EquipItem',
  event: 'ItemEquipped',
  label: { en: 'Equip an item', it: 'Equipaggia un oggetto' },
  does: { en: 'equips', it: 'equipaggia' },
  already: { en: 'is in use already', it: 'è già in uso' },
});

export const unequipping = handling(false, {
  command: 'UnequipItem',
  event: 'ItemUnequipped',
  label: { en: 'Put an item away', it: 'Riponi un oggetto' },
  does: { en: 'puts away', it: 'ripone' },
  already: { en: 'is not in use', it: 'non è in uso' },
});
