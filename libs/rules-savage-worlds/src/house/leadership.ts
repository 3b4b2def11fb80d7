import {
  cast,
  CharacterId,
  characterOn,
  isPresent,
  listed,
  nameKey,
  OneCharacter,
  ownCharacter,
  refuseSelfTarget,
} from '#ruleset';
import { isActive, standing } from '../characters/figures.js';
import { event, type Hero, onCharacter, rule, type SavagePlay, tell } from '../game.js';
import { msg } from '../locales/index.js';
import { ROLLS } from '../names.js';

/** What Leadership Edges add to a roll. `uses` is what the roll counts as; one Edge counts once, whoever has it. */
export function leadershipBonus({ state, version }: SavagePlay, hero: Hero, uses: string[]): number {
  const isThere = (one?: Hero): boolean =>
    one !== undefined && !one.retired && isPresent(state, one.id) && isActive(one, state.settings);
  const leaders = cast(state).filter((leader) => leader.leading.includes(hero.id) && isThere(leader));
  if (state.settings.selfLeadership && hero.leading.some((id) => isThere(characterOn(state, id)))) leaders.push(hero);
  const keyOf = (name: string): string => (version < 2 ? nameKey(name) : ROLLS.keyOf(name));
  const bonuses = new Map<string, number>();
  for (const { name, leadership } of leaders.flatMap(({ edges }) => edges)) {
    if (leadership && uses.map(keyOf).includes(keyOf(leadership.appliesTo)))
      bonuses.set(nameKey(name), leadership.bonus);
  }
  return [...bonuses.values()].reduce((sum, bonus) => sum + bonus, 0);
}

class Command extends OneCharacter {
  @CharacterId({ list: { unique: true }, description: 'Those within 5 inches, from now on.' }) allies!: string[];
}

export const alliesLed = event({
  type: 'AlliesLed',
  data: Command,
  evolve: onCharacter((hero, { allies }) => void (hero.leading = [...allies])),
  words: tell((who, { allies }, { name }) => {
    return allies.length > 0
      ? msg('{who} leads {allies}.', { who, allies: listed(allies.map(name)) })
      : msg('{who} has no ally nearby.', { who });
  }),
});

export const lead = rule({
  type: 'Lead',
  label: msg('Lead nearby allies'),
  data: Command,
  player: ownCharacter,
  decide(play, data) {
    const hero = standing(play, data.character);
    for (const id of data.allies) refuseSelfTarget(hero, play.character(id));
    play.limit(
      hero.edges.some(({ leadership }) => leadership),
      'no-leadership-edge',
      [hero],
      msg('{hero} has no Edge with a leadership bonus.', { hero: hero.name }),
    );
    return [alliesLed(data)];
  },
});
