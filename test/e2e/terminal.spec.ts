import { NORA } from '#testing/cast';
import { file, folder, mastro } from '#testing/server';

const TEXT = 'A\x1b[2J\u009b2J\u202e\rB\nFORGED';
const CONTROL = /\r(?!\n)|(?![\r\n])\p{Cc}|\u202e/u;
const data = folder();
const run = (...args: string[]) => mastro(...args, '--data', data);

function play(id: string, steps: object[], ...flags: string[]) {
  const text = JSON.stringify({ id, campaign: { id: 'odd', name: TEXT, ruleset: 'dispari' }, steps });
  return run('play', file('odd.yaml', text.replaceAll('\u009b', '\\u009b')), ...flags);
}

let played;
beforeAll(async () => {
  played = await play('first', [
    { CreateCharacter: { ...NORA, name: TEXT } },
    { StartSession: { title: TEXT } },
    { AddNote: { text: TEXT }, note: TEXT },
    { Transfer: { to: [{ character: 'nora', item: { id: 'odd', name: TEXT } }] } },
    { RetireCharacter: { character: 'nora', reason: TEXT } },
  ]);
  expect(played.stderr).toBe('');
});

function expectPlain(output: string) {
  expect(output).toContain('FORGED');
  expect(output).not.toMatch(CONTROL);
  expect(output).not.toMatch(/^FORGED/m);
}

test('a story and a refusal keep users’ text on its line, as text', async () => {
  expectPlain(played.stdout);
  const refused = await play('second', [{ RollTest: { character: 'nora', characteristic: 'men' } }]);
  expectPlain(refused.stderr);
  expect(refused.stderr).toMatch(/\nNothing was entered/);
});

test.each(['campaigns', 'sheet odd', 'replay odd --session 1', 'recap odd', 'report odd sessions --json'])(
  'so does mastro %s',
  async (line) => expectPlain((await run(...line.split(' '))).stdout),
);

test('JSON escapes the controls and keeps the value', async () => {
  const { stdout } = await run('sheet', 'odd', 'nora', '--json');
  expectPlain(stdout);
  expect(JSON.parse(stdout).name).toBe(TEXT);
});

test('CSV keeps a cell’s lines inside its quotes, and marks the controls', async () => {
  const { stdout } = await run('report', 'odd', 'sessions', '--csv');
  expect(stdout).toContain('"A\uFFFD[2J\uFFFD2J\uFFFD\nB\nFORGED"');
  expect(stdout).not.toMatch(CONTROL);
});
