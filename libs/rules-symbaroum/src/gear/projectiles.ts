import { MAX_DICE } from '#dice';
import { type GameEvent, Id, Int, isNpc, OneCharacter, own, ownCharacter, refuse, takeItem } from '#ruleset';
import { event, type Hero, onCharacter, type Playing, rule } from '../game.js';
import { msg } from '../locales/index.js';

const LOST_FROM = { plain: 11, quality: 15, mystical: 19 };

class Shot extends OneCharacter {
  @Id() item!: string;
}

export const projectileShot = event({
  type: 'ProjectileShot',
  data: Shot,
  evolve: onCharacter((hero, { item }) => {
    hero.shot[item] = (own(hero.shot, item) ?? 0) + 1;
  }),
  words: ({ character }, { name }) =>
    msg('{character} has one more projectile to look for afterwards.', { character: name(character) }),
  minor: true,
});

export function shootProjectile(play: Playing, hero: Hero, item: string): GameEvent {
  const { name, quantity = 1 } = play.item(hero, item);
  play.limit(
    (own(hero.shot, item) ?? 0) < quantity,
    'out-of-projectiles',
    [hero],
    msg('{hero} has shot all of {name}. Recover them after the fight.', { hero: hero.name, name }),
  );
  return projectileShot({ character: hero.id, item });
}

class Search extends Shot {
  @Int({ min: 0 }) found!: number;
  @Int({ min: 0 }) lost!: number;
}

export const projectilesRecovered = event({
  type: 'ProjectilesRecovered',
  data: Search,
  evolve: onCharacter((hero, { item, found, lost }) => {
    const left = (own(hero.shot, item) ?? 0) - found - lost;
    if (left > 0) hero.shot[item] = left;
    else delete hero.shot[item];
    takeItem(hero, item, lost);
  }),
  words: ({ character, found, lost }, { name }) =>
    msg('{character} looks for projectiles: {found} found, {lost} lost.', { character: name(character), found, lost }),
});

export const recoverProjectiles = rule({
  type: 'RecoverProjectiles',
  label: msg('Recover projectiles'),
  data: OneCharacter,
  rolls: ['projectiles'],
  player: ownCharacter,
  secret: isNpc,
  decide(play, { character }) {
    const hero = play.character(character);
    const shot = Object.entries(hero.shot);
    if (shot.length === 0) {
      refuse(
        'nothing-shot',
        [hero],
        msg('{hero} has no projectiles to look for. Name the ammunition when shooting.', { hero: hero.name }),
      );
    }
    play.limit(
      !play.state.game.fight,
      'fight-goes-on',
      [],
      msg('Projectiles are looked for after the fight. End it first.'),
    );
    return shot.map(([item, count]) => {
      const lostFrom = LOST_FROM[hero.items.find(({ id }) => id === item)?.projectile ?? 'plain'];
      const { faces } = play.dice.sum(`projectiles:${item}`, Math.min(count, MAX_DICE), 20, hero);
      const lost = faces.filter((face) => face >= lostFrom).length;
      return projectilesRecovered({ character, item, found: faces.length - lost, lost });
    });
  },
});
