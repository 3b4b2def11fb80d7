import { canonical, DamagedEntry, seal, sha256, unseal, unsealEvents } from '#ledger';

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

describe('reading only the events', () => {
  const sealed = (data) => {
    const [command, events] = [{ type: 'Odd', data }, [{ type: 'Odd', data }]];
    const whole = { ...body, actor: {}, command, events, recordedAt: '2026-01-01T20:00:00.000Z' };
    return seal(whole, { seq: 0, hash: sha256('before') }, () => 'seed');
  };

  test.each([
    { text: 'Plain' },
    { text: ',"events":[1],"recordedAt":"' },
    { a: 1, events: [2], recordedAt: 'then' },
    { a: 1, recordedAt: 'then' },
  ])('gives the entry’s own, whatever they hold: %j', (data) => {
    const { entry, text } = sealed(data);
    expect(unsealEvents(text, 1)).toMatchObject({ hash: entry.hash, body: { events: entry.body.events } });
  });

  test('still notices damage elsewhere in the entry', () => {
    const { text } = sealed({});
    expect(unsealEvents(text, 1).body).not.toHaveProperty('salt');
    expect(() => unsealEvents(text.replace('"salt":"00"', '"salt":"01"'), 1)).toThrow(DamagedEntry);
  });
});
