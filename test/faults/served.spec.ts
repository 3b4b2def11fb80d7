import { GameRegistry } from '#campaign';
import { principiantes } from '#rules-principiantes';
import { found, verifyText } from '#testing/forgery';
import { describeWithPostgres } from '#testing/postgres';
import { bodyOf, type Campaign, file, type Server } from '#testing/server';
import { isClean, pay, payments, purse, Site, tableOn } from './sites.js';

// What the server answers from is changed behind its back, and the entries are left as they were.

const OF_CAMPAIGN = 'stream = (SELECT stream FROM streams WHERE campaign = ?)';
const LIVE = `projection = (SELECT id FROM projections WHERE campaign = ? AND status = 'live')`;

function suite(newSite: () => Promise<Site>) {
  let site: Site;
  let server: Server;

  beforeAll(async () => {
    site = await newSite();
    server = await site.serve();
  });
  afterAll(() => server.stop());

  /** Reported once, and then gone. */
  async function expectMended(table: Campaign, problems: string[]) {
    const verdict = await table.get('/verify');
    expect([verdict.ok, found(verdict)]).toEqual([false, problems]);
    expect(verdict.summary).toContain('The entries pass, but what the server was showing differed');
    expect(await table.get('/verify')).toMatchObject({ ...isClean(verdict.entries), warnings: [] });
  }

  test('a void that the index has lost is found and holds again, in memory and in the snapshots', async () => {
    const table = await tableOn(server);
    const { seq } = bodyOf(await pay(table, 'mistake'), 201);
    await table.do('VoidEntries', { entries: [seq], reason: 'Never paid' });
    await site.sql(`UPDATE entries SET corrects = 0 WHERE ${OF_CAMPAIGN}`, [table.id]);
    // Another process opens the campaign by the false index, and leaves a false snapshot.
    const steps = file('more.json', payments(table.id, 210));
    expect((await site.mastro('play', steps)).status).toBe(0);
    expect(await purse(table)).toBe(211);

    await expectMended(table, [`${seq + 1} derived`, expect.stringMatching(/^(100|214) derived$/)]);
    expect([await purse(table), await purse(table, '?at=104')]).toEqual([210, 100]);
  });

  test('an edited, a deleted and an added row of the read models are each found and mended', async () => {
    const table = await tableOn(server);
    const player = await table.member('player', ['ada']);
    const dispute = await player.do('OpenDispute', { entry: 2, reason: 'Too strong' });
    const ruling = await table.do('RuleOnDispute', { dispute: dispute.seq, verdict: 'upheld', reason: 'So she is' });
    const honest = await player.get('/disputes');
    for (const [sql, seq] of [
      [`UPDATE projected_remarks SET verdict = 'rejected' WHERE verdict IS NOT NULL AND ${LIVE}`, ruling.seq],
      [`DELETE FROM projected_remarks WHERE seq = ${ruling.seq} AND ${LIVE}`, ruling.seq],
      [
        `INSERT INTO projected_remarks (projection, dispute, seq, entry, text)
         SELECT projection, 2, 2, 1, 'Made up' FROM projected_remarks WHERE seq = ${ruling.seq} AND ${LIVE}`,
        2,
      ],
    ]) {
      await site.sql(sql, [table.id]);
      expect(await player.get('/disputes')).not.toEqual(honest);
      await expectMended(player, [`${seq} derived`]);
      expect(await player.get('/disputes')).toEqual(honest);
    }
    expect(await site.sql(`SELECT status FROM projections WHERE campaign = ?`, [table.id])).toEqual([
      { status: 'live' },
    ]);
  });

  test('audits that run during play find nothing', async () => {
    const table = await tableOn(server);
    const playing = (async () => {
      for (let paid = 0; paid < 25; paid++) await pay(table, `p${paid}`).then(() => table.get('/timeline?limit=1'));
    })();
    const verdicts = await Promise.all([1, 2, 3].map(() => table.get('/verify')));
    await playing;
    expect(verdicts).toMatchObject(Array(3).fill({ problems: [], warnings: [] }));
  });

  test('a player gets the verdict and the evidence of a damaged campaign, and none of its secrets', async () => {
    const table = await tableOn(server);
    const player = await table.member('player', ['ada']);
    const note = (text, secret) => table.do('AddNote', { text }, undefined, { secret });
    const [edited, revealed] = [await note('Butler', true), await note('Gardener', true)];
    await note('Cook', true);
    await table.do('RevealEntry', { entry: revealed.seq });
    expect((await player.call('GET', '/evidence')).text).toBe((await player.call('GET', '/export')).text);
    const [deleted, last] = [await note('Rain', false), await note('Sun', false)];
    await site.sql(`DELETE FROM entries WHERE seq = ${deleted.seq} AND ${OF_CAMPAIGN}`, [table.id]);
    expect((await table.call('GET', '/export')).body.detail).toContain(`Entry ${deleted.seq} is missing`);
    const unhide = `UPDATE entries SET text = replace(text, ',"secret":true', '') WHERE seq = ${edited.seq}`;
    await site.sql(`${unhide} AND ${OF_CAMPAIGN}`, [table.id]);

    const problems = [`${edited.seq} altered`, `${deleted.seq} missing`];
    expect(found(await player.get('/verify'))).toEqual(problems);
    const { text } = await player.call('GET', '/evidence');
    expect(text.match(/Butler|Gardener|Cook/)[0]).toBe('Gardener');
    expect(text).not.toMatch(/Butler|Cook/);
    expect(found(await verifyText({ games: new GameRegistry([principiantes]) }, text))).toEqual(problems);
    const hashes = [edited, deleted, last, { seq: 99 }].map(
      async ({ seq }) => (await player.get(`/receipts/${seq}`)).hash,
    );
    expect(await Promise.all(hashes)).toEqual([null, null, last.hash, null]);
  });
}

describe('the audit of what is served, on SQLite', () => suite(async () => new Site()));
describeWithPostgres('the audit of what is served, on PostgreSQL', (cluster) =>
  suite(async () => new Site({ MASTRO_DATABASE_URL: await cluster.newDatabase() })),
);
