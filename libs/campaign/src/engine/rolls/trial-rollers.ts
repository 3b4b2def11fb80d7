import { type Die, type FaceRange, isAmong, type Roll, type RollRequest, throwDice } from '#dice';

// Made-up dice that show which way a command can go, without touching a seed.

type Lean = 'low' | 'high' | 'middling';

function leaning({ kind }: RollRequest, lean: Lean): Die {
  let thrown = 0;
  return (sides) => {
    thrown++;
    if (lean === 'middling') return kind === 'odd' ? 1 + (thrown % 2) : Math.ceil(sides / 2);
    if (kind === 'odd') return lean === 'high' ? 1 : 2;
    // A high exploding die explodes three times and then stops.
    return lean === 'low' || (kind === 'exploding' && thrown % 4 === 0) ? 1 : sides;
  };
}

/** A die that always leans one way would be rerolled for ever, so it takes the nearest face that stands. */
function standing(die: Die, reroll: FaceRange | undefined): Die {
  return (sides) => {
    const face = die(sides);
    if (!reroll || !isAmong(reroll, face)) return face;
    return reroll.max < sides ? reroll.max + 1 : Math.max(1, reroll.min - 1);
  };
}

const SCRIPTS: readonly (readonly [first: Lean, second: Lean, rest: Lean])[] = [
  ['middling', 'middling', 'middling'],
  ['low', 'low', 'low'],
  ['high', 'high', 'high'],
  ['high', 'low', 'low'],
  ['low', 'high', 'high'],
  ['high', 'high', 'low'],
  ['low', 'low', 'high'],
];

/** One way of rolling for each script: the extremes of luck, for the first rolls and for the rest. */
export function trialRollers(): ((request: RollRequest) => Roll)[] {
  return SCRIPTS.map((script) => {
    let made = 0;
    return (request) =>
      throwDice(request, standing(leaning(request, script[Math.min(made++, 2)]!), request.scoring?.reroll));
  });
}
