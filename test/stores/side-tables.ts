import { randomUUID } from 'node:crypto';
import { HeadMoved, StoreUnavailable } from '#ledger';
import {
  ABANDONED_AFTER_MS,
  type Database,
  type Member,
  MemberStore,
  ReportLinkStore,
  SnapshotStore,
  SqlLedgerStore,
} from '#store-sql';
import { chain, filled, headOf, rowsOf } from '#testing/chain';

export const member = (stream: string, id: string): Member => ({
  stream,
  id,
  name: `Niccolò ${id}`,
  role: 'player',
  characters: [],
  tokenHash: randomUUID(),
  removed: false,
});
const moment = (seq: number) => ({ seq, state: { clock: seq, name: 'Città \0 🎲' } as any });

/** A store throws away what a killed import left, and nothing else. */
export async function sweepsOnlyTheAbandoned(store, database: Database) {
  const members = new MemberStore(database);
  const [claimed, abandoned] = [await filled(store, 2), await filled(store, 2, { claim: false })];
  await members.add([member(claimed.stream, 'a'), member(abandoned.stream, 'a')]);
  await store.sweep();
  expect(await store.read(abandoned.stream, 0, 2)).toHaveLength(2);

  await store.sweep(Date.now() + ABANDONED_AFTER_MS + 1000);
  expect(await store.read(abandoned.stream, 0, 2)).toEqual([]);
  expect(await members.list(abandoned.stream)).toEqual([]);
  await expect(store.claim([abandoned.ref])).rejects.toThrow(StoreUnavailable);
  expect(await store.read(claimed.stream, 0, 2)).toHaveLength(2);
  expect(await members.list(claimed.stream)).toHaveLength(1);

  // As a deletion leaves it when it is killed before it forgets the members.
  await store.remove(claimed.ref, claimed.head);
  await store.sweep();
  expect(await members.list(claimed.stream)).toEqual([]);
}

