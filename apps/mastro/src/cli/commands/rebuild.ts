import { counted } from '#ruleset';
import { Rebuild } from '../../ledger/rebuild.handlers.js';
import { withLedger } from '../app-context.js';
import { Failure } from '../errors.js';
import type { DataOptions } from '../options.js';
import { print, withProgress } from '../terminal.js';

export function rebuild(options: DataOptions): Promise<void> {
  return withLedger(options, async ({ commands }) => {
    const rebuilt = await withProgress((line) =>
      commands.execute(new Rebuild((id, done, total) => line.show(id, done, total))),
    );
    if (rebuilt.length === 0) print('There is no campaign to rebuild.');
    for (const { id, entries, problem } of rebuilt)
      if (!problem) print(`${id}: rebuilt from ${counted(entries, 'entry', 'entries')}.`);
    const problems = rebuilt.flatMap(({ id, problem }) => (problem ? `${id}: ${problem}` : []));
    if (problems.length > 0) throw new Failure(...problems);
  });
}
