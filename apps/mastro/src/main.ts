import { setFlagsFromString } from 'node:v8';
import { run } from './cli/program.js';

// Left alone, V8 lets garbage grow to four times what is live, and an import or a rebuild holds 100 MB for nothing.
setFlagsFromString('--heap-growing-percent=50');

process.exitCode = await run(process.argv);
