import { CharacterId, isNpc, kit, Money, PARTY, refuse } from '#ruleset';
import { msg } from '../../locales/index.js';
import { moneyTransferred } from './belongings.js';
import { giverOn, refuseShortOfMoney } from './transfer.js';

class SplitMoney {
  @CharacterId({ list: { min: 1, unique: true }, orParty: true }) among!: string[];
  @CharacterId({ default: PARTY, orParty: true }) from?: string;
  @Money({ min: 1, optional: true, description: 'All of it, when left out. What does not divide stays.' })
  amount?: number;
}

export const splitMoney = kit().rule({
  type: 'SplitMoney',
  label: msg('Split money'),
  data: SplitMoney,
  player: ({ from = PARTY }) => from !== PARTY && [from],
  secret: ({ from = PARTY, among }, state) => [from, ...among].every((character) => isNpc({ character }, state)),
  decide(play, { from = PARTY, among, amount: wanted }) {
    const giver = giverOn(play.state, from);
    for (const id of among) if (id !== PARTY) play.character(id);
    const others = among.filter((id) => id !== from);
    if (others.length === 0)
      refuse('transfer-goes-nowhere', [], msg('Choose someone besides the giver to share the money with.'));
    const amount = wanted ?? giver.money;
    refuseShortOfMoney(play, giver, amount);
    const share = Math.floor(amount / among.length);
    if (share === 0) {
      const words = msg('There is too little to split: {amount} among {count}. Nothing was moved.', {
        amount: play.money(amount),
        count: among.length,
      });
      refuse('not-enough', [giver], words);
    }
    const left = amount - share * among.length;
    if (left > 0) play.explain([giver], msg('What does not divide stays: {amount}.', { amount: play.money(left) }));
    return others.map((to) => moneyTransferred({ from, to, amount: share }));
  },
});
