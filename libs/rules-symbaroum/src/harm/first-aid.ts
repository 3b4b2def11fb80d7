import { CharacterId, findNamed, Flag, FromSheet, type GameEvent, OneCharacter, OneOf, refuse } from '#ruleset';
import { actor, living } from '../characters/conditions.js';
import type { Level } from '../characters/shapes.js';
import { event, type Hero, onCharacter, type Playing, rule } from '../game.js';
import { isRemedy } from '../gear/remedies.js';
import { consume } from '../gear/supplies.js';
import { msg } from '../locales/index.js';
import { ABILITIES } from '../names.js';
import { effectDie } from '../tests/d20.js';
import { BY_THE_GM, type Outcome, OUTCOMES, resolveTest, testResolved } from '../tests/test.js';
import { combatAction } from '../turns/actions.js';
import { provoke } from '../turns/free-attacks.js';
import { dayOf, healing } from './toughness.js';

/** The ability's names in version 1. */
const HEALER = ['healer', 'medicus', 'guaritore', 'medico'];
const DICE: Record<Level, number> = { novice: 4, adept: 6, master: 8 };

class Treatment extends OneCharacter {
  @CharacterId() healer!: string;
}

export const firstAidGiven = event({
  type: 'FirstAidGiven',
  data: Treatment,
  evolve: onCharacter((hero, _data, state) => {
    hero.treatedOn = dayOf(state.clock);
  }),
  words: ({ character, healer }, { name }) =>
    character === healer
      ? msg('{healer} tends their own wounds.', { healer: name(healer) })
      : msg('{healer} tends {character}.', { healer: name(healer), character: name(character) }),
});

/** First aid works once a day on a patient. */
export function treat(play: Playing, healer: Hero, patient: Hero): GameEvent {
  play.limit(
    patient.treatedOn !== dayOf(play.state.clock),
    'treated-today',
    [patient],
    msg('First aid works once a day, and {patient} has had it today. Let a day pass.', { patient: patient.name }),
  );
  return firstAidGiven({ character: patient.id, healer: healer.id });
}

function healerLevel({ abilities }: Hero, version: number): Level | undefined {
  const ability =
    HEALER.map((name) => findNamed(abilities, name)).find(Boolean) ??
    (version < 2 ? undefined : ABILITIES.find(abilities, 'healer'));
  return ability && (ability.level ?? 'novice');
}

function checkRemedy(play: Playing, healer: Hero, id: string): void {
  const item = play.item(healer, id);
  play.limit(
    isRemedy(item),
    'not-a-remedy',
    [healer],
    msg('{item} is not a herbal remedy. Choose one that is, or have the GM mark it as one on the sheet.', {
      item: item.name,
    }),
  );
}

class GiveFirstAid extends OneCharacter {
  @CharacterId() patient!: string;
  @FromSheet('items', { optional: true, description: 'A herbal remedy, which is used up.' })
  herbs?: string;
  @Flag({ default: true, description: 'It provokes.' }) ignoringEnemies?: boolean;
  @OneOf(OUTCOMES, BY_THE_GM) outcome?: Outcome;
}

export const giveFirstAid = rule({
  type: 'GiveFirstAid',
  label: msg('Give first aid'),
  data: GiveFirstAid,
  rolls: ['test', 'healing'],
  player: ({ character, outcome }) => !outcome && [character],
  decide(play, { character, herbs, ignoringEnemies = true, outcome, ...data }) {
    const [healer, patient] = [actor(play, character), living(play, data.patient)];
    const level = healerLevel(healer, play.version);
    if (!level && herbs === undefined) {
      refuse(
        'no-means-of-healing',
        [healer],
        msg('First aid needs the healer ability, a healing power or a herbal remedy, and {healer} is no healer.', {
          healer: healer.name,
        }),
      );
    }
    const events = [
      ...combatAction(play, healer),
      treat(play, healer, patient),
      ...(herbs === undefined ? [] : [consume(play, healer, herbs)]),
    ];
    if (herbs !== undefined && play.version >= 2) checkRemedy(play, healer, herbs);
    const provoked = ignoringEnemies ? provoke(play, healer, 'firstAid') : [];
    if (!level) return [...events, healing(play, patient, 1), ...provoked];

    const tested = resolveTest(play, { hero: healer, attribute: 'cunning', outcome });
    events.push(testResolved(tested));
    if (tested.outcome === 'success' || level === 'master') {
      const sides = DICE[tested.outcome === 'success' ? level : 'novice'] + (herbs === undefined ? 0 : 2);
      events.push(healing(play, patient, effectDie(play, 'healing', sides, healer)));
    }
    return [...events, ...provoked];
  },
});
