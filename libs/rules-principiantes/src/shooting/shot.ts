import {
  CharacterId,
  FromSheet,
  type GameEvent,
  Int,
  Name,
  Nested,
  OneOf,
  type Play,
  refuseSelfTarget,
  OneCharacter,
  weaponInHand,
} from '#ruleset';
import { attackResolved, type Shot, SHOTS, type Spoiler } from '../attack.js';
import { harm, kill } from '../characters/damage.js';
import { living } from '../characters/pools.js';
import { type Person, type Principiantes, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { quickest } from '../melee/fight.js';
import { Hand } from '../rolls/hand.js';
import { attempt } from '../rolls/test.js';
import { oddsOfLanding } from './odds.js';
import { readShot, type Row } from './tables.js';

export class Cover {
  @Int() difficulty!: number;
  @Name({ optional: true }) skill?: string;
}

class ReturnFire {
  @FromSheet('items', { of: 'target', having: 'weapon' }) weapon!: string;
  @OneOf(SHOTS, { default: 'normal' }) shot?: Shot;
  @Nested(Cover, { optional: true, description: 'The first shooter’s chance to evade.' }) cover?: Cover;
}

class Shooting {
  @Nested(OneCharacter) attacker!: OneCharacter;
  @CharacterId() target!: string;
  @FromSheet('items', { of: 'attacker.character', having: 'weapon' }) weapon!: string;
  @OneOf(SHOTS, { default: 'normal' }) shot?: Shot;
  @Nested(Cover, { optional: true, description: 'The target’s chance to evade.' }) cover?: Cover;
  @Nested(ReturnFire, { optional: true }) returnFire?: ReturnFire;
}

/** Refuses a shot that the rules do not allow. */
export function bulletDamage(play: Play<Principiantes>, shooter: Person, weapon: string, shot?: Shot): number {
  const { damage } = weaponInHand(play, shooter, weapon);
  play.limit(
    shot !== 'head' || play.settings.headShots,
    'no-head-shots',
    [],
    msg('Head shots are off in this campaign (settings.headShots). Fire a normal shot.'),
  );
  return damage;
}

/** One shot on its way through the four phases. */
class Bullet {
  private readonly shot: Shot;
  private readonly damage: number;
  private readonly cover?: Cover;
  private result = 0;
  private row?: Row;
  spoiledBy?: Spoiler;

  constructor(
    private readonly play: Play<Principiantes>,
    readonly shooter: Hand,
    private readonly target: Hand,
    { weapon, shot = 'normal', cover }: ReturnFire,
    private readonly rolls: { aim: string; cover: string },
  ) {
    this.shot = shot;
    this.cover = cover;
    this.damage = bulletDamage(play, shooter.person, weapon, shot);
  }

  get lands(): boolean {
    return this.row !== undefined && !this.spoiledBy;
  }

  aim(): void {
    this.result = this.shooter.roll(this.rolls.aim, 20).total;
    this.row = readShot(this.shot, this.result);
  }

  evade(): GameEvent[] {
    if (!this.cover || !this.lands) return [];
    const evasion = { kind: 'underPressure', characteristic: 'agility', ...this.cover } as const;
    const test = attempt(this.play, this.target, this.rolls.cover, evasion);
    if (test.data.outcome === 'success') this.spoiledBy = 'cover';
    return [test];
  }

  arrive(): GameEvent[] {
    const { shot, result, spoiledBy, damage } = this;
    const [shooter, target] = [this.shooter.person, this.target.person];
    const { outcome, bonus = 0 } = this.lands ? this.row! : { outcome: 'miss' };
    const resolved = attackResolved({ attacker: shooter.id, target: target.id, result, outcome, shot, spoiledBy });
    if (outcome === 'miss') return [resolved];
    if (outcome === 'kill') return [resolved, ...kill(target, shooter)];
    if (outcome === 'graze') return [resolved, ...harm(target, 1, shooter)];
    this.play.explain(
      [shooter],
      msg('Damage {total} = bullet {damage} + {bonus}', { total: damage + bonus, damage, bonus }),
    );
    return [resolved, ...harm(target, damage + bonus, shooter)];
  }
}

export const SHOT_ROLLS = ['attack', 'returnFire', 'cover', 'returnCover', 'initiative'];

/** A shot and any return fire. The first shooter's limits are checked in `allowed`. */
export function exchangeFire(play: Play<Principiantes>, data: Shooting, allowed = play): GameEvent[] {
  const shooter = new Hand(play, living(allowed, data.attacker.character));
  const target = new Hand(play, living(allowed, data.target));
  refuseSelfTarget(shooter.person, target.person);
  const bullets = [new Bullet(allowed, shooter, target, data, { aim: 'attack', cover: 'cover' })];
  if (data.returnFire)
    bullets.push(new Bullet(play, target, shooter, data.returnFire, { aim: 'returnFire', cover: 'returnCover' }));
  const about = data.cover || data.returnFire ? [shooter.person, target.person] : [shooter.person];
  play.odds(about, () => oddsOfLanding(play.settings, shooter.person, target.person, data));

  for (const bullet of bullets) bullet.aim();
  const evasions = bullets.flatMap((bullet) => bullet.evade());
  if (bullets.filter(({ lands }) => lands).length === 2) {
    const first = quickest(play, [shooter, target]);
    for (const bullet of bullets) if (!first.includes(bullet.shooter)) bullet.spoiledBy = 'outdrawn';
  }
  return [...evasions, ...bullets.flatMap((bullet) => bullet.arrive()), ...shooter.paid(), ...target.paid()];
}

export const rangedAttack = rule({
  type: 'RangedAttack',
  label: msg('Shoot'),
  data: Shooting,
  rolls: SHOT_ROLLS,
  // Cover is the GM's to allow, and returning fire is the target's own action.
  player: ({ attacker, target, cover, returnFire }) =>
    !cover && !returnFire?.cover && (returnFire ? [attacker.character, target] : [attacker.character]),
  decide: (play, data) => exchangeFire(play, data),
});
