import { canonical, DamagedEntry, seal, sha256, unseal } from '#ledger';

const body: any = { salt: '00', note: 'Owes 300', rolls: [], events: [] };

test.each([1, 10, 12345])('entry %i is read back as it was sealed', (seq) => {
  const { entry, text } = seal(body, { seq: seq - 1, hash: sha256('before') }, () => 'seed');
  expect(unseal(text, seq)).toEqual(entry);
});

test('a second body, outside what is hashed, is damage', () => {
  const { text } = seal(body, { seq: 0, hash: sha256('before') }, () => 'seed');
  const smuggled = `${text.slice(0, -1)},"body":${canonical({ ...body, note: 'Owes 900' })}}`;
  expect(() => unseal(smuggled, 1)).toThrow(DamagedEntry);
});
