import { readFileSync } from 'node:fs';
import { throwFaces } from '#dice';
import { seededDie, sha256 } from '#ledger';
import { duel } from '#testing/duel';
import { archiveOf, entriesOn, forged, redacted } from '#testing/forgery';
import { tableOf } from '#testing/table';
import { facesOf, verify } from './stranger.mjs';

let entries;

beforeAll(async () => {
  const table = await tableOf(duel);
  await table.do('RollDice', { notation: '20d6 + 9dd + 12d2! + 3d1000000' }, undefined, { nonce: 'Niccolò “🎲”' });
  await table.do('AddNote', { text: 'The butler\u2028did it' }, undefined, { secret: true });
  await table.do('RollDice', { notation: '4dd+2d1000' }, { roll: 3 });
  await table.do('AmendEntry', { entry: 4, data: { notation: '4dd+3d8' }, reason: 'Other dice' });
  entries = entriesOn(table);
});

test('a verifier written from the page accepts what the product writes, in either view', () => {
  const receipt = `3:${entries[2].hash}`;
  expect([verify(archiveOf(entries), receipt), verify(archiveOf(redacted(entries)), receipt)]).toEqual([[], []]);
});

test('and finds an edit, a chosen die, a chosen seed, a cut and a broken receipt', () => {
  const text = archiveOf(entries);
  expect(verify(text.replace('butler', 'cook'))).toEqual(['3 body']);
  expect(verify(archiveOf(forged(entries, 2, (body) => (body.nonce = 'other'))), `3:${entries[2].hash}`)).toEqual([
    '2 faces',
    '3 receipt',
  ]);
  expect(verify(archiveOf(forged(entries, 4, (body) => (body.seed = sha256('chosen')))))).toEqual([
    '4 seed',
    '4 faces',
  ]);
  expect(verify(text.replace(/[^\n]*\n$/, ''))).toEqual(['4 head']);
});

test.each([
  { name: 'initiative:ada', kind: 'cards', count: 51, sides: 54, out: ['AS', '10H', 'red-joker'] },
  { name: 'often-dropped', kind: 'sum', count: 100, sides: 2 ** 31 + 1 },
])('the page and the product throw $name alike', (roll: any) => {
  const seed = sha256('a seed');
  expect(facesOf({ seed }, roll)).toEqual(throwFaces(roll, seededDie(seed, undefined, roll.name)));
});

test('the page’s example is true', () => {
  const faces = facesOf({ seed: 'a'.repeat(64), nonce: 'n' }, { name: 'test', kind: 'sum', count: 5, sides: 6 });
  expect(readFileSync(new URL('../../docs/format.md', import.meta.url), 'utf8')).toContain(
    `give \`${faces.join(', ')}\``,
  );
});
