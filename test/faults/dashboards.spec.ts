import { join } from 'node:path';
import { folder } from '#testing/server';
import { eventually } from '#testing/waiting';
import { Site, tableOn } from './sites.js';

// A dashboard reads the views alone, so nothing that it does would repair them.

const rolls = async (site: Site) => (await site.sql('SELECT count(*) AS n FROM gm_report_rolls'))[0].n;

async function withOneRoll() {
  const site = new Site();
  const table = await tableOn(await site.serve());
  await table.do('RollDice', { notation: 'd6' });
  const archive = join(folder(), 'archive.jsonl');
  await site.mastro('export', table.id, '-o', archive);
  await table.server.stop();
  return { site, archive };
}

test('a server takes up the reports that a killed one left unmade', async () => {
  const { site } = await withOneRoll();
  await site.sql(`UPDATE projections SET status = 'dead'`);
  expect(await rolls(site)).toBe(0);
  await site.serve();
  await eventually(async () => expect(await rolls(site)).toBe(1));
});

describe('the reports of a campaign whose deletion was killed after its first step', () => {
  async function halfDeleted() {
    const { site, archive } = await withOneRoll();
    await site.mastro('rebuild');
    await site.sql('UPDATE streams SET campaign = NULL');
    expect(await rolls(site)).toBe(1);
    return { site, archive };
  }

  test('go when a server starts', async () => {
    const { site } = await halfDeleted();
    await site.serve();
    await eventually(async () => expect(await site.sql('SELECT * FROM projected_rolls')).toEqual([]));
  });

  test('go with a rebuild', async () => {
    const { site } = await halfDeleted();
    expect(await site.mastro('rebuild')).toMatchObject({ status: 0 });
    expect(await rolls(site)).toBe(0);
  });

  test('are not doubled when it is imported again', async () => {
    const { site, archive } = await halfDeleted();
    expect(await site.mastro('import', archive)).toMatchObject({ status: 0 });
    expect(await rolls(site)).toBe(1);
  });
});
