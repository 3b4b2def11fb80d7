import { EntrySeq, type GameEvent, Id, Int, listed, Name, Nothing, refuse } from '#ruleset';
import type { Gear } from '../characters/gear.js';
import { type DispariState, event, type Play, rule } from '../game.js';
import { msg } from '../locales/index.js';
import type { Find } from '../state.js';

const STRENGTH_PENALTY = { weak: 3, average: 2, strong: 1, veryStrong: 0 };
const SINGLE_USE_BONUS = 3;
const BEST_ABILITY = 5;

/** The largest batch for each loss of value, from 0 to 3. */
const BATCHES = [1, 5, 20, 100];

class Appraisal {
  @EntrySeq({ description: 'The entry that declared it.' }) entry!: number;
  @Id() item!: string;
  @Name() itemName!: string;
  @Int({ min: 0 }) value!: number;
  @Int({ min: 0 }) bonus!: number;
  @Int({ min: 0, max: BEST_ABILITY }) ability!: number;
  @Int({ min: 0, description: 'How many are special.' }) quantity!: number;
}

/** Wherever the pieces of one find are by now. */
export function piecesOf(state: DispariState, entry: number): Gear[] {
  return [...Object.values(state.characters), state.party].flatMap(({ items }) =>
    items.filter(({ declared }) => declared === entry),
  );
}

export const lootAppraised = event({
  type: 'LootAppraised',
  data: Appraisal,
  evolve(state, { entry, value, bonus, ability, quantity }) {
    state.game.finds = state.game.finds.filter((find) => find.entry !== entry);
    let left = quantity;
    for (const piece of piecesOf(state, entry)) {
      const special = Math.min(left, piece.quantity ?? 1);
      Object.assign(piece, { value, bonus, ability }, value > 0 && special < (piece.quantity ?? 1) && { special });
      left -= special;
    }
  },
  words({ itemName, value, bonus, ability, quantity }) {
    if (value === 0) return msg('{itemName}: nothing special.', { itemName });
    const what = quantity > 1 ? `${itemName} × ${quantity}` : itemName;
    return ability
      ? msg('{what}: value {value}, bonus +{bonus}, and an ability of rank {ability}.', { what, value, bonus, ability })
      : msg('{what}: value {value}, bonus +{bonus}.', { what, value, bonus });
  },
  facts: ({ item, value, bonus }) => [{ kind: 'appraisal', item, value, bonus }],
});

function appraise(play: Play, { entry, character, item, name, quantity, strength, singleUse }: Find): GameEvent {
  const subject = { entry, item, itemName: name };
  const rolled = play.dice.odd(`loot:${item}`, 4, { id: character }).total;
  const penalty = STRENGTH_PENALTY[strength];
  if (rolled <= penalty) {
    play.explain([], msg('{name}: {rolled} - opponent {penalty} leaves no value', { name, rolled, penalty }));
    return lootAppraised({ ...subject, value: 0, bonus: 0, ability: 0, quantity: 0 });
  }
  const gain = singleUse ? SINGLE_USE_BONUS : 0;
  const whole = rolled - penalty + gain;
  const loss = Math.min(whole - 1, BATCHES.slice(0, -1).filter((most) => quantity > most).length);
  const value = whole - loss;
  play.explain(
    [],
    msg(
      '{name}: value {value} = {rolled} - opponent {penalty}{gain, select, 0 {} other { + single use {gain}}}{loss, select, 0 {} other { - batch {loss}}}',
      { name, value, rolled, penalty, gain, loss },
    ),
  );
  const bonus = play.dice.odd(`bonus:${item}`, value, { id: character }).total;
  const ability = Math.min(BEST_ABILITY, value - bonus);
  return lootAppraised({ ...subject, value, bonus, ability, quantity: Math.min(quantity, BATCHES[loss]!) });
}

/** In the order declared. After a correction two finds may share an id; the later one waits for the next time. */
function appraiseAll(play: Play, finds: readonly Find[]): GameEvent[] {
  const due = finds.filter((find) => finds.find(({ item }) => item === find.item) === find);
  return due.map((find) => appraise(play, find));
}

const secretFinds = ({ state }: Play): Find[] => state.game.finds.filter(({ secret }) => secret);

/** For a session's end, which is public. */
export function appraiseOpenLoot(play: Play): GameEvent[] {
  return appraiseAll(
    play,
    play.state.game.finds.filter(({ secret }) => !secret),
  );
}

/** Tells the GM, and nobody else, what a session's end leaves out. */
export function recallSecretLoot(play: Play): void {
  const loot = secretFinds(play).map(({ name }) => name);
  if (loot.length === 0) return;
  play.explain(
    [{ kind: 'npc' }],
    msg('Left out, since it is secret: {loot}. Use “Appraise secret loot”.', { loot: listed(loot) }),
  );
}

export function revealFinds({ game }: DispariState, { entry, upTo = 0 }: { entry?: number; upTo?: number }): void {
  for (const find of game.finds) if (find.entry === entry || find.entry <= upTo) delete find.secret;
}

export const appraiseLoot = rule({
  type: 'AppraiseLoot',
  label: msg('Appraise secret loot'),
  data: Nothing,
  rolls: ['loot', 'bonus'],
  secret: () => true,
  decide(play) {
    const finds = secretFinds(play);
    if (finds.length === 0) {
      refuse(
        'no-secret-loot',
        [],
        msg('No secret loot awaits appraisal. The rest is appraised when the session ends.'),
      );
    }
    return appraiseAll(play, finds);
  },
});
