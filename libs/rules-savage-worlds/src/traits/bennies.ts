import {
  cast,
  type Earlier,
  everyoneWho,
  excerpt,
  Flag,
  type GameEvent,
  Int,
  isNpc,
  isPresent,
  Nothing,
  OneCharacter,
  OneOf,
  own,
  refuse,
  Text,
} from '#ruleset';
import { living, startingBennies } from '../characters/figures.js';
import { event, type Hero, onCharacter, rule, type SavagePlay, type SavageWorlds, tell } from '../game.js';
import { damageTaken, hasSoaked, knockedOut, unshaken } from '../harm/wounds.js';
import { msg } from '../locales/index.js';
import { TRAIT_ROLLS } from './roll.js';

const USES = ['reroll', 'soak', 'unshake'] as const;
const PURPOSES = {
  reroll: msg('reroll'),
  soak: msg('soak'),
  unshake: msg('end Shaken'),
  resistTemptation: msg('resist'),
} as const;

class Spending extends OneCharacter {
  @OneOf(USES) use!: (typeof USES)[number];
  @Flag({ description: 'One of the GM’s own, for an NPC.' }) fromGm?: boolean;
}

class Spent extends OneCharacter {
  @OneOf(Object.keys(PURPOSES)) use!: keyof typeof PURPOSES;
  @Flag() fromGm?: boolean;
  @Flag({ description: 'The GM allowed it with no Benny to pay.' }) unpaid?: boolean;
}

class Gift extends OneCharacter {
  @Int({ min: 1, max: 100, default: 1 }) amount?: number;
  @Text({ optional: true }) reason?: string;
}

export const benniesDealt = event({
  type: 'BenniesDealt',
  data: Nothing,
  evolve(state) {
    state.game.gmBenniesSpent = 0;
    const isDue = (hero: Hero): boolean => hero.bennies !== startingBennies(hero) || hero.temptations !== 0;
    for (const hero of everyoneWho(state, (each) => !each.retired && isDue(each)))
      Object.assign(hero, { bennies: startingBennies(hero), temptations: 0 });
  },
  words: () => msg('Everyone starts with fresh Bennies.'),
  minor: true,
});

export const bennySpent = event({
  type: 'BennySpent',
  data: Spent,
  evolve: onCharacter((hero, { fromGm, unpaid }, state) => {
    if (unpaid) return;
    if (fromGm) state.game.gmBenniesSpent++;
    else hero.bennies = Math.max(0, hero.bennies - 1);
  }),
  words: tell((who, { use, fromGm, unpaid }) =>
    unpaid
      ? msg('{who} gets to {purpose} without a Benny.', { who, purpose: PURPOSES[use] })
      : fromGm
        ? msg('{who} spends one of the GM’s Bennies to {purpose}.', { who, purpose: PURPOSES[use] })
        : msg('{who} spends a Benny to {purpose}.', { who, purpose: PURPOSES[use] }),
  ),
  // A blow, a Soak, the wounds left and a knockout fill a summary.
  goesWithoutSaying: ({ use }, events) => use === 'soak' && knockedOut.in(events).length > 0,
});

export const benniesGained = event({
  type: 'BenniesGained',
  data: Gift,
  evolve: onCharacter((hero, { amount = 1 }) => {
    hero.bennies += amount;
  }),
  words: tell((who, { amount = 1, reason }) => {
    const why = reason ? `: ${excerpt(reason)}` : '.';
    return msg('{who} gains {amount, plural, one {# Benny} other {# Bennies}}{why}', { who, amount, why });
  }),
});

export const awardBenny = rule({
  type: 'AwardBenny',
  label: msg('Award a Benny'),
  data: Gift,
  secret: isNpc,
  decide(play, data) {
    living(play, data.character);
    return [benniesGained(data)];
  },
});

export function needBenny(play: SavagePlay, hero: Hero): void {
  play.limit(
    hero.bennies > 0,
    'no-bennies',
    [hero],
    hero.kind === 'npc'
      ? msg('{hero} has no Benny left. The GM can spend one of their own, with data.fromGm.', { hero: hero.name })
      : msg('{hero} has no Benny left.', { hero: hero.name }),
  );
}

/** The payment of a Benny, which after a waiver there may be none to make. Version 1 said that it was made. */
export function payBenny(play: SavagePlay, hero: Hero, spent: Spent): GameEvent {
  return bennySpent({ ...spent, unpaid: (play.version >= 2 && !spent.fromGm && hero.bennies === 0) || undefined });
}

function needGmBenny(play: SavagePlay, hero: Hero): void {
  const { state } = play;
  const players = cast(state).filter(({ id, kind }) => kind === 'pc' && isPresent(state, id)).length;
  play.limit(
    hero.kind === 'npc' && state.game.gmBenniesSpent < players,
    'no-gm-bennies',
    [],
    msg('The GM’s Bennies are for NPCs: {players} a session, one for each player, and {gmBenniesSpent} are spent.', {
      players,
      gmBenniesSpent: state.game.gmBenniesSpent,
    }),
  );
}

function reroll(earlier: Earlier<SavageWorlds>, hero: Hero): void {
  const roll = earlier.rolls.findLast(
    ({ name, character }) => character === hero.id && TRAIT_ROLLS.includes(name.split(':')[0]!),
  );
  if (!roll) {
    refuse(
      'nothing-to-reroll',
      [],
      msg('A Benny rerolls a trait roll in the latest rules entry, and {hero} made none in entry {seq}.', {
        hero: hero.name,
        seq: earlier.seq,
      }),
    );
  }
  const again = [roll.name, `wild:${roll.name}`];
  const kept = own(earlier.twist.best as Record<string, number> | undefined, roll.name) ?? 0;
  const best = Math.max(
    kept,
    ...earlier.rolls.filter(({ name }) => again.includes(name)).map(({ total }) => total ?? 0),
  );
  earlier.redo({ again, twist: { best: { [roll.name]: best } } });
}

function soak(earlier: Earlier<SavageWorlds>, { id, name }: Hero): void {
  const isWounded = damageTaken
    .in(earlier.events)
    .some(({ character, track }) => character === id && track === 'wounds');
  if (!isWounded || hasSoaked(earlier.twist, id)) {
    refuse(
      'nothing-to-soak',
      [],
      msg('A Soak comes once an attack, right after its wounds. Entry {seq} leaves {name} none to soak.', {
        seq: earlier.seq,
        name,
      }),
    );
  }
  earlier.redo({ twist: { soaks: { [id]: true } } });
}

export function needShaken(hero: Hero): void {
  if (!hero.shaken) refuse('not-shaken', [hero], msg('{hero} is not Shaken.', { hero: hero.name }));
}

export const spendBenny = rule({
  type: 'SpendBenny',
  label: msg('Spend a Benny'),
  data: Spending,
  rolls: ['soak', 'wild'],
  player: ({ character, fromGm }) => !fromGm && [character],
  answering: ({ use }) => (use === 'unshake' ? undefined : {}),
  decide(play, data) {
    const { character, use, fromGm } = data;
    // The roll that is rerolled may be the one that killed.
    const hero = use === 'reroll' ? play.character(character) : living(play, character);
    (fromGm ? needGmBenny : needBenny)(play, hero);
    if (use === 'unshake') {
      needShaken(hero);
      return [payBenny(play, hero, data), unshaken({ character })];
    }
    (use === 'reroll' ? reroll : soak)(play.earlier(), hero);
    return [payBenny(play, hero, data)];
  },
});
