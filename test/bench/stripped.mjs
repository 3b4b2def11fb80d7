// Takes work out of a server's commands, to show what that work costs. Load it with --import, or call `strip`.
import { Projector } from '#projections';
import { submit } from '#scribe';
import { SendCommandHandler } from '../../dist/apps/mastro/src/commands/commands.handlers.js';

/** Each gives the class and method that it replaces, and the replacement. */
const WITHOUT = {
  'read models': [Projector, 'wake', () => {}],
  'worded answer': [
    SendCommandHandler,
    'execute',
    function ({ caller, campaign, submission }) {
      const entering = (draft) => submit(draft, { sender: caller, ...submission });
      return this.scribe.write(campaign, entering).then(({ transition }) => ({ seq: transition.entry.seq }));
    },
  ],
};

/** Gives how to put the work back. */
export function strip(parts) {
  const undos = parts.map((part) => {
    const [{ prototype }, method, replacement] = WITHOUT[part];
    const whole = prototype[method];
    prototype[method] = replacement;
    return () => (prototype[method] = whole);
  });
  return () => undos.forEach((undo) => undo());
}

export const STRIPPINGS = [['read models'], ['read models', 'worded answer']];

if (process.env.BENCH_WITHOUT) strip(process.env.BENCH_WITHOUT.split(','));
