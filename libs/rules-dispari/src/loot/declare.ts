import { copy, EntrySeq, Flag, freeId, Id, idFromName, Nested, OneCharacter, refuse } from '#ruleset';
import { checkGear } from '../characters/create.js';
import { NewGear } from '../characters/gear.js';
import { event, onCharacter, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { needSetting, playerOf } from '../refusals.js';
import { Foe } from '../state.js';

class Loot extends NewGear {
  @Id({ optional: true, description: 'Made from the name when left out.' }) declare id: string;
}

class DeclareLoot extends OneCharacter {
  @Nested(Loot) item!: Omit<Loot, 'id'> & { id?: string };
  @Nested(Foe) opponent!: Foe;
  @Flag() singleUse?: boolean;
  @Flag({ description: 'Set for a declaration that is sent in secret. `AppraiseLoot` appraises it.' }) secret?: boolean;
}

class DeclaredLoot extends OneCharacter {
  @EntrySeq({ description: 'It marks the item, which may change hands before it is appraised.' }) entry!: number;
  @Id() item!: string;
  @Nested(NewGear) found!: NewGear;
  @Nested(Foe) opponent!: Foe;
  @Flag() secret?: boolean;
}

export const lootDeclared = event({
  type: 'LootDeclared',
  data: DeclaredLoot,
  evolve: onCharacter((person, { entry, item, found, opponent: { strength }, secret }, state) => {
    const { name, quantity = 1, singleUse = false } = found;
    person.items = [...person.items.filter(({ id }) => id !== item), { ...copy(found), declared: entry }];
    state.game.finds.push({
      entry,
      character: person.id,
      item,
      name,
      quantity,
      strength,
      singleUse,
      ...(secret && { secret }),
    });
  }),
  words({ character, found: { name: called, quantity = 1 }, opponent }, { name }) {
    const what = quantity > 1 ? `${called} × ${quantity}` : called;
    return msg('{character} takes loot from {opponent}: {what}.', {
      character: name(character),
      opponent: opponent.name,
      what,
    });
  },
  facts: ({ character, item, found }) => [{ kind: 'loot', character, item, itemName: found.name }],
});

export const declareLoot = rule({
  type: 'DeclareLoot',
  label: msg('Declare loot'),
  data: DeclareLoot,
  player: ({ character }, state) => playerOf(state, character),
  secret: ({ secret }) => secret === true,
  inSecret: { secret: true },
  madeIds: (events) => ({ item: { id: lootDeclared.in(events)[0]?.item } }),
  decide(play, { character, item: declared, opponent, singleUse, secret }) {
    needSetting(play, 'loot');
    const who = play.character(character);
    play.limit(who.kind === 'pc', 'loot-for-npc', [], msg('Loot is the party’s: give it to a player character.'));
    const isTaken = (id: string): boolean =>
      who.items.some((held) => held.id === id) || play.state.game.finds.some((find) => find.item === id);
    const item = { ...declared, id: declared.id ?? freeId(idFromName(declared.name, 'loot'), isTaken) };
    if (isTaken(item.id)) {
      refuse(
        'id-taken',
        [who],
        msg('The id {id} belongs to an item of {who} or to loot that awaits appraisal. Give this one another.', {
          id: item.id,
          who: who.name,
        }),
      );
    }
    checkGear(play, [item]);
    const found = { ...item, singleUse: singleUse ?? item.singleUse };
    return [lootDeclared({ character, entry: play.seq, item: item.id, found, opponent, secret: secret || undefined })];
  },
});
