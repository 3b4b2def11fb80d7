import { get, type IncomingMessage } from 'node:http';
import { bodyOf, Campaign, campaignOn, CLEAN_STOP, file, mastro, type Server } from '#testing/server';
import { heading, play, ROLL, steps, withHeap, withNotes } from './small-heap.js';

const SLOW = 180_000;

/** Asks 40 times at once, and reads nothing but the headers. */
function unread({ server, id, token }: Campaign, path: string) {
  const options = { agent: false, headers: { authorization: `Bearer ${token}` } };
  const ask = () =>
    new Promise<IncomingMessage>((resolve, reject) =>
      get(`${server.url}/v1/campaigns/${id}${path}`, options, resolve).on('error', reject),
    );
  return Promise.all(Array.from({ length: 40 }, ask));
}

const statusesOf = (answers: IncomingMessage[]) => [...new Set(answers.map(({ statusCode }) => statusCode))].sort();

test(
  'in 512 MB, exports and pages that nobody reads are served or refused, and others go on',
  async () => {
    const server = await withHeap(512);
    const campaign = await withNotes(server, 'notes', 300);
    const viewer = await campaign.member('viewer');
    const exports = await unread(viewer, '/export');
    expect(statusesOf(exports)).toEqual([200]);
    const pages = await unread(viewer, '/timeline?limit=1000');
    expect(statusesOf(pages)).toEqual([200, 429]);
    const refused = await viewer.call('GET', '/export');
    expect([refused.status, refused.body.code, refused.headers.get('retry-after')]).toEqual([
      429,
      'too-much-unread',
      '1',
    ]);

    const other = await campaign.member('viewer');
    const seqs = Array.from({ length: 301 }, (_, index) => index + 1);
    expect((await other.get('/timeline?limit=1000')).items.length).toBeLessThan(301);
    expect((await other.all('/timeline?limit=1000')).map(({ seq }) => seq)).toEqual(seqs);
    expect((await other.all('/timeline?limit=1000&order=desc')).map(({ seq }) => seq)).toEqual(seqs.toReversed());

    for (const answer of [...exports, ...pages]) answer.destroy();
    await other.get();
    const lines = (await viewer.call('GET', '/export')).text.trim().split('\n');
    expect(lines.slice(1).map((line) => JSON.parse(line).seq)).toEqual(seqs);
    expect(await server.stop()).toMatchObject({ status: CLEAN_STOP.status });
  },
  SLOW,
);

describe('in 200 MB', () => {
  let server: Server;
  beforeAll(async () => void (server = await withHeap(200)), SLOW);

  test.each([
    ['values', `steps: [${'a,'.repeat(2_900_000)}`, 413, /NODE_OPTIONS=--max-old-space-size=\d+/],
    ['lists', `steps:\n${'- - - -\n'.repeat(725_000)}]`, 413, /Split it/],
    ['text', `steps:\n- AddNote: { text: "${'a '.repeat(2_900_000)}`, 400, /not valid YAML/],
  ])('5.8 MB of malformed %s are refused', async (_, text, status, detail) => {
    expect(bodyOf(await play(server, text), status).detail).toMatch(detail);
  });

  test(
    'a file too long for the heap corrects its own beginning, and is entered whole or not at all',
    async () => {
      const notes = `- AddNote: { text: "${'.'.repeat(5000)}" }\n`.repeat(450);
      const part = (label: string) =>
        `- AdvanceTime: { minutes: 5 }\n  as: ${label}\n${notes}- AmendEntry: { entry: ${label}, data: { minutes: 7 }, reason: Longer }\n`;
      const first = heading('long') + part('one');
      expect(bodyOf(await play(server, first), 200).head.seq).toBe(453);
      const campaign = new Campaign(server, 'long');
      bodyOf(await play(server, `${first}${part('two')}- NoSuchCommand\n`), 400);
      expect((await campaign.get()).head.seq).toBe(453);
      expect(bodyOf(await play(server, first + part('two')), 200)).toMatchObject({ added: 452, skipped: 452 });
      expect(await campaign.get('/verify')).toMatchObject({ ok: true, entries: 905 });
    },
    SLOW,
  );

  test(
    'a short file of 3,500 pages of lore, each of which copies the list of them all, is entered and read',
    async () => {
      const pages = steps(3500, (n) => `AddLore: { kind: place, name: Place ${n} }`);
      const text = `${heading('atlas')}${pages}- VoidEntries: { entries: [3450], reason: Sunk }\n`;
      expect(bodyOf(await play(server, text), 200).added).toBe(3501);
      const campaign = new Campaign(server, 'atlas');
      const readings = await Promise.all(Array.from({ length: 4 }, () => campaign.get('/timeline?order=desc')));
      for (const { items } of readings)
        expect(items.map(({ seq }) => seq)).toEqual(Array.from({ length: 100 }, (_, n) => 3502 - n));
      expect((await campaign.get('/names')).items).toHaveLength(3499);
      expect((await campaign.call('GET', '/lore/place-3448')).status).toBe(404);
    },
    SLOW,
  );

  test(
    'a long play file at the command line ends while the server keeps writing',
    async () => {
      const campaign = await campaignOn(server);
      const text = `campaign: { id: ${campaign.id} }\nrollMissing: true\nsteps:\n${ROLL.repeat(3000)}`;
      let isOver = false;
      const playing = mastro('play', file('night.yaml', text), '--data', server.data, '--json').finally(
        () => (isOver = true),
      );
      let commands = 0;
      for (; !isOver; commands++) {
        await campaign.do('AddNote', { text: 'Meanwhile' });
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
      const { status, stdout } = await playing;
      const { story } = JSON.parse(stdout);
      expect([status, story.length, story.at(-1).seq - story[0].seq]).toEqual([0, 3000, 2999]);
      expect((await campaign.get()).head.seq).toBe(1 + 3000 + commands);
    },
    SLOW,
  );
});
