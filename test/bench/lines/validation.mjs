import { validateSync } from 'class-validator';
import { defineGame } from '#campaign';
import { dispari } from '#rules-dispari';
import { passes } from '../../../dist/libs/ruleset/src/fields/passes.js';
import { compare, perSecond } from '../figures.mjs';
import { trial } from '../play.mjs';

const CHECKS = 20_000;

/** Whether `passes`, which runs class-validator's constraints itself, still earns its place. */
export default async function validation(bench) {
  const { type, data } = trial('nora');
  const shape = defineGame(dispari).command(type).data;
  const instance = Object.assign(Object.create(shape.prototype), data);
  const rate = (check) => () =>
    perSecond(CHECKS, () => {
      for (let n = 0; n < CHECKS; n++) if (!check()) throw new Error('A sound command was refused.');
    });
  const [ours, theirs] = await bench.inTurns(
    rate(() => passes(shape, data)),
    rate(() => validateSync(instance).length === 0),
  );
  compare('Checking a command’s fields', '/s', ours, ['validateSync', theirs], { atLeast: 5 });
}
