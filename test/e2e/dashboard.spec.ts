import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPORT_NAMES } from '#projections';
import { describeWithPostgres } from '#testing/postgres';
import { reportedNight } from '#testing/reported-night';
import { ROOT, serve, start } from '#testing/server';

const dashboard = JSON.parse(readFileSync(join(ROOT, 'deploy/grafana/dashboards/libro-mastro.json'), 'utf8'));

describeWithPostgres('the read-only login and the Grafana dashboard', (cluster) => {
  let [url, login] = ['', ''];
  let night: Awaited<ReturnType<typeof reportedNight>>;

  const makeLogin = (args = [], env = {}) =>
    start(['report-login', ...args], { env: { MASTRO_DATABASE_URL: url, ...env } }).done;

  /** As Grafana sends it, with the dashboard's variables filled in. */
  const ask = (sql: string) =>
    cluster.query(
      login,
      sql
        .replaceAll('${campaign:sqlstring}', `'${night.gm.id}'`)
        .replaceAll('${figure:sqlstring}', `'wounds'`)
        .replaceAll('${sides:sqlstring}', `'6'`),
    );

  beforeAll(async () => {
    url = await cluster.newDatabase();
    const server = await serve({ env: { MASTRO_DATABASE_URL: url } });
    await reportedNight(server);
    night = await reportedNight(server);
    await night.gm.do('Transfer', { to: [{ character: 'nora', money: 30 }] });
    await night.gm.do('Transfer', { from: 'nora', to: [{ character: 'party', money: 10 }, { money: 5 }] });
    await server.stop();
    login = /postgres:\/\/\S+/.exec((await makeLogin()).stdout)[0];
  });

  test('every panel has the rows of the chosen campaign, and no secret', async () => {
    const rows = {};
    for (const { title, targets } of dashboard.panels) rows[title] = await ask(targets[0].rawSql);
    const nora = 'Nora Valli';
    expect(Object.keys(rows)).toHaveLength(12);
    expect(rows).toMatchObject({
      'Damage by session': [
        { session: '1', character_name: nora, damage: 3 },
        { session: '2', character_name: nora, damage: 2 },
      ],
      'Wounds over time': [{ session: '1', character_name: nora, value: 3 }, { value: 5 }],
      Advancement: [{ session: 1, character: nora, skill: 'cook', level: 4 }],
      'Luck of the dice': [{ actor: 'Anna', rolls: 1, p_value: expect.closeTo(2 / 216, 9) }, { actor: 'GM' }],
      Spotlight: [{ character_name: nora, entries: 5, 'an even share': 5 }],
      Attendance: ['1', '2'].map((session) => ({ session, character_name: nora, present: 1 })),
      Money: [{ session: 'between', received: 30, spent: 5 }],
      'Luck by character': [{ character_name: nora, z_score: expect.any(Number) }],
      'Luck by session': [{ session: '1', z_score: expect.any(Number) }],
      Faces: [0, 0, 0, 0, 0, 3].map((times, at) => ({ face: String(at + 1), times })),
      Loot: [{ session: 1, character: nora, item: '=Horn', value: 3, bonus: 2 }],
      'Open disputes': [
        { dispute: night.dispute.seq, entry: night.blow.seq, opened_by: 'Anna', reason: 'I had cover' },
      ],
    });
  });

  test('the variables offer the campaigns, and wounds as the first figure', async () => {
    const [campaigns, figures, dice] = dashboard.templating.list;
    expect(await ask(campaigns.query)).toEqual([{ campaign: 'c1' }, { campaign: night.gm.id }]);
    expect((await ask(figures.query))[0]).toEqual({ field: 'wounds' });
    expect(await ask(dice.query)).toEqual([{ sides: 6 }]);
  });

  test('the login reads the table’s views and nothing else, and writes nothing', async () => {
    const relations = await cluster.query(
      url,
      `SELECT table_name AS name FROM information_schema.tables WHERE table_schema = 'public'`,
    );
    const outcomes = {};
    for (const { name } of relations)
      outcomes[name] = await ask(`SELECT 1 FROM ${name}`).then(
        () => 'read',
        ({ code }) => code,
      );
    const denied = '42501';
    expect(outcomes).toMatchObject({
      entries: denied,
      members: denied,
      server_secrets: denied,
      gm_report_damage: denied,
    });
    expect(
      Object.keys(outcomes)
        .filter((name) => outcomes[name] !== denied)
        .sort(),
    ).toEqual(REPORT_NAMES.map((name) => `report_${name}`).sort());
    await expect(ask('BEGIN READ WRITE; DELETE FROM entries')).rejects.toMatchObject({ code: denied });
    // The secret wound is of 1, so this would divide by zero if it were tried on a secret row.
    expect(await ask('SELECT 1 FROM report_damage WHERE 1 / (amount - 1) > 0')).toHaveLength(4);
  });

  test('running it again changes the password, and it leaves other roles alone', async () => {
    const password = `it's \\ a ? secret`;
    expect(await makeLogin([], { MASTRO_REPORTS_PASSWORD: password })).toMatchObject({
      status: 0,
      stdout: expect.not.stringContaining('secret'),
    });
    await expect(ask('SELECT 1')).rejects.toMatchObject({ code: '28P01' });
    login = login.replace(/:[^:@]+@/, `:${encodeURIComponent(password)}@`);
    expect(await ask('SELECT 1 FROM report_loot')).toHaveLength(2);
    expect(await makeLogin(['--name', 'mastro'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Choose another name'),
    });
  });

  test('a login that is limited to a campaign reads no other, and stays so with a new password', async () => {
    const named = ['--name', 'one_table'];
    expect(await makeLogin([...named, '--campaign', 'nowhere'])).toMatchObject({ status: 1 });
    await makeLogin([...named, '--campaign', night.gm.id]);
    const { stdout } = await makeLogin(named);
    expect(stdout).toContain(`views of ${night.gm.id},`);
    const everyView = REPORT_NAMES.map((name) => `SELECT campaign FROM report_${name}`).join(' UNION ');
    expect(await cluster.query(/postgres:\/\/\S+/.exec(stdout)[0], everyView)).toEqual([{ campaign: night.gm.id }]);
    expect(await ask(everyView)).toHaveLength(2);
  });

  test('no login is made where everyone may read a table', async () => {
    await cluster.query(url, 'GRANT SELECT ON members TO PUBLIC');
    expect(await makeLogin(['--name', 'club'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('also read members'),
    });
    expect(await cluster.query(url, `SELECT 1 FROM pg_roles WHERE rolname = 'club'`)).toEqual([]);
  });
});
