import { randomUUID } from 'node:crypto';
import { EMPTY_HEAD, HeadMoved, IdTaken, type LedgerStore, sourceOf } from '#ledger';
import { chain, filled, headOf, rowsOf } from '#testing/chain';
import { eventually } from '#testing/waiting';

const AWKWARD = 'nul \0, half \ud83c, whole 🎲, \u2028, "quotes", \\, {braces}, \'; DROP TABLE entries; --, $1 ?';
const blow = (amount: number) => ({ type: 'DamageTaken', data: { character: 'giorgio', amount } });
const correcting = (place: number) => ({ replaces: [{ entry: place, place, events: [blow(place)] }] });

/** What every store promises. Each call of `open` stands for another process on the same data. */
export function keepsTheContract(open: () => Promise<LedgerStore>, { canWatch = true } = {}) {
  let store: LedgerStore;
  let other: LedgerStore;
  beforeAll(async () => void ([store, other] = await Promise.all([open(), open()])));

  test('gives every entry back byte for byte', async () => {
    const data = JSON.parse('{"__proto__": {"b": 1e21, "a": -0.1}, "10": [], "9": {}, "é": null, "constructor": 1e-7}');
    const { stream, entries } = await filled(store, [
      { note: AWKWARD, events: [{ type: 'NoteAdded', data: { text: AWKWARD } }] },
      { events: [] },
      { events: [{ type: 'Odd', data }, blow(1), blow(1)], secret: true },
      { events: [blow(2)], replaces: [...correcting(1).replaces, { entry: 3, place: 3, events: [] }] },
    ]);
    expect(await other.read(stream, 0, 4)).toEqual(rowsOf(entries));
    expect(await sourceOf(other, stream).read(0, 4)).toHaveLength(4);
  });

  test('reads a range, as far as it exists', async () => {
    const { stream, entries } = await filled(store, 5);
    expect(await store.read(stream, 1, 3)).toEqual(rowsOf(entries.slice(1, 3)));
    expect(await store.read(stream, 3, 99)).toEqual(rowsOf(entries.slice(3)));
    expect(await store.read(stream, 2, 2)).toEqual([]);
    expect(await store.read(stream, 5, 9)).toEqual([]);
    expect(await store.read(randomUUID(), 0, 9)).toEqual([]);
  });

  test('shows an answered append to another process at once', async () => {
    const { id, stream, head } = await filled(store);
    expect(await other.find(id)).toEqual({ id, stream, head });
    expect(await other.read(stream, 0, 9)).toHaveLength(1);
    const more = chain(2, head);
    await store.append(stream, head, more);
    expect(await other.find(id)).toEqual({ id, stream, head: headOf(more) });
    expect(await other.read(stream, 1, 3)).toEqual(rowsOf(more));
  });

  test('writes nothing after a head that is not the head', async () => {
    const { id, stream, head, entries } = await filled(store, 2);
    for (const stale of [EMPTY_HEAD, entries[0].entry, { seq: 2, hash: 'f'.repeat(64) }, headOf(chain(3))])
      await expect(other.append(stream, stale, chain(2, stale))).rejects.toThrow(HeadMoved);
    expect((await store.find(id))?.head).toEqual(head);
    expect(await store.read(stream, 0, 9)).toEqual(rowsOf(entries));
  });

  test('appends pages as one run of entries, and only after the head', async () => {
    const { id, stream, head } = await filled(store);
    const more = chain(5, head);
    async function* pages() {
      yield* [more.slice(0, 2), more.slice(2)];
    }
    await store.appendPages(stream, head, pages());
    const rival = chain(1, head);
    async function* late() {
      yield rival;
    }
    await expect(other.appendPages(stream, head, late())).rejects.toThrow(HeadMoved);
    expect(await other.find(id)).toEqual({ id, stream, head: headOf(more) });
    expect(await other.read(stream, 1, 9)).toEqual(rowsOf(more));
  });

  test('lets exactly one of many rivals append', async () => {
    const { stream, head } = await filled(store);
    const rivals = Array.from({ length: 8 }, () => chain(2, head));
    const ends = await Promise.allSettled(rivals.map((each, n) => (n % 2 ? store : other).append(stream, head, each)));
    const winners = rivals.filter((_, n) => ends[n].status === 'fulfilled');
    expect(winners).toHaveLength(1);
    expect(ends.filter((end) => 'reason' in end && end.reason instanceof HeadMoved)).toHaveLength(7);
    expect(await store.read(stream, 1, 99)).toEqual(rowsOf(winners[0]));
  });

  test('keeps an append that is sent twice once', async () => {
    const { stream, head } = await filled(store);
    const more = chain(2, head);
    await store.append(stream, head, more);
    for (const sender of [store, other])
      await sender.append(stream, head, more).catch((error) => expect(error).toBeInstanceOf(HeadMoved));
    expect(await store.read(stream, 1, 99)).toEqual(rowsOf(more));
  });

  test('keeps apart the campaigns that write at the same time, though one is refused', async () => {
    const campaigns = await Promise.all(Array.from({ length: 20 }, () => filled(store)));
    const ends = await Promise.allSettled(
      campaigns.map(({ stream, head }, n) => store.append(stream, n === 7 ? EMPTY_HEAD : head, chain(1, head))),
    );
    expect(ends.flatMap(({ status }, n) => (status === 'rejected' ? [n] : []))).toEqual([7]);
    for (const [n, { id }] of campaigns.entries()) expect((await other.find(id))?.head.seq).toBe(n === 7 ? 1 : 2);
  });

  test('takes a batch of several megabytes, and finds each of its keys', async () => {
    const bodies = Array.from({ length: 1200 }, (_, n) => ({ note: 'è'.repeat(800), key: `key-${n}` }));
    const { stream, entries } = await filled(store, bodies);
    expect(await other.read(stream, 0, 1200)).toEqual(rowsOf(entries));
    expect(
      await other.findByKeys(
        stream,
        bodies.map(({ key }) => key),
      ),
    ).toHaveLength(1200);
  });

  test('finds corrections within a range', async () => {
    const { stream, entries, head } = await filled(store, [{}, correcting(1), {}, correcting(3), correcting(3)]);
    expect(await other.corrections(stream, 0, 5)).toEqual(rowsOf([entries[1], entries[3], entries[4]]));
    expect(await other.corrections(stream, 2, 4)).toEqual(rowsOf([entries[3]]));
    const more = chain([correcting(1)], head);
    await store.append(stream, head, more);
    expect(await other.corrections(stream, 5, 6)).toEqual(rowsOf(more));
  });

  test('finds entries by key, in their own stream only', async () => {
    const { stream, entries, head } = await filled(store, [{ key: 'a' }, {}, { key: 'b' }]);
    await filled(store, [{ key: 'c' }]);
    expect(await other.findByKeys(stream, ['b', 'c'])).toEqual(rowsOf([entries[2]]));
    expect(await other.findByKeys(stream, [])).toEqual([]);
    const more = chain([{ key: 'c' }], head);
    await store.append(stream, head, more);
    expect(await other.findByKeys(stream, ['c'])).toEqual(rowsOf(more));
  });

  test('shows a stream only once it is claimed, and lists by id', async () => {
    const prefix = randomUUID();
    const ids = ['b', 'a0', 'a-z', 'ab'].map((each) => prefix + each);
    const refs = [];
    for (const id of ids) refs.push({ id, stream: (await filled(store, 1, { claim: false })).stream });
    const listed = async () => (await other.list()).map(({ id }) => id).filter((id) => id.startsWith(prefix));
    expect(await listed()).toEqual([]);
    expect(await other.find(ids[0])).toBeUndefined();
    await store.claim(refs);
    await other.claim(refs);
    expect(await listed()).toEqual(ids.toSorted());
  });

  test('finds nothing under an id that is odd and unknown', async () => {
    for (const id of ['', '__proto__', AWKWARD]) expect(await store.find(id)).toBeUndefined();
  });

  test('claims all or none', async () => {
    const taken = await filled(store);
    const [free, rival] = [await filled(other, 1, { claim: false }), await filled(other, 1, { claim: false })];
    await expect(other.claim([free.ref, { ...rival.ref, id: taken.id }])).rejects.toEqual(new IdTaken(taken.id));
    expect(await store.find(free.id)).toBeUndefined();
    expect((await store.find(taken.id))?.stream).toBe(taken.stream);
  });

  test('gives an id to one of two who claim it at once', async () => {
    const [one, two] = [await filled(store, 1, { claim: false }), await filled(other, 1, { claim: false })];
    const ends = await Promise.allSettled([store.claim([one.ref]), other.claim([{ ...two.ref, id: one.id }])]);
    expect(ends.flatMap((end) => ('reason' in end ? [end.reason] : []))).toEqual([expect.any(IdTaken)]);
    expect((await store.find(one.id))?.stream).toBe(ends[0].status === 'fulfilled' ? one.stream : two.stream);
  });

  test('removes a campaign with its entries, and frees its id', async () => {
    const { id, ref, stream, head } = await filled(store, [{ key: 'a' }, correcting(1)]);
    expect(await store.read(stream, 0, 2)).toHaveLength(2);
    await other.remove(ref);
    expect(await store.find(id)).toBeUndefined();
    expect(await store.read(stream, 0, 2)).toEqual([]);
    expect(await store.corrections(stream, 0, 2)).toEqual([]);
    expect(await store.findByKeys(stream, ['a'])).toEqual([]);
    await expect(store.append(stream, head, chain(1, head))).rejects.toThrow(HeadMoved);

    const heir = await filled(store, 1, { claim: false });
    await store.claim([{ id, stream: heir.stream }]);
    await other.remove(ref);
    expect((await store.find(id))?.stream).toBe(heir.stream);
  });

  test('removes at an expected head only while that is the head', async () => {
    const { id, ref, stream, head } = await filled(store);
    const more = chain(1, head);
    await other.append(stream, head, more);
    await expect(store.remove(ref, head)).rejects.toThrow(HeadMoved);
    expect((await store.find(id))?.head).toEqual(headOf(more));
    await store.remove(ref, headOf(more));
    expect(await other.find(id)).toBeUndefined();
  });

  if (canWatch) {
    test('tells a watcher of appends by others', async () => {
      const campaign = await filled(other);
      const heard = new Set<string>();
      const stop = store.watch((stream) => heard.add(stream));
      await appendUntilHeard(other, campaign, heard).finally(stop);
    });
  }
}

/** Nothing says when a watcher has started to listen, so entries keep coming until it has. */
export function appendUntilHeard(writer: LedgerStore, { id, stream }, heard: Set<string>) {
  return eventually(async () => {
    if (heard.has(stream)) return;
    const { head } = (await writer.find(id))!;
    await writer.append(stream, head, chain(1, head));
    throw new Error('The watcher has heard nothing.');
  });
}
