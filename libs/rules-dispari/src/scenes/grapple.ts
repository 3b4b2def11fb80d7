import {
  CharacterId,
  characterOn,
  FromSheet,
  type GameEvent,
  Id,
  Name,
  Nested,
  OneCharacter,
  OneOf,
  refuse,
} from '#ruleset';
import { incapacityOf } from '../damage/conditions.js';
import { harm, orUnharmed } from '../damage/harm.js';
import { letGo } from '../damage/tracks.js';
import { event, onCharacter, type Person, type Play, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { called } from '../names.js';
import { Attempt, playerAgainst } from '../rolls/attempt.js';
import { type Occasion, prepare } from '../rolls/effort.js';
import { opposedTest } from '../rolls/opposed.js';
import { turnOf } from './round.js';

const GOALS = ['hurt', 'disarm', 'breakFree'] as const;

class Hold extends OneCharacter {
  @CharacterId() opponent!: string;
}

class Disarming extends OneCharacter {
  @Id() item!: string;
  @Name() itemName!: string;
}

class Wrestling extends Attempt {
  @OneOf(GOALS, { default: 'hurt', description: 'What they do if they win.' }) goal?: (typeof GOALS)[number];
}

class RunGrapple {
  @Nested(Wrestling) actor!: Wrestling;
  @Nested(Wrestling) opponent!: Wrestling;
  @FromSheet('items', { optional: true, of: 'opponent.character', having: 'weapon' }) weapon?: string;
}

export const grappleStarted = event({
  type: 'GrappleStarted',
  data: Hold,
  evolve: onCharacter((person, { opponent }, state) => {
    const other = characterOn(state, opponent);
    if (!other || incapacityOf(person) || incapacityOf(other)) return;
    const fresh = state.game.scene !== null;
    for (const each of [person, other]) letGo(state, each);
    person.grapple = { with: other.id, fresh };
    other.grapple = { with: person.id, fresh };
  }),
  words: ({ character, opponent }, { name }) =>
    msg('{character} grapples {opponent}.', { character: name(character), opponent: name(opponent) }),
});

export const grappleEnded = event({
  type: 'GrappleEnded',
  data: OneCharacter,
  evolve: onCharacter((person, _data, state) => letGo(state, person)),
  words: ({ character }, { name }) => msg('{character} breaks free.', { character: name(character) }),
});

export const weaponDropped = event({
  type: 'WeaponDropped',
  data: Disarming,
  evolve: onCharacter((person, { item }) => {
    const held = person.items.find(({ id }) => id === item);
    if (held) Object.assign(held, { equipped: false, dropped: true });
  }),
  words: ({ character, itemName }, { name }) =>
    msg('{character} is disarmed: {itemName}.', { character: name(character), itemName: called(itemName) }),
});

/** No grapple holds someone who cannot act. Version 1 recorded one all the same. */
function limpOf(play: Play, pair: Person[]): Person | undefined {
  return play.version < 2 ? undefined : pair.find(incapacityOf);
}

export function checkCanSeize(play: Play, pair: Person[], powerDice = 0): void {
  if (powerDice > 0) {
    refuse('no-power-blow', [], msg('The attack that starts a grapple deals no damage, so it takes no power dice.'));
  }
  const busy = pair.find(({ grapple }) => grapple);
  if (busy) refuse('grappling', [busy], msg('{busy} is in a grapple already.', { busy: busy.name }));
  const limp = limpOf(play, pair);
  if (limp)
    refuse('cannot-grapple', [limp], msg('{limp} cannot act, and so cannot be in a grapple.', { limp: limp.name }));
}

export function seize(play: Play, attacker: Person, target: Person): GameEvent[] {
  if (limpOf(play, [attacker, target])) return [];
  return [grappleStarted({ character: attacker.id, opponent: target.id })];
}

function checkGrappling(person: Person, other?: string): void {
  if (person.grapple && person.grapple.with === (other ?? person.grapple.with)) return;
  refuse(
    'not-grappling',
    [person],
    msg('{person} is in no such grapple. One starts with a melee attack made to grapple.', {
      person: person.name,
    }),
  );
}

/** What a win would do. It is worked out before the roll, since it may be refused. */
function prizeOf(play: Play, { character, goal }: Wrestling, loser: Person, weapon?: string): () => GameEvent[] {
  if (goal === 'breakFree') return () => [grappleEnded({ character })];
  if (goal === 'disarm') {
    const item = weapon ? play.item(loser, weapon) : loser.items.find((each) => each.weapon && each.equipped !== false);
    if (item) return () => [weaponDropped({ character: loser.id, item: item.id, itemName: item.name })];
    refuse('nothing-to-disarm', [loser], msg('{loser} holds no weapon.', { loser: loser.name }));
  }
  const { cor } = play.character(character).characteristics;
  return () => orUnharmed(loser.id, harm(play, loser.id, 'stun', cor, { attacker: character }));
}

export const runGrapple = rule({
  type: 'RunGrapple',
  label: msg('Grapple round'),
  data: RunGrapple,
  rolls: ['test', 'opponent'],
  player: ({ actor, opponent }, state) => playerAgainst(state, actor, opponent),
  decide(play, { actor, opponent, weapon }) {
    const [one, other] = [play.character(actor.character), play.character(opponent.character)];
    checkGrappling(one, other.id);
    play.limit(
      !one.grapple?.fresh && !turnOf(play.state, one.id).deeds.includes('grapple'),
      'grapple-next-round',
      [],
      msg('A grapple is rolled once a round, from the round after it began. Go to the next round.'),
    );
    const prizes = { success: prizeOf(play, actor, other, weapon), failure: prizeOf(play, opponent, one) };
    const occasion: Occasion = { characteristic: 'cor', armoured: true, isGrappleRound: true, deed: 'grapple' };
    const { events, outcome } = opposedTest(
      play,
      prepare(play, actor, occasion),
      prepare(play, opponent, { ...occasion, role: 'reaction' }),
    );
    return outcome === 'tie' ? events : [...events, ...prizes[outcome]()];
  },
});

export const endGrapple = rule({
  type: 'EndGrapple',
  label: msg('End a grapple'),
  data: OneCharacter,
  decide(play, data) {
    checkGrappling(play.character(data.character));
    return [grappleEnded(data)];
  },
});
