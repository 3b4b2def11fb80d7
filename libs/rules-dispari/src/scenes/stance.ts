import { CharacterId, copy, isNpc, joined } from '#ruleset';
import { Stance } from '../characters/figures.js';
import { event, onCharacter, rule } from '../game.js';
import { msg } from '../locales/index.js';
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
  words({ character, attackDice, defenceDice, meleeProfession, rangedProfession }, { name, called }) {
    const using = [...new Set([meleeProfession, rangedProfession])].flatMap((each) => (each ? called(each) : []));
    const how = using.length > 0 ? joined([' (', joined(using, ', '), ')'], '') : '';
    const all = msg('all');
    return msg('{character} takes a stance{how}: {attackDice} dice to attack, {defenceDice} for each defence.', {
      character: name(character),
      how,
      attackDice: attackDice ?? all,
      defenceDice: defenceDice ?? all,
    });
  },
});

export const setStance = rule({
  type: 'SetStance',
  label: msg('Take a stance'),
  data: SetStance,
  player: ({ character }, state) => playerOf(state, character),
  secret: isNpc,
  decide(play, data) {
    const who = play.character(data.character);
    const [meleeProfession, rangedProfession] = [data.meleeProfession, data.rangedProfession].map(
      (name) => name && professionOf(play, who, name).name,
    );
    return [stanceTaken({ ...data, meleeProfession, rangedProfession })];
  },
});
