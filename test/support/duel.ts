import {
  Adjustment,
  AttackResult,
  type Character,
  characterCreatedEvent,
  CharacterId,
  createCharacterRule,
  CreatedCharacter,
  Damage,
  defineRuleSet,
  Int,
  Item,
  kit,
  Nested,
  NewCharacter,
  refuse,
  Settings,
} from '#ruleset';
import { Distribution } from '#dice';

/** Duel, the smallest game that uses the whole plug-in: roll a d6 plus might against a d6, and deal the difference. */
interface Duel {
  character: Character & { might: number; harm: number; luck: number };
  settings: DuelSettings;
  state: object;
}

const { rule, event, onCharacter } = kit<Duel>();

class DuelSettings extends Settings {
  @Int({ min: 1, max: 100, default: 10 }) deadlyHarm!: number;
}

class NewDuellist extends NewCharacter {
  @Int({ min: 0, max: 100 }) might!: number;
}

class Duellist extends CreatedCharacter {
  @Int() might!: number;
}

class Someone {
  @CharacterId() character!: string;
}

class Strike {
  @Nested(Someone) attacker!: Someone;
  @CharacterId() target!: string;
}

class DuellistAdjustment extends Adjustment {
  @Int({ min: 0, optional: true }) harm?: number;
  @Int({ min: 0, optional: true }) luck?: number;
}

const characterCreated = characterCreatedEvent<Duel, Duellist>({
  data: Duellist,
  character: ({ character: id, name, kind, might }) => ({
    id,
    name,
    kind,
    money: 0,
    items: [],
    might,
    harm: 0,
    luck: 2,
  }),
  words: ({ name }) => ({ en: `${name} draws a sword.`, it: `${name} sguaina la spada.` }),
});

const attackResolved = event({
  type: 'AttackResolved',
  data: AttackResult,
  words: ({ attacker, target, outcome }, { name }) => ({
    en: `${name(attacker)} ${outcome === 'hit' ? 'hits' : 'misses'} ${name(target)}.`,
    it: `${name(attacker)} ${outcome === 'hit' ? 'colpisce' : 'manca'} ${name(target)}.`,
  }),
});

const damageTaken = event({
  type: 'DamageTaken',
  data: Damage,
  evolve: onCharacter((character, { amount }) => {
    character.harm += amount;
  }),
  words: ({ character, amount }, { name }) => ({
    en: `${name(character)} takes ${amount} harm.`,
    it: `${name(character)} subisce ${amount} di danno.`,
  }),
});

const luckSpent = event({
  type: 'LuckSpent',
  data: Someone,
  evolve: onCharacter((character) => {
    character.luck = Math.max(0, character.luck - 1);
  }),
  words: ({ character }, { name }) => ({ en: `${name(character)} tries again.`, it: `${name(character)} ci riprova.` }),
});

const createCharacter = createCharacterRule<Duel, NewDuellist>({
  data: NewDuellist,
  decide(play, data) {
    const { name, kind = 'pc', might } = data;
    play.limit(kind === 'npc' || might <= 3, 'too-mighty', [], {
      en: 'Might is 3 at most.',
      it: 'La forza è al massimo 3.',
    });
    return [characterCreated({ character: play.newCharacterId(data), name, kind, might })];
  },
});

const strike = rule({
  type: 'Strike',
  label: { en: 'Strike', it: 'Colpisci' },
  data: Strike,
  rolls: ['attack', 'defence'],
  player: ({ attacker }) => [attacker.character],
  decide(play, data) {
    const [attacker, target] = [play.character(data.attacker.character), play.character(data.target)];
    if (attacker.harm >= play.settings.deadlyHarm) {
      refuse('dead', [attacker], { en: `${attacker.name} is dead.`, it: `${attacker.name} non è più in vita.` });
    }
    const d6 = Distribution.die(6);
    play.odds([attacker], () => d6.plus(attacker.might).against(d6));
    play.explain([attacker], {
      en: `1d6 + might ${attacker.might} against 1d6`,
      it: `1d6 + forza ${attacker.might} contro 1d6`,
    });
    const margin =
      play.dice.sum('attack', 1, 6, attacker).total + attacker.might - play.dice.sum('defence', 1, 6, target).total;
    const resolved = attackResolved({ attacker: attacker.id, target: target.id, outcome: margin > 0 ? 'hit' : 'miss' });
    return margin > 0
      ? [resolved, damageTaken({ character: target.id, attacker: attacker.id, track: 'harm', amount: margin })]
      : [resolved];
  },
});

const tryAgain = rule({
  type: 'TryAgain',
  label: { en: 'Try again', it: 'Riprova' },
  data: Someone,
  player: ({ character }) => [character],
  answering: ({ character }) => ({ involving: character }),
  decide(play, { character }) {
    const duellist = play.character(character);
    const earlier = play.earlier();
    if (duellist.luck === 0 || attackResolved.in(earlier.events)[0]?.attacker !== character) {
      refuse('no-second-try', [duellist], {
        en: 'It takes 1 luck, right after one’s own strike.',
        it: 'Costa 1 fortuna, subito dopo un proprio colpo.',
      });
    }
    earlier.redo({ again: ['attack'] });
    return [luckSpent({ character })];
  },
});

export const duel = defineRuleSet<Duel>({
  id: 'duel',
  name: 'Duel',
  version: 1,
  credit: { en: 'An example for the authors of rule sets.', it: 'Un esempio per chi scrive regolamenti.' },
  settings: DuelSettings,
  item: Item,
  adjustment: DuellistAdjustment,
  rules: [createCharacter, strike, tryAgain],
  events: [characterCreated, attackResolved, damageTaken, luckSpent],
  initial: () => ({}),
  sheet: ({ might, harm, luck }, { deadlyHarm }) => ({
    might,
    harm,
    luck,
    conditions: harm >= deadlyHarm ? ['dead'] : [],
  }),
  labels: {
    might: { en: 'Might', it: 'Forza' },
    harm: { en: 'Harm', it: 'Danno' },
    luck: { en: 'Luck', it: 'Fortuna' },
    deadlyHarm: { en: 'Harm that kills', it: 'Danno che uccide' },
  },
  layout: {
    tracks: [{ field: 'harm', max: 10, counts: 'harm' }],
    counters: ['luck'],
    sections: [{ kind: 'figures', label: 'attributes', fields: ['might'] }],
    budgets: [],
    newCharacter: { might: 2 },
  },
  actions: [
    {
      id: 'strike',
      label: strike.label,
      command: 'Strike',
      kind: 'attack',
      actor: 'attacker.character',
      target: 'target',
    },
    { id: 'again', label: tryAgain.label, command: 'TryAgain', kind: 'luck', actor: 'character' },
  ],
});
