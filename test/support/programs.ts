import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const running = new Set<ChildProcess>();
afterAll(() => Promise.all([...running].map((child) => child.kill() && once(child, 'exit'))));

/** A test that runs another program until its file ends. Without that program it is skipped, or fails in CI. */
export function testWith(
  program: string,
  name: string,
  body: (run: (args: string[], options?: SpawnOptions) => void) => Promise<void>,
) {
  const path = [...process.env.PATH.split(delimiter), '/usr/sbin']
    .map((folder) => join(folder, program))
    .find(existsSync);
  (path || process.env.CI ? test : test.skip)(name, () => {
    if (!path) throw new Error(`${program} is not installed, and in CI its tests may not be skipped.`);
    return body((args, options) => {
      const child = spawn(path, args, { stdio: 'ignore', ...options });
      running.add(child.on('exit', () => running.delete(child)));
    });
  });
}
