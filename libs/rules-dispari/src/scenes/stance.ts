import { CharacterId, copy, isNpc } from '#ruleset';
import { Stance } from '../characters/figures.js';
import { event, onCharacter, rule, say } from '../game.js';
import { playerOf } from '../refusals.js';
import { professionOf } from '../rolls/pool.js';

class SetStance extends Stance {
  @CharacterId() character!: string;
}

export const stanceTaken = event({
  type: 'StanceTaken',
  data: SetStance,
  evolve: onCharacter((person, data) => {
    const { character, ...stance } = copy(data);
    person.stance = stance;
  }),
  words({ character, attackDice, defenceDice, meleeProfession, rangedProfession }, { name }) {
    const using = [...new Set([meleeProfession, rangedProfession])].filter(Boolean).join(', ');
    const how = using ? ` (${using})` : '';
    return {
      en: `${name(character)} takes a stance${how}: ${attackDice ?? 'all'} dice to attack, ${defenceDice ?? 'all'} for each defence.`,
      it: `${name(character)} cambia assetto${how}. Dadi in attacco: ${attackDice ?? 'tutti'}; per ogni difesa: ${defenceDice ?? 'tutti'}.`,
    };
  },
});

export const setStance = rule({
  type: 'SetStance',
  label: say('Take a stance', 'Scegli un assetto'),
  data: SetStance,
  player: ({ character }, state) => playerOf(state, character),
  secret: isNpc,
  decide(play, data) {
    const who = play.character(data.character);
    const [meleeProfession, rangedProfession] = [data.meleeProfession, data.rangedProfession].map(
      (name) => name && professionOf(who, name).name,
    );
    return [stanceTaken({ ...data, meleeProfession, rangedProfession })];
  },
});