/** What is kept beside the entries. */
export function keepsSideTables(open: () => Promise<Database>) {
  let database: Database;
  let stream: string;
  beforeAll(async () => void (database = await open()));
  beforeEach(() => void (stream = randomUUID()));

  test('lists members in order of joining, and finds them by token until they are removed', async () => {
    const members = new MemberStore(database);
    const [zeno, ada] = [member(stream, 'z'), member(stream, 'a')];
    await members.add([zeno, ada, member('elsewhere', 'z')]);
    expect(await members.findByTokenHash(zeno.tokenHash!)).toEqual(zeno);
    const erased = { name: null, tokenHash: null, removed: true };
    await members.update(stream, 'z', erased);
    await members.update(stream, 'a', {});
    expect(await members.list(stream)).toEqual([{ ...zeno, ...erased }, ada]);
    expect(await members.findByTokenHash(zeno.tokenHash!)).toBeUndefined();
    await members.removeAll(stream);
    expect(await members.list(stream)).toEqual([]);
    expect(await members.get('elsewhere', 'z')).toMatchObject({ removed: false });
  });

  test('loses none of the characters that are given to a member at once', async () => {
    const members = new MemberStore(database);
    await members.add([member(stream, 'a')]);
    await Promise.all([...'abcdea'].map((id) => members.addCharacters(stream, 'a', [id])));
    expect((await members.get(stream, 'a'))?.characters.sort()).toEqual([...'abcde']);
  });

  test('a repeated request renews the token of what it made, and another request changes nothing', async () => {
    const [members, links] = [new MemberStore(database), new ReportLinkStore(database)];
    const link = { stream, id: 'a', name: 'Foglio', tokenHash: randomUUID(), createdAt: '2026-01-01T20:00:00.000Z' };
    for (const [store, row] of [
      [members, member(stream, 'a')],
      [links, link],
    ] as [any, object][]) {
      const renewed = { ...row, tokenHash: randomUUID() };
      expect(await store.addOrRenew(row, 'request')).toEqual(row);
      expect(await store.addOrRenew(renewed, 'request')).toEqual(renewed);
      expect(await store.addOrRenew(row, 'another')).toBeUndefined();
      expect(await store.list(stream)).toEqual([renewed]);
    }
  });

  test('revokes a report link only through its own campaign', async () => {
    const links = new ReportLinkStore(database);
    const link = {
      stream,
      id: 'sheet',
      name: 'Foglio',
      tokenHash: randomUUID(),
      createdAt: '2026-01-01T20:00:00.000Z',
    };
    await links.add([link]);
    expect(await links.remove('elsewhere', 'sheet')).toBe(false);
    expect(await links.findByTokenHash(link.tokenHash)).toEqual(link);
    expect(await links.remove(stream, 'sheet')).toBe(true);
    expect(await links.list(stream)).toEqual([]);
  });

  test('serves the latest snapshot at or before a seq, of its own build only', async () => {
    const snapshots = new SnapshotStore(database, 'new');
    for (const seq of [10, 20]) await snapshots.save(stream, moment(seq));
    await new SnapshotStore(database, 'old').save(stream, moment(15));
    const found = await Promise.all([9, 19, 20].map((seq) => snapshots.of(stream).latest(seq)));
    expect(found).toEqual([undefined, moment(10), moment(20)]);
  });

  test('passes over a snapshot that is damaged or out of place, until it is saved again', async () => {
    const snapshots = new SnapshotStore(database, 'new');
    for (const seq of [10, 20, 30]) await snapshots.save(stream, moment(seq));
    await database.query('UPDATE snapshots SET state = ? WHERE stream = ? AND seq = 20', [Buffer.from('rot'), stream]);
    await database.query('UPDATE snapshots SET seq = 31 WHERE stream = ? AND seq = 30', [stream]);
    expect(await snapshots.of(stream).latest(99)).toEqual(moment(10));
    await snapshots.save(stream, moment(20));
    expect(await snapshots.of(stream).latest(99)).toEqual(moment(20));
  });

  test('sweeps up a stream that was never claimed, once it is old', () =>
    sweepsOnlyTheAbandoned(new SqlLedgerStore(database), database));

  describe('a long append that dies while its entries move', () => {
    async function halfMoved() {
      const store = new SqlLedgerStore(database);
      const campaign = await filled(store, 2);
      const more = chain([{ key: 'first' }, ...Array(599).fill({})], campaign.head);
      let moves = 0;
      const dying = Object.create(database);
      dying.query = async (sql, values) => {
        if (sql.startsWith('UPDATE entries') && ++moves > 1) throw new Error('Killed');
        return database.query(sql, values);
      };
      async function* pages() {
        yield more;
      }
      await expect(new SqlLedgerStore(dying).appendPages(campaign.stream, campaign.head, pages())).rejects.toThrow(
        'Killed',
      );
      expect(await store.read(campaign.stream, 2, 999)).toHaveLength(2);
      return { store, more, ...campaign };
    }
    const streamsWith = ({ text }) => database.query('SELECT stream FROM entries WHERE text = ?', [text]);

    test.each([
      ['the next start', (store) => store.sweep()],
      [
        'the next append',
        (store, stream, head) => expect(store.append(stream, head, chain(1, head))).rejects.toThrow(HeadMoved),
      ],
    ])('shows nothing until %s finishes it', async (_, finish) => {
      const { store, id, stream, head, more } = await halfMoved();
      expect((await store.find(id)).head).toEqual(head);
      expect(await store.findByKeys(stream, ['first'], head)).toEqual([]);
      await Promise.all([finish(store, stream, head), finish(store, stream, head)]);
      expect((await store.find(id)).head).toEqual(headOf(more));
      expect(await store.read(stream, 2, 999)).toEqual(rowsOf(more));
      expect(await streamsWith(more.at(-1))).toEqual([{ stream }]);
    });

    test('leaves nothing once its campaign is removed', async () => {
      const { store, ref, more } = await halfMoved();
      await store.remove(ref);
      expect([await streamsWith(more[0]), await streamsWith(more.at(-1))]).toEqual([[], []]);
    });
  });
}
