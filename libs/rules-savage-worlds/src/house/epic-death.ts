import { cast, shorten, type GameEvent, OneCharacter, ownCharacter, refuse, Text } from '#ruleset';
import { isDead, surelyLiving } from '../characters/figures.js';
import { event, type Hero, onCharacter, rule, type SavagePlay, tell } from '../game.js';
import { getUp } from '../harm/wounds.js';
import { msg } from '../locales/index.js';
import { needHouseRule } from '../settings.js';
import { benniesGained } from '../traits/bennies.js';

const BENNIES = 3;
const SESSIONS_OF_GRACE = 3;

class Tale extends OneCharacter {
  @Text({ optional: true, description: 'As the player tells it.' }) story?: string;
}

const told = (story?: string): string => (story ? `: ${shorten(story, 200)}` : '.');

export const pactMade = event({
  type: 'PactMade',
  data: Tale,
  evolve: onCharacter((hero, _tale, { sessions }) => {
    if (!hero.down?.dead) return;
    hero.down = { rolled: true };
    hero.pact = { session: sessions, stage: 'made' };
  }),
  words: tell((who, { story }) => msg('{who} makes a pact with death{story}', { who, story: told(story) })),
  turningPoint: () => true,
});

export const pactDue = event({
  type: 'PactDue',
  data: OneCharacter,
  words: tell((who) => msg('Reminder: death is waiting for {who}.', { who })),
});

export const lastSceneStaged = event({
  type: 'LastSceneStaged',
  data: OneCharacter,
  evolve: onCharacter((hero) => {
    if (hero.pact?.stage !== 'made' || isDead(hero)) return;
    hero.pact.stage = 'staged';
    getUp(hero);
  }),
  words: tell((who) => msg('The last scene of {who} begins.', { who })),
});

export const diedAHero = event({
  type: 'DiedAHero',
  data: Tale,
  evolve: onCharacter(({ pact }) => {
    if (pact) pact.stage = 'kept';
  }),
  words: tell((who, { story }) => msg('{who} dies a hero{story}', { who, story: told(story) })),
  turningPoint: () => true,
});

/** For the start of a session. */
export function pactReminders({ state, settings }: SavagePlay): GameEvent[] {
  const isDue = ({ pact }: Hero): boolean => pact !== undefined && state.sessions - pact.session >= SESSIONS_OF_GRACE;
  const owing = cast(state).filter((hero) => settings.epicDeath && isDue(hero) && !isDead(hero));
  return owing.map(({ id }) => pactDue({ character: id }));
}

export const makePact = rule({
  type: 'MakePact',
  label: msg('Make a pact with death'),
  data: Tale,
  player: ownCharacter,
  decide(play, data) {
    needHouseRule(play, 'epicDeath');
    const hero = play.character(data.character);
    if (hero.kind !== 'pc' || !hero.down?.dead)
      refuse('no-pact', [hero], msg('A pact is for a player character killed by a failed roll.'));
    play.limit(!hero.pact, 'one-pact-each', [hero], msg('{hero} has had their one pact.', { hero: hero.name }));
    return [pactMade(data)];
  },
});

export const stageLastScene = rule({
  type: 'StageLastScene',
  label: msg('Stage a hero’s last scene'),
  data: OneCharacter,
  decide(play, { character }) {
    needHouseRule(play, 'epicDeath');
    const hero = surelyLiving(play, character);
    if (hero.pact?.stage !== 'made')
      refuse('no-pact', [hero], msg('{hero} has no pact that awaits its scene.', { hero: hero.name }));
    return [lastSceneStaged({ character }), benniesGained({ character, amount: BENNIES })];
  },
});

export const dieAHero = rule({
  type: 'DieAHero',
  label: msg('Die a hero'),
  data: Tale,
  player: ownCharacter,
  decide(play, data) {
    needHouseRule(play, 'epicDeath');
    const hero = play.character(data.character);
    if (hero.pact?.stage !== 'staged')
      refuse(
        'no-last-scene',
        [hero],
        msg('{hero} is not in a last scene: the GM stages it, after a pact.', { hero: hero.name }),
      );
    return [diedAHero(data)];
  },
});
