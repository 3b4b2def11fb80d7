import { cast, type GameEvent, isPresent, nameKey } from '#ruleset';
import type { Profession } from '../characters/figures.js';
import { isDead } from '../damage/conditions.js';
import { divide, type Person, type Play } from '../game.js';
import { msg } from '../locales/index.js';
import { called } from '../names.js';
import { legendaryIn } from '../rolls/pool.js';
import { luckGained } from './luck.js';
import { learningGained, professionAdvanced } from './practice.js';

function experienceRoll(play: Play, who: Person, { name, level, learning = 0 }: Profession): GameEvent {
  const [extra, legendary] = [divide(learning, 3), legendaryIn(level)];
  play.explain(
    [who],
    legendary
      ? msg('{who}, {name}: level {level} + {extra} for learning, {legendary} legendary; needs {level}', {
          who: who.name,
          name: called(name),
          level,
          extra,
          legendary,
        })
      : msg('{who}, {name}: level {level} + {extra} for learning; needs {level}', {
          who: who.name,
          name: called(name),
          level,
          extra,
        }),
  );
  const result = legendary + play.dice.odd(`experience:${who.id}:${name}`, level + extra - legendary, who).total;
  const subject = { character: who.id, profession: name };
  return result >= level ? professionAdvanced({ ...subject, level: level + 1 }) : learningGained(subject);
}

/** Each living player character rolls for each profession used with success. Those present who do not rise gain luck. */
export function awardExperience(play: Play): GameEvent[] {
  const party = cast(play.state).filter((who) => who.kind === 'pc' && !isDead(who));
  return party.flatMap((who) => {
    const practised = who.practised.map(nameKey);
    const events = who.professions
      .filter(({ name, native }) => !native && practised.includes(nameKey(name)))
      .map((profession) => experienceRoll(play, who, profession));
    const isLucky = professionAdvanced.in(events).length === 0 && isPresent(play.state, who.id);
    return isLucky ? [...events, luckGained({ character: who.id })] : events;
  });
}
