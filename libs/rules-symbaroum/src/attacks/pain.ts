import { isNpc, OneCharacter, OneOf, refuse } from '#ruleset';
import { event, onCharacter, rule, type SymbaroumState } from '../game.js';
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
  words: ({ character, choice }, { name }) => ({
    en: `${name(character)} ${choice === 'prone' ? 'falls prone' : 'reels'} with the pain.`,
    it: `${name(character)} ${choice === 'prone' ? 'cade a terra' : 'barcolla'} per il dolore.`,
  }),
});

/** The latest pain that a character dealt or suffered. */
function painOf({ game }: SymbaroumState, character: string): Pain | undefined {
  return game.pains.findLast(({ attacker, victim }) => attacker === character || victim === character);
}

export const choosePain = rule({
  type: 'ChoosePain',
  label: { en: 'Choose what the pain does', it: 'Scegli l’effetto del dolore' },
  data: ChoosePain,
  player({ character }, state) {
    const { attacker = character, victim = character } = painOf(state, character) ?? {};
    return [isNpc({ character: victim }, state) ? attacker : victim];
  },
  decide(play, { character, choice }) {
    const [hero, pain] = [play.character(character), painOf(play.state, character)];
    if (!pain) {
      refuse('no-pain', [], {
        en: `No blow that ${hero.name} has just dealt or taken went past the pain threshold.`,
        it: `Nessun colpo appena dato o subito da ${hero.name} ha superato la soglia del dolore.`,
      });
    }
    const chosen = painChosen({ character: pain.victim, choice });
    if (choice === 'prone') return [chosen];
    return [chosen, freeAttackEarned({ character: pain.attacker, target: pain.victim, cause: 'pain' })];
  },
});
