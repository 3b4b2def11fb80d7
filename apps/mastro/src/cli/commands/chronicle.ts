import { pipeline } from 'node:stream/promises';
import type { ChronicleQuery } from '#api';
import { writeAtomically } from '../../archives/atomic-file.js';
import { GetChronicle } from '../../chronicle/chronicle.handlers.js';
import { withLedger } from '../app-context.js';
import type { DataOptions } from '../options.js';
import { cannotWrite, checkOutput } from '../output.js';
import { print } from '../terminal.js';

export async function chronicle(
  campaign: string,
  options: DataOptions & ChronicleQuery & { output?: string },
): Promise<void> {
  const { output = '-', format = /\.(md|markdown)$/i.test(output) ? 'markdown' : 'html' } = options;
  await checkOutput(output, options);
  await withLedger(options, async ({ queries, caller }) => {
    const text = await queries.execute(new GetChronicle(caller, campaign, { ...options, format }));
    if (output === '-') return pipeline(text, process.stdout, { end: false });
    await writeAtomically(output, text).catch(cannotWrite(output));
    print(`The chronicle is in ${output}.`);
  });
}
