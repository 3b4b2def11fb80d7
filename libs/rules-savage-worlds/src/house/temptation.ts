import { characterOn, findNamed, Flag, FromSheet, isNpc, OneCharacter, refuse } from '#ruleset';
import { living } from '../characters/figures.js';
import { event, onCharacter, rule, tell } from '../game.js';
import { msg } from '../locales/index.js';
import { needHouseRule } from '../settings.js';
import { benniesGained, needBenny, payBenny } from '../traits/bennies.js';

class Offer extends OneCharacter {
  @FromSheet('hindrances') hindrance!: string;
  @Flag({ description: 'The player’s own idea, which the GM answers.' }) proposed?: boolean;
}

class Answer extends OneCharacter {
  @Flag({ default: true }) accept?: boolean;
}

export const temptationOffered = event({
  type: 'TemptationOffered',
  data: Offer,
  evolve: onCharacter((hero, { hindrance, proposed }) => {
    hero.offer = { hindrance, proposed };
    hero.temptations++;
  }),
  words: tell((who, { hindrance }) => msg('A Benny is on offer if {who} gives in to {hindrance}.', { who, hindrance })),
});

export const temptedAgain = event({
  type: 'TemptationWarning',
  data: OneCharacter,
  words: tell((who) => msg('Warning: {who} has already been tempted in this session.', { who })),
});

export const temptationAnswered = event({
  type: 'TemptationAnswered',
  data: Answer,
  evolve: onCharacter((hero) => void delete hero.offer),
  words: tell((who, { accept }) =>
    accept ? msg('{who} takes the trouble.', { who }) : msg('{who} does not give in.', { who }),
  ),
});

export const offerTemptation = rule({
  type: 'OfferTemptation',
  label: msg('Tempt with a Hindrance'),
  data: Offer,
  player: ({ character, proposed }, state) => proposed === true && !characterOn(state, character)?.offer && [character],
  secret: isNpc,
  decide(play, data) {
    needHouseRule(play, 'temptation');
    const hero = living(play, data.character);
    play.limit(
      findNamed(hero.hindrances, data.hindrance) !== undefined,
      'no-such-hindrance',
      [hero],
      msg('{hindrance} is not among the Hindrances on the sheet of {hero}.', {
        hindrance: data.hindrance,
        hero: hero.name,
      }),
    );
    return [temptationOffered(data), ...(hero.temptations > 0 ? [temptedAgain({ character: hero.id })] : [])];
  },
});

export const answerTemptation = rule({
  type: 'AnswerTemptation',
  label: msg('Answer a temptation'),
  data: Answer,
  player: ({ character }, state) => !characterOn(state, character)?.offer?.proposed && [character],
  secret: isNpc,
  decide(play, { character, accept = true }) {
    needHouseRule(play, 'temptation');
    const hero = living(play, character);
    if (!hero.offer) refuse('no-temptation', [hero], msg('Nothing is on offer to {hero}.', { hero: hero.name }));
    const answered = temptationAnswered({ character, accept });
    if (accept) return [answered, benniesGained({ character, amount: 1 })];
    if (hero.offer.proposed) return [answered];
    needBenny(play, hero);
    return [answered, payBenny(play, hero, { character, use: 'resistTemptation' })];
  },
});
