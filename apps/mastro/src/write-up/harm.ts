import { fieldsOf, type JsonObject, listed, PARTY, type Words } from '#ruleset';
import { msg } from '../locales/index.js';
import { Doubt } from './doubt.js';
import { keysOf, type Phrase } from './phrase.js';
import { type Context, isAside, oneThingALine, type Reading, type Shape, withAside } from './reading.js';
import { DAMAGE, HEALTH, OF, POINTS, WOUNDS } from './vocabulary.js';

type Direction = 'harm' | 'heal';

interface Track {
  id: string;
  label: Words;
}

const USUAL_COMMANDS = { harm: 'ApplyDamage', heal: 'Heal' };

/** The tracks that a command can move. One that names none moves the first. */
function tracksOf({ presentation: { layout, fields, label } }: Context, namesTrack: boolean): Track[] {
  const tracks = layout.tracks.map(({ field }) => ({
    id: field.replace(/^tracks\.|\.value$/g, ''),
    label: label(field),
  }));
  const current = fields.track?.enum;
  if (!namesTrack) return tracks.slice(0, 1);
  return Array.isArray(current) ? tracks.filter(({ id }) => current.includes(id)) : tracks;
}

/** Reads "wounds", "points of stun" or "damage". What names no track is for the first. */
function readTrack(unit: Phrase, tracks: readonly Track[]): { track?: Track; rest: Phrase } {
  const afterPoints = unit.after(POINTS);
  for (const words of [unit, afterPoints?.after(OF) ?? afterPoints ?? unit]) {
    for (const track of tracks) {
      const rest = words.after(new Set([track.id, ...keysOf(track.label)]));
      if (rest) return { track, rest };
    }
    const wounds = tracks.find(({ label }) => keysOf(label).some((key) => WOUNDS.has(key))) ?? tracks[0];
    const [afterWounds, afterOther] = [words.after(WOUNDS), words.after(HEALTH) ?? words.after(DAMAGE)];
    if (afterOther) return { track: tracks[0], rest: afterOther };
    if (afterWounds) return { track: wounds, rest: afterWounds };
  }
  const rest = afterPoints ?? unit;
  return { track: isAside(rest) && !rest.after(OF) ? tracks[0] : undefined, rest };
}

function readChange(direction: Direction, character: string, words: Phrase, context: Context): Reading {
  const { definition } = context;
  const counted = words.counted();
  if (!counted) return undefined;
  const { count: amount, isFigure, rest: unit } = counted;
  const fieldsIn = (type: string): string[] => {
    const shape = definition.rules.get(type)?.data;
    return shape ? [...fieldsOf(shape).keys()] : [];
  };
  const type = definition.ruleSet.byAmount?.[direction] ?? USUAL_COMMANDS[direction];
  const fields = fieldsIn(type);
  const tracks = fields.includes('amount') ? tracksOf(context, fields.includes('track')) : [];
  const { track, rest } = readTrack(unit, tracks);
  // "Ada takes a nap" is story.
  if (!track && !isFigure) return undefined;
  if (tracks.length === 0) return new Doubt(msg('This game has no track to put that on.'));
  if (!track) {
    const known = listed(tracks.map(({ label }) => label));
    return new Doubt(
      msg('“{what}” is not one of the tracks that a line can move: {known}.', { what: unit.typed, known }),
    );
  }
  if (character === PARTY)
    return new Doubt(msg('Only a character can be hurt or healed. Give each a line of their own.'));
  if (!isAside(rest) && rest.keys.some((key) => /\d/.test(key))) return oneThingALine();
  // Where damage is set against the sheet, it is not the same as wounds.
  if (
    direction === 'harm' &&
    unit.keys.some((key) => DAMAGE.has(key)) &&
    fieldsIn(USUAL_COMMANDS.harm).includes('damage')
  )
    return withAside({ command: { type: USUAL_COMMANDS.harm, data: { character, damage: amount } } }, rest);
  const data: JsonObject = { character, amount, ...(fields.includes('track') && { track: track.id }) };
  return withAside({ command: { type, data } }, rest);
}

export const readHarm: Shape = (who, rest, context) => readChange('harm', who, rest, context);
export const readHealing: Shape = (who, rest, context) => readChange('heal', who, rest, context);

/** Whether what someone "gets" is harm: "4 wounds", or "2 stun" where stun counts up. */
export function isHarm(words: Phrase, { presentation: { layout, label } }: Context): boolean {
  const unit = words.counted()?.rest;
  const harms = layout.tracks.filter(({ counts }) => counts === 'harm').flatMap(({ field }) => keysOf(label(field)));
  const named = unit?.after(POINTS)?.after(OF) ?? unit;
  return [DAMAGE, WOUNDS, new Set(harms)].some((terms) => named?.after(terms));
}
