import { CharacterId, type GameEvent, listed, OneCharacter, own, refuse, refuseSelfTarget } from '#ruleset';
import { living } from '../characters/figures.js';
import { ArmedAttack, loadedWeapon, magazineChanged } from '../fights/ranged.js';
import { aimTerms } from '../fights/attack.js';
import { event, onCharacter, rule, tell } from '../game.js';
import { shaken } from '../harm/wounds.js';
import { msg } from '../locales/index.js';
import { traitKey } from '../names.js';
import { needHouseRule } from '../settings.js';
import { act } from '../traits/action.js';
import { type Rolled, successes, TraitRoll } from '../traits/roll.js';
import { Contest, contest, oppose } from '../traits/test.js';

const USUAL_PAIRS = {
  intimidation: 'spirit',
  persuasion: 'spirit',
  taunt: 'smarts',
  smarts: 'smarts',
  agility: 'agility',
  athletics: 'agility',
};

export const distracted = event({
  type: 'Distracted',
  data: OneCharacter,
  evolve: onCharacter((hero) => void (hero.distracted = true)),
  words: tell((who) => msg('The next action against {who} has +2.', { who })),
});

function effects(character: string, rolled: Rolled): GameEvent[] {
  return [distracted({ character }), shaken({ character })].slice(0, successes(rolled));
}

export const distract = rule({
  type: 'Distract',
  label: msg.as('command', 'Distract'),
  data: Contest,
  rolls: ['test', 'resist', 'wild'],
  // Any other pair of traits is the GM's to pick.
  player: ({ character, against, targetModifier }) => !against && !targetModifier && [character],
  decide(play, data) {
    needHouseRule(play, 'distract');
    const usual = listed(Object.keys(USUAL_PAIRS).map(play.label));
    const against =
      data.against ??
      own(USUAL_PAIRS, traitKey(data.trait, play.version)) ??
      refuse(
        'no-usual-pair',
        [],
        msg('The GM must name the trait that resists, in against. It is known only for {usual}.', { usual }),
      );
    const rolled = contest(play, data, against);
    return [...rolled.events, ...effects(data.target, rolled)];
  },
});

class Burst extends ArmedAttack {
  @CharacterId({ list: { min: 1, unique: true }, description: 'Those under a medium burst template.' })
  targets!: string[];
}

export const suppressiveFire = rule({
  type: 'SuppressiveFire',
  label: msg('Suppressive fire'),
  data: Burst,
  rolls: ['attack', 'resist', 'wild'],
  player: ({ attacker }) => [attacker.character],
  decide(play, data) {
    needHouseRule(play, 'distract');
    const victims = data.targets.map((id) => living(play, id));
    const { hero, onTrait, events } = act(play, data.attacker.character, data, victims);
    for (const victim of victims) refuseSelfTarget(hero, victim);
    loadedWeapon(play, hero, data.weapon);
    const fire = new TraitRoll(play, hero, 'attack', 'shooting', [
      ...onTrait,
      ...aimTerms(play, data),
      [play.label('suppression'), -2],
    ]);
    const results = oppose(
      play,
      fire,
      victims.map((victim) => new TraitRoll(play, victim, `resist:${victim.id}`, 'spirit')),
    );
    return [
      magazineChanged({ character: hero.id, weapon: data.weapon, empty: true }),
      ...events,
      ...results.flatMap((rolled) => [rolled.event, ...effects(rolled.victim.id, rolled)]),
    ];
  },
});
