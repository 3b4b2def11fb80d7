import { type Coin, malformed, nameKey, type Settings } from '#ruleset';
import { msg } from '../../locales/index.js';

/** Every amount must be payable in the coins, and read back in one way only. */
export function checkCoins({ coins = [] }: Partial<Settings>, path: string): void {
  const field = `${path}.coins`;
  if (coins.length > 0 && !coins.some(({ value }) => value === 1))
    malformed(field, msg('One coin must be worth 1: it is the smallest, and the others are counted in it.'));
  const namesOf = ({ name, plural = name }: Coin): string[] => [name, plural].map((each) => nameKey(String(each)));
  coins.forEach((coin, index) => {
    const { name, plural = '', value } = coin;
    if (/\d/.test(name + plural))
      malformed(field, msg('The coin {name} has a digit in its name, which would be read as an amount.', { name }));
    const twin = coins
      .slice(0, index)
      .find((other) => other.value === value || namesOf(other).some((each) => namesOf(coin).includes(each)));
    if (twin)
      malformed(field, msg('The coins {one} and {name} must differ in name and in worth.', { one: twin.name, name }));
  });
}
