import { CharacterId, Name, nameKey, Nested, OneCharacter } from '#ruleset';
import { event, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { needSetting, refuseSameCharacter } from '../refusals.js';
import { LUCK_DICE } from '../rolls/luck-test.js';
import { ranking } from '../rolls/ranking.js';

class Vote extends OneCharacter {
  @Name({ description: 'The item that they want as loot.' }) choice!: string;
}

class VoteOnLoot {
  @Nested(Vote, { list: { min: 1 } }) votes!: Vote[];
}

class Choice {
  @Name() choice!: string;
  @CharacterId({ optional: true, description: 'Whose luck broke a tie.' }) luckiest?: string;
}

export const lootChosen = event({
  type: 'LootChosen',
  data: Choice,
  words: ({ choice, luckiest }, { name }) =>
    luckiest
      ? msg('The vote is tied, and luck lets {luckiest} choose the loot: {choice}.', {
          luckiest: name(luckiest),
          choice,
        })
      : msg('The party votes for its loot: {choice}.', { choice }),
});

export const voteOnLoot = rule({
  type: 'VoteOnLoot',
  label: msg('Vote on loot'),
  data: VoteOnLoot,
  rolls: ['luck'],
  decide(play, { votes }) {
    needSetting(play, 'loot');
    refuseSameCharacter(votes.map(({ character }) => character));
    votes.forEach(({ character }) => play.character(character));
    const support = ({ choice }: Vote): number =>
      votes.filter((vote) => nameKey(vote.choice) === nameKey(choice)).length;
    const most = Math.max(...votes.map(support));
    const leading = votes.filter((vote) => support(vote) === most);
    if (leading.length === most) return [lootChosen({ choice: leading[0]!.choice })];
    const voters = leading.map(({ character }) => play.character(character));
    const luckiest = ranking(play, voters, { roll: 'luck', diceOf: () => LUCK_DICE, winnerOnly: true })[0]!.character;
    return [lootChosen({ choice: leading.find(({ character }) => character === luckiest)!.choice, luckiest })];
  },
});
