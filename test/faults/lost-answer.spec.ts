import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { withKurrentDouble } from '#testing/kurrent-double';
import { describeWithPostgres } from '#testing/postgres';
import { bodyOf, type Campaign } from '#testing/server';
import { isClean, PAYMENT, purse, Site, tableOn } from './sites.js';

const MARK = 'Its answer is lost';

/** With no idempotency key, so that only the server's own care can keep it from doubling. */
async function expectOneEntry(table: Campaign) {
  expect(bodyOf(await table.send('Transfer', PAYMENT, undefined, { note: MARK }), 201).seq).toBe(3);
  expect(await purse(table)).toBe(1);
  expect(await table.get('/verify')).toMatchObject(isClean(3));
  await table.server.stop();
}

/** Stands before PostgreSQL, and once hangs up in the place of the answer to a statement that holds `MARK`. */
async function forgetfulRelay(port: number) {
  const relay = { lost: 0, server: createServer() };
  relay.server.on('connection', (near) => {
    const far = connect(port, '127.0.0.1');
    let answer: string | undefined;
    near.on('data', (bytes) => {
      if (relay.lost === 0 && bytes.includes(MARK)) answer = '';
      far.write(bytes);
    });
    far.on('data', (bytes) => {
      if (answer === undefined) return void near.write(bytes);
      // "Ready for query, idle": the commit has been made.
      if (!(answer += bytes.toString('latin1')).endsWith('Z\0\0\0\x05I')) return;
      relay.lost++;
      near.destroy();
    });
    near.on('error', () => {}).on('close', () => far.destroy());
    far.on('error', () => {}).on('close', () => near.destroy());
  });
  await once(relay.server.listen(0, '127.0.0.1').unref(), 'listening');
  return relay;
}

describeWithPostgres('PostgreSQL', (cluster) => {
  test('an append whose answer is lost makes one entry', async () => {
    const relay = await forgetfulRelay(cluster.port);
    const url = new URL(cluster.url());
    url.port = String((relay.server.address() as AddressInfo).port);
    await expectOneEntry(await tableOn(await new Site({ MASTRO_DATABASE_URL: url.href }).serve()));
    expect(relay.lost).toBe(1);
    relay.server.close();
  });
});

describe('the KurrentDB double', () => {
  const double = withKurrentDouble();

  test('an append whose answer is lost makes one entry', async () => {
    const table = await tableOn(await new Site({ MASTRO_KURRENTDB_URL: double.url }).serve());
    double.next('answer-lost');
    await expectOneEntry(table);
  });
});
