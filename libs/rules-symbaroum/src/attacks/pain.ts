import { isNpc, OneCharacter, OneOf, refuse } from '#ruleset';
import { event, onCharacter, rule, type SymbaroumState } from '../game.js';
import { msg } from '../locales/index.js';
import type { Pain } from '../story.js';
import { freeAttackEarned } from '../turns/free-attacks.js';

const CHOICES = ['prone', 'freeAttack'] as const;

class ChoosePain extends OneCharacter {
  @OneOf(CHOICES) choice!: (typeof CHOICES)[number];
}

export const painChosen = event({
  type: 'PainChosen',
  data: ChoosePain,
  evolve: onCharacter((hero, { choice }, { game }) => {
    game.pains = game.pains.filter(({ victim }) => victim !== hero.id);
    if (choice === 'prone') hero.prone = true;
  }),
  words: ({ character, choice }, { name }) =>
    choice === 'prone'
      ? msg('{character} falls prone with the pain.', { character: name(character) })
      : msg('{character} reels with the pain.', { character: name(character) }),
});

/** The latest pain that a character dealt or suffered. */
function painOf({ game }: SymbaroumState, character: string): Pain | undefined {
  return game.pains.findLast(({ attacker, victim }) => attacker === character || victim === character);
}

export const choosePain = rule({
  type: 'ChoosePain',
  label: msg('Choose what the pain does'),
  data: ChoosePain,
  player({ character }, state) {
    const { attacker = character, victim = character } = painOf(state, character) ?? {};
    return [isNpc({ character: victim }, state) ? attacker : victim];
  },
  decide(play, { character, choice }) {
    const [hero, pain] = [play.character(character), painOf(play.state, character)];
    if (!pain) {
      refuse(
        'no-pain',
        [],
        msg('No blow that {hero} has just dealt or taken went past the pain threshold.', { hero: hero.name }),
      );
    }
    const chosen = painChosen({ character: pain.victim, choice });
    if (choice === 'prone') return [chosen];
    return [chosen, freeAttackEarned({ character: pain.attacker, target: pain.victim, cause: 'pain' })];
  },
});
