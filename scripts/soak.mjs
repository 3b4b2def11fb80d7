// Runs the simulation or the fuzzing for long: `npm run simulate -- [runs] [first seed]`, and the same for `fuzz`.
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';

const USUAL_RUNS = { simulation: 500, fuzz: 50 };
const [suite, runs = USUAL_RUNS[suite], seed = randomInt(2 ** 30)] = process.argv.slice(2);
if (!(Number(runs) >= 1) || ![runs, seed].every((each) => /^\d+$/.test(each))) {
  console.error('Give how many runs to make, and if you wish the first seed: -- 100 12345');
  process.exit(2);
}

console.log(`Seeds ${seed} to ${Number(seed) + Number(runs) - 1}.`);
const { status } = spawnSync(process.execPath, [process.env.npm_execpath, 'test', '--', `test/${suite}`], {
  stdio: 'inherit',
  env: { ...process.env, MASTRO_TEST_RUNS: runs, MASTRO_TEST_SEED: seed },
});
process.exit(status ?? 1);
