import { type Faces, readGivenRoll, type Roll, throwFaces, totalOf } from '#dice';
import { type Entry, type Link, seededDie, sha256 } from '#ledger';
import { excerpt, type Words } from '#ruleset';
import type { Fault, WarningKind } from './findings.js';
import { msg } from './locales/index.js';

const fault = (words: Words): Fault => ({ kind: 'dice', words });
const shown = (faces: Faces): string => excerpt(faces.slice(0, 40).join(', '));

/** Checks an entry's rolls without the rules. `previous` is the link before it, when that is known. */
export function checkDice({ seq, body }: Entry, previous: Link | undefined): Fault | undefined {
  const { rolls, seed, nonce, resumed } = body;
  const impossible = rolls.find((roll) => !isPossible(roll));
  if (impossible) {
    const name = excerpt(impossible.name);
    return fault(msg('In entry {seq}, the roll {name} shows a result that its dice cannot give.', { seq, name }));
  }
  const byLedger = rolls.filter(({ source }) => source === 'ledger');
  if (seed === undefined && byLedger.length === 0) return undefined;
  if (seed === undefined || byLedger.length === 0) {
    return fault(
      msg(
        'Entry {seq} has the ledger’s dice without their seed, or a seed without its dice: who rolled has been changed.',
        { seq },
      ),
    );
  }
  if (previous && !resumed && sha256(seed) !== previous.nextSeedHash) {
    return fault(
      msg(
        'The dice of entry {seq} are not those that the entry before it had sealed. They were chosen afterwards, or an entry has been removed or moved here.',
        { seq },
      ),
    );
  }
  for (const roll of byLedger) {
    const faces = throwFaces(roll, seededDie(seed, nonce, roll.name));
    if (faces.length === roll.faces.length && faces.every((face, index) => face === roll.faces[index])) continue;
    const name = excerpt(roll.name);
    return fault(
      msg('In entry {seq}, the roll {name} shows {recorded}, but the ledger’s dice gave {thrown}.', {
        seq,
        name,
        recorded: shown(roll.faces),
        thrown: shown(faces),
      }),
    );
  }
  return undefined;
}

/** It also bounds the work of throwing a roll again, by the faces that are on record. */
function isPossible(roll: Roll): boolean {
  const { kind, faces, total, source } = roll;
  const isCountOnly = source === 'table' && kind === 'odd' && faces.length === 0 && total !== null;
  if (typeof readGivenRoll(roll, isCountOnly ? total : faces) === 'string') return false;
  // A table may say 0 for a d10's 10, but the entry holds the 10.
  if ((faces as unknown[]).includes(0)) return false;
  return isCountOnly || total === totalOf(kind, faces);
}

/** Whether an entry takes the licence of `resumed`, to roll from a seed that nobody had committed to. */
export function isUnsealed({ body: { resumed, seed } }: Entry, previous: Link | undefined): boolean {
  return resumed === true && seed !== undefined && sha256(seed) !== previous?.nextSeedHash;
}

export function resumedAt(seq: number): Fault<WarningKind> {
  return {
    kind: 'resumed',
    words: msg(
      'Entry {seq} is the first after an import or a restore, so any dice in it were not sealed beforehand. If the campaign did not move at that point, ask its host why.',
      { seq },
    ),
  };
}
