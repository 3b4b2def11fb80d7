import type { Odds, Roll } from '#dice';
import { type About, disclosesNpc, type KeptTotal } from '#ruleset';

/** One call of `Play.odds`. */
export interface OddsOffer {
  about: About;
  compute: (kept: KeptTotal) => Odds | undefined;
  /** The roll that the rule says they are about. */
  roll?: string;
  /** Every roll of the rule's run, and how many of them were made before the call. */
  rolls: readonly Roll[];
  made: number;
  /** The names of those that stand from before, when an entry is decided again. */
  kept?: ReadonlySet<string>;
}

export interface OpenOdds {
  /** Missing when they are too much work. */
  odds?: Odds;
  /** Whose success it is. */
  of?: { id: string; name: string };
  gmOnly: boolean;
}

/** The first odds that still hang on a die. When an entry is decided again, those that its kept dice settle are passed over. */
export function firstOpenOdds(offers: readonly OddsOffer[]): OpenOdds | undefined {
  for (const { about, compute, roll, rolls, made, kept } of offers) {
    // Dice that the table gives with an amendment are as settled as those that it keeps.
    const isSettled = ({ name, source }: Roll): boolean => kept !== undefined && (kept.has(name) || source === 'table');
    const asked = roll === undefined ? [] : [roll];
    const odds = compute((name) => {
      asked.push(name);
      return rolls.find((each) => each.name === name && isSettled(each))?.total ?? undefined;
    });
    const deciding = asked.length > 0 ? rolls.filter(({ name }) => asked.includes(name)) : rolls.slice(made, made + 1);
    if (kept && deciding.every(isSettled)) continue;
    const { id, name }: { kind?: string; id?: string; name?: string } = about[0] ?? {};
    return { odds, of: id && name ? { id, name } : undefined, gmOnly: disclosesNpc(about) };
  }
  return undefined;
}
