import { Flag, Int, Name, Nested, signed, type Term, Text } from '#ruleset';
import type { Playing } from '../game.js';
import { msg } from '../locales/index.js';

export class Riding {
  @Flag({ description: 'Needed only in a form, which sends nothing that is empty.' }) riding?: boolean;
  @Name({ optional: true, description: 'The skill that drives the vehicle; Ride when left out.' }) vehicle?: string;
  @Flag() passenger?: boolean;
}

export class Mounted extends Riding {
  @Flag() moving?: boolean;
  @Int({ optional: true, description: '-1 to -4, on missiles and firearms used while moving.' }) penalty?: number;
}

export class Aim {
  @Flag({ description: 'Needed only in a form, which sends nothing that is empty.' }) aiming?: boolean;
  @Int({ optional: true, description: 'The part’s size: -4 for a human head.' }) size?: number;
  @Flag() vital?: boolean;
  @Int({ min: 0, optional: true, description: 'Replaces the target’s armour.' }) armour?: number;
  @Text({ optional: true, description: 'What a hit on a part that is not vital does.' }) effect?: string;
}

export class Situation {
  @Int({ optional: true, description: '-1 to -6.' }) darkness?: number;
  @Int({ optional: true, description: '-1 to -6.' }) cover?: number;
  @Int({ optional: true, description: '+1 or +2.' }) height?: number;
  @Int({ optional: true, description: 'The target’s size against a man’s: -4 to +4.' }) size?: number;
  @Int({ optional: true, description: 'Any other help or hindrance to the attack.' }) modifier?: number;
  @Flag() underwater?: boolean;
  @Nested(Mounted, { optional: true }) mounted?: Mounted;
  @Nested(Riding, { optional: true }) targetMounted?: Riding;
  @Nested(Aim, { optional: true }) aim?: Aim;
}

/** Without the mounts and the aim that say they do not hold. */
export function asItHolds({ mounted, targetMounted, aim, ...rest }: Situation = {}): Situation {
  return {
    ...rest,
    mounted: mounted?.riding === false ? undefined : mounted,
    targetMounted: targetMounted?.riding === false ? undefined : targetMounted,
    aim: aim?.aiming === false ? undefined : aim,
  };
}

const RIDER_BONUS = 2;
const AIM_BONUS = 3;

/** The Narrator picks each figure within its range. 0 is as good as leaving it out. */
export function checkRanges(play: Playing, { darkness, cover, height, size, mounted, aim }: Situation): void {
  const ranges: [name: string, value: number | undefined, from: number, to: number][] = [
    ['darkness', darkness, -6, -1],
    ['cover', cover, -6, -1],
    ['height', height, 1, 2],
    ['size', size, -4, 4],
    ['size', aim?.size, -4, 4],
    ['movingPenalty', mounted?.penalty, -4, -1],
  ];
  for (const [name, value = 0, from, to] of ranges) {
    const label = play.label(name);
    play.limit(
      value === 0 || (value >= from && value <= to),
      'out-of-range',
      [],
      msg('{label} runs from {from} to {to}, not {value}.', {
        label,
        from: signed(from),
        to: signed(to),
        value: signed(value),
      }),
    );
  }
}

export function situationTerms({ label }: Playing, situation: Situation): Term[] {
  const { darkness = 0, cover = 0, height = 0, size = 0, modifier = 0, mounted, targetMounted, aim } = situation;
  const ridesAbove = mounted && !targetMounted && height <= RIDER_BONUS;
  return [
    [label('darkness'), darkness],
    [label('cover'), cover],
    ridesAbove ? [label('mounted'), RIDER_BONUS] : [label('height'), height],
    [label('movingPenalty'), mounted?.penalty ?? 0],
    [label('aim'), aim ? AIM_BONUS : 0],
    [label('size'), aim?.size ?? size],
    [label('modifier'), modifier],
  ];
}
